// The command line, from arguments to exit status.
#pragma once

#include <stdio.h>

typedef enum { STATUS_DONE = 0, STATUS_BAD_INPUT = 1, STATUS_BAD_USAGE = 2 } Status;

// `arguments` leaves out the program's name. With no command it runs the explorer.
Status cli_run(int count, const char *const *arguments, FILE *out, FILE *errors);
