// The escape sequences that terminfo lists for one terminal's keys.
#pragma once

#include "ui/explorer/draw/keys.h"

enum { KEYMAP_SIZE = 256, KEY_STRING_SIZE = 16 };

typedef struct {
    char bytes[KEY_STRING_SIZE];
    Key key; // PRESS_NONE for one that the explorer has no use for
} KeyString;

// A zeroed one leaves just the sequences that most terminals share.
typedef struct {
    KeyString strings[KEYMAP_SIZE];
    int count;
    bool alt_doubles_escape; // Alt with an arrow is an Esc and then the arrow's own sequence
} Keymap;

// From the entry that curses has loaded under this name.
void keymap_read(Keymap *keymap, const char *name);
