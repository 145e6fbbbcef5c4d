// The command line, from arguments to exit status.
#pragma once

#include <stdio.h>

#include "src/cli/invocation.h"

// `arguments` leaves out the program's name. With no command it runs the explorer.
Status cli_run(int count, const char *const *arguments, FILE *out, FILE *errors);
