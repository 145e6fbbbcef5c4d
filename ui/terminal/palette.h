// How each role looks, on as many colours as the terminal has.
#pragma once

#include <curses.h>

#include "ui/answers/picture/canvas.h"

typedef struct {
    attr_t attributes;
    short pair;
} Look;

// Call once curses has started.
void palette_start(Look looks[ROLE_COUNT], bool use_colour);
