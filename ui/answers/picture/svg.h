// A grid of cells as an SVG picture.
#pragma once

#include <stdio.h>

#include "ui/answers/picture/ink.h"

// What COLOUR_OWN comes to. A page can restyle them through `color` and the class "paper".
typedef enum { PAPER_DARK, PAPER_LIGHT } Paper;

// `inks` has one for each cell, for cells that come from a terminal; NULL goes by their roles.
void canvas_print_svg(const Canvas *canvas, const Ink *inks, Paper paper, FILE *out);
// One row's backgrounds and shapes, to stretch behind its words in a web page.
void canvas_print_row_shapes(const Canvas *canvas, int row, FILE *out);
// Lines, blocks, shades and Braille dots.
bool is_drawn_as_shape(uint32_t character);
// "#0087d7"
Label xterm_colour(int number);

// Text that is safe between tags and in quoted attributes, in SVG and HTML.
void markup_print_text(const char *text, FILE *out);
void markup_print_cell(const CanvasCell *cell, FILE *out);
