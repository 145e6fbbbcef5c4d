// A table of chances drawn as a grid of heat, with a cursor on one cell.
#pragma once

#include "ui/explorer/draw/table_view.h"

// The first column names the rows. The grid scrolls both ways; with no cursor it shows what fits.
void heat_map_draw(Area area, const Table *table, Cursor *cursor);
// The room that all its columns need.
int heat_map_width(const Table *table);
