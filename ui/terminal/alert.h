// The bell, and a desktop notification where the terminal has one. Both cross an SSH link.
#pragma once

#include <stdbool.h>
#include <stdio.h>

// `reads_commands` says that the terminal is known to skip a command that it does not have.
void alert_send(const char *text, bool reads_commands, FILE *out);
