// Runs the command line in this process, from the folder of the test data.
#pragma once

#include "tests/support/check.h"
#include "ui/answers/catalogue.h"
#include "ui/answers/json/json.h"

typedef struct {
    int status;
    char *out;
    char *errors;
} Run;

Run run_arguments(int count, const char *const *arguments);
// Splits at spaces.
PRINTF_LIKE(1) Run run_command(const char *format, ...);
void run_free(Run run);

// Each takes a line as run_command does.
void assert_prints(const char *line, const char *part);
void assert_refuses(const char *line, int status, const char *part);
// Adds --json. Delete the result.
cJSON *json_of_command(const char *line);
// A number inside JSON, by a path such as "odds/golden" or "tiles/0/x".
double number_at(const cJSON *json, const char *path);
// The same, in what a command prints with --json.
double number_of(const char *line, const char *path);

void write_file(const char *path, const char *text);
// Free it.
char *read_file(const char *path);

// Such as "lump plan".
const Answer *answer_named(const char *name);

// A value for TZ: a zone with summer time, which needs no zone files.
#define BERLIN "CET-1CEST,M3.5.0,M10.5.0/3"
