// Frames, wrapped text and tabs.
#pragma once

#include "ui/answers/picture/layout.h"
#include "ui/explorer/draw/clicks.h"

// Blanks the area, frames it under a title, and returns the inside, a cell in from each side.
PRINTF_LIKE(2) Area draw_box(Area area, const char *title_format, ...);
// A line with a title across the top of a box's inside, joined to its frame; shrinks `inside`.
PRINTF_LIKE(2) void draw_divider(Area *inside, const char *title_format, ...);
// A dim remark on the bottom frame of the box whose inside this is: a legend, or "3 of 66".
PRINTF_LIKE(2) void draw_footnote(Area inside, const char *format, ...);

// That frame itself, for a legend in colours.
Area footnote_line(Area inside);
// The sentence that answers a page's question. It takes its lines off the top: as many as most such
// sentences need, so that the picture holds still as the words change.
PRINTF_LIKE(2) void draw_headline(Area *area, const char *format, ...);
// Wrapped text, which takes the lines that it needs off the top.
PRINTF_LIKE(3) void write_paragraph(Area *area, Role role, const char *format, ...);

// One of several lines to choose from, with a mark before the one that is.
void draw_choice(Area line, const char *text, bool is_selected);
// A one-line row of names with the selected one marked; a click selects. `key` is shown first.
void draw_tabs(Area line, Key key, const Vocabulary *names, int *selected);
// "k name", clickable. Returns the x after it.
int draw_key(Area line, int x, Key key, const char *name);

// Writes running text, wrapped at spaces. Start with `Pen pen = {.area = area};`.
typedef struct {
    Area area;
    int x;
    int y;
    int indent; // of lines that wrapping starts
} Pen;

// '\n' starts a new line.
PRINTF_LIKE(3) void pen_write(Pen *pen, Role role, const char *format, ...);
// The lines written so far, whether or not they fitted.
int pen_lines(const Pen *pen);
// The lines that `text` would take at this width.
int text_lines(const char *text, int width);
// Wrapped text, which ends in a mark if the area is too low for it.
PRINTF_LIKE(3) void draw_paragraph(Area area, Role role, const char *format, ...);

// Says, in the middle of an area, why it is empty and what to change.
PRINTF_LIKE(2) void draw_notice(Area area, const char *format, ...);
