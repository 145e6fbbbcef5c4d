// A command is an answer by its name, and what the command line must give it.
#pragma once

#include "ui/answers/core/answer.h"

typedef struct {
    const Answer *answer; // its options are flags, which come before a setting of the same key
    const char *required; // the key of a flag that must be given
    const char *operand;  // "FILE" if it takes one
    // Reads the request's `input` from a file. Free it.
    bool (*load)(Request *request, const char *operand, Problem *problem);
} Command;

enum { MAX_COMMANDS = 64 };

typedef struct {
    int count;
    Command rows[MAX_COMMANDS];
} CommandList;

// One for each answer.
void commands_list(CommandList *list);
