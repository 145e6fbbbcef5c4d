// How long work tells its caller where it stands, and learns that it is no longer wanted.
#pragma once

#include <stdbool.h>

typedef struct {
    // Returns false to cancel. May be called from several threads at once.
    bool (*report)(void *context, double fraction);
    void *context;
} Progress;

// Work calls this every few milliseconds and stops on false. A NULL `progress` never cancels.
static inline bool progress_report(const Progress *progress, double fraction) {
    return !progress || progress->report(progress->context, fraction);
}
