// Keeps the explorer's memory in the browser's storage, in the format of the terminal's state.json.
#pragma once

#include "ui/explorer/explorer.h"

#define STORAGE_KEY "cookiescope-state"

// Starts zeroed.
typedef struct {
    cJSON *known;   // the memory as this page last read or wrote it
    bool is_barred; // what is stored is not ours to replace
} Storage;

// Restores the last visit. Damaged or newer state is kept, and reported through the problem.
bool storage_recall(Storage *storage, App *app, Problem *problem);
// Writes what this page changed over what is there now, so that two tabs lose nothing of each
// other's.
bool storage_remember(Storage *storage, const App *app, Problem *problem);
void storage_free(Storage *storage);
