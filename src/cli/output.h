// Prints an answer as text, CSV or JSON.
#pragma once

#include "src/cli/invocation.h"

TextStyle output_style(const Invocation *invocation, FILE *out);
void output_answer(const Invocation *invocation, const Request *request, Answer *answer, FILE *out);

// A line on a terminal's standard error, once the work has taken long enough to wonder about.
typedef struct {
    Progress progress;
    FILE *errors;
    int64_t started;
    _Atomic int shown; // the percentage on show, or -1
} ProgressLine;

// Returns NULL if `errors` is not a terminal.
const Progress *progress_line_start(ProgressLine *line, FILE *errors);
void progress_line_end(ProgressLine *line);
