// Keeps the explorer's memory in $XDG_STATE_HOME/cookiescope/state.json.
#pragma once

#include "ui/explorer/explorer.h"

typedef struct {
    char folder[PATH_SIZE];
    char path[PATH_SIZE];
    cJSON *known;   // the memory as this explorer last read or wrote it
    bool is_barred; // the file there is not ours to replace
} Store;

// Restores the last run. A damaged or newer file is kept, and reported through the problem.
bool store_recall(Store *store, App *app, Problem *problem);
// Writes what this explorer changed over what is there now, so that two explorers lose nothing
// of each other's. Does nothing if nothing changed.
bool store_remember(Store *store, const App *app, Problem *problem);
void store_free(Store *store);
