// --help, the man page and shell completion, all made from the tables of commands and fields.
#pragma once

#include "src/cli/invocation.h"

#define PROGRAM_SUMMARY "explore the chance mechanics of Cookie Clicker"

void usage_print(const Invocation *invocation, FILE *out);
void manual_print(const Invocation *invocation, FILE *out);
// The shells' scripts call the program with this first, and then the words typed so far.
#define COMPLETE_FLAG "--complete"

// Prints what the last word may become, one a line.
void completion_answer(int count, const char *const *words, FILE *out);
void completion_print(const Invocation *invocation, FILE *out);

// "--soil NAME"
Label usage_flag(const Field *field);
// The flag's help with its choices or range and, if asked for, its default.
void usage_flag_help(const Field *field, bool with_default, char *out, size_t size);
