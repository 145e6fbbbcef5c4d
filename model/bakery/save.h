// Reads the game's save, in any of the forms that people bring it in.
#pragma once

#include "model/bakery/scenario.h"

enum { SAVE_MAX_BYTES = 8 * 1024 * 1024 };

typedef struct {
    Scenario scenario;
    char warning[256];      // empty unless something in a readable save deserves a word
    bool may_be_unfinished; // it has neither its end mark nor its last section
} Save;

// Sets every setting that a save holds in `save->scenario`, and leaves the others (`on-screen`,
// `discrepancy`, `harvests`). On failure it changes nothing.
bool save_read(Slice bytes, Save *save, Problem *problem);

// Only Steam keeps its saves in files that end in ".cki".
void save_note_file_name(Save *save, const char *name);

// The save's decoded text, found in whatever surrounds it; NULL if there is none. Free it.
char *save_unwrap(Slice bytes);

typedef enum {
    SAVE_ABSENT,
    SAVE_DOUBTFUL, // starts as a save does, as a name in other text might, but lacks sections
    SAVE_MOBILE,   // the mobile game's export, which is not read
    SAVE_PRESENT,  // all that save_read opens, and saves that are too old for it
} SaveKind;

SaveKind save_kind(Slice bytes);
