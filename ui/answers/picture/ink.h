// How each role looks in full colour: on a terminal of 256 colours, and in a saved picture.
#pragma once

#include "ui/answers/picture/canvas.h"

enum { COLOUR_OWN = -1 }; // the terminal's or the page's own text and background

// Colours are xterm's numbers.
typedef struct {
    short foreground;
    short background;
    bool is_bold;
    bool is_reversed;
} Ink;

Ink ink_of(Role role);
