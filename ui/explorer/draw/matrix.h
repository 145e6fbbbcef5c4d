// A chain's matrix: the chance of each next pick (across) after each last one (down), as heat.
#pragma once

#include "ui/explorer/draw/table_view.h"

// Fills a box's inside, with the legend on its frame. The table is a chain_matrix_table. With a
// cursor it scrolls both ways, and its last line reads the cell out.
void matrix_draw(Area inside, const Table *table, Cursor *cursor);
