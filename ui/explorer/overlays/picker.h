// Asks for one row of a list, or for several. Typing filters it.
#pragma once

#include "ui/explorer/app/app.h"

typedef struct {
    Label name;
    Label detail; // dim, beside the name
    bool ticked;
} PickerRow;

typedef struct {
    const char *title; // copied
    int count;
    int selected;  // where the cursor starts
    bool multiple; // Space chooses without closing
    // Called for every frame, so ticks follow the choices.
    void (*describe)(const App *app, const void *context, int index, PickerRow *row);
    void (*choose)(App *app, void *context, int index);
    void *context;
    size_t context_size; // if not 0, the picker keeps a copy of the context
} Picker;

void picker_open(App *app, const Picker *picker);
