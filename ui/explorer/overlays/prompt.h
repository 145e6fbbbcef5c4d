// Asks for a line of text.
#pragma once

#include "ui/explorer/app/app.h"

typedef struct {
    const char *title; // the three texts are copied
    const char *help;
    const char *text; // what is there to start with; may be NULL
    // On false the prompt stays open and shows the problem.
    bool (*accept)(App *app, void *context, const char *text, Problem *problem);
    void *context;
    size_t context_size; // if not 0, the prompt keeps a copy of the context
} Prompt;

void prompt_open(App *app, const Prompt *prompt);
