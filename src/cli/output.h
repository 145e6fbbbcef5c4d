// Prints an answer as text, CSV or JSON.
#pragma once

#include "model/bakery/present.h"
#include "src/cli/invocation.h"

void output_reply(const Invocation *invocation, const Reply *reply, const Assumed *assumed,
                  FILE *out, FILE *errors);

// A line on standard error, once the work has taken long enough to wonder about.
typedef struct {
    Progress progress;
    FILE *errors;
    int64_t started;
    bool is_terminal;
    _Atomic int shown; // the beat of the clock at which it was last written, or 0
} ProgressLine;

const Progress *progress_line_start(ProgressLine *line, FILE *errors);
void progress_line_end(ProgressLine *line);
