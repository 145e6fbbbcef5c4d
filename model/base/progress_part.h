// Lets one stage of a longer work report into its share of the whole.
#pragma once

#include "model/base/progress.h"

typedef struct {
    const Progress *whole;
    double from;
    double to;
} ProgressPart;

static inline bool progress_part_report(void *context, double fraction) {
    const ProgressPart *part = context;
    return progress_report(part->whole, part->from + (part->to - part->from) * fraction);
}

// Valid until the end of the enclosing block.
#define PROGRESS_PART(whole, from, to)                                                             \
    (&(const Progress){progress_part_report, &(ProgressPart){whole, from, to}})
