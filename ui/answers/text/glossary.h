// The words on screen that a player of the game has not met there.
#pragma once

typedef struct {
    const char *word;    // as it is drawn; found in either letter case, and with a plural s
    const char *meaning; // follows "word: "
} Definition;

// Those that hold in a pane, since "ripe" means one thing for a plant and another for a lump. NULL
// past the last.
const Definition *glossary_at(const char *pane, int index);
