// A picture as a grid of cells: a command prints it, and the explorer's frames are made of it.
#pragma once

#include "ui/answers/text/format.h"
#include "ui/answers/text/glyphs.h"

// What a cell means; the terminal's palette decides how that looks.
typedef enum {
    ROLE_TEXT,
    ROLE_DIM,
    ROLE_STRONG,
    ROLE_BORDER,
    ROLE_TITLE,
    ROLE_KEY,
    ROLE_SELECTED,
    ROLE_GOOD,
    ROLE_BAD,
    ROLE_GOLD,    // the prize: a golden lump, a wanted effect; also warnings
    ROLE_ACCENT,  // bars and curves
    ROLE_SPECIAL, // a second series
    ROLE_ORANGE,  // these tell effects and species apart; see colours.h
    ROLE_LIME,
    ROLE_TEAL,
    ROLE_BLUE,
    ROLE_PINK,
    ROLE_BROWN,
    ROLE_HEAT_1, // backgrounds, of one hue, from cold to hot
    ROLE_HEAT_2,
    ROLE_HEAT_3,
    ROLE_HEAT_4,
    ROLE_HEAT_5,
    ROLE_COUNT
} Role;

enum { LARGEST_SIDE = 1000 }; // of a screen, in cells; a larger window is left partly blank
enum { CELL_MARKS = 4 };      // as many as ncurses keeps

typedef struct {
    uint32_t character;         // 0 in the second cell of a wide character
    uint32_t marks[CELL_MARKS]; // combining characters, then zeros
    Role role;
} CanvasCell;

typedef struct {
    int width;
    int height;
    Digits digits;
    CanvasCell *cells;
    struct Hotspots *hotspots; // where an interactive owner collects them; NULL for a picture
} Canvas;

// A rectangle of a canvas. Coordinates are relative to it, and drawing is clipped to it.
typedef struct {
    Canvas *canvas;
    int x, y, width, height;
} Area;

// Sizes and blanks a canvas, which starts zeroed. Returns the whole of it.
Area canvas_reset(Canvas *canvas, int width, int height);
void canvas_free(Canvas *canvas);

// A part of an area, cut to fit inside it.
Area area_part(Area area, int x, int y, int width, int height);
Area area_line(Area area, int y);
Area area_centred(Area area, int width, int height);
// Each cuts a strip off `area` and returns the strip.
Area area_take_top(Area *area, int height);
Area area_take_bottom(Area *area, int height);
Area area_take_left(Area *area, int width);
Area area_take_right(Area *area, int width);

// Draws one character and returns its width. Control characters become U+FFFD.
int area_put(Area area, int x, int y, uint32_t character, Role role);
void area_fill(Area area, uint32_t character, Role role);
// Draws one line, ending in '…' if it does not fit. Returns the x after it.
int area_text(Area area, int x, int y, Role role, const char *text);
PRINTF_LIKE(5) int area_print(Area area, int x, int y, Role role, const char *format, ...);
// `x` is the cell after the text's end.
void area_text_right(Area area, int x, int y, Role role, const char *text);
void area_text_centred(Area area, int y, Role role, const char *text);
