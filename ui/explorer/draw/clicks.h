// The parts of a frame that take a click.
#pragma once

#include "ui/answers/picture/canvas.h"
#include "ui/explorer/draw/keys.h"

// What a click does: it sets up to two cursors, and presses `key` if they were set already.
typedef struct {
    int *cursor[2];
    int value[2];
    Key key;
    bool acts_at_once; // the key is pressed even by the click that moves the cursor
} Click;

typedef struct {
    int x, y, width, height;
    Click click;
} Hotspot;

typedef struct Hotspots {
    Hotspot *all;
    int count;
} Hotspots;

// The cursors must outlive the frame: point them into a view's state.
void area_on_click(Area area, Click click);
// The topmost hotspot there, or NULL.
const Click *click_at(const Hotspots *spots, int x, int y);
