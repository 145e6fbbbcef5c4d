// A strip of lumps as a map: a cell for each, in rows. The lump story and the Plan page draw it.
#pragma once

#include "model/lumps/lump_strip.h"
#include "ui/answers/picture/layout.h"

enum { MAP_NUMBER_WIDTH = 5, NO_CELL = -1 };

typedef struct {
    const LumpStrip *strip;
    const LumpStrip *before; // whose golden cells stay as ghosts; may be NULL
    int first_number;        // of the first cell
    int across;              // cells in a row
    int yours;               // the cell where the player stands, or NO_CELL
    int marked_from;         // a stretch that is picked out
    int marked_to;
} LumpMap;

// The fewest round number of cells in a row with which the whole strip fits the height.
int lump_map_across(int height);
// The room of one cell, on the line of its row.
Area lump_map_cell(Area line, const LumpMap *map, int cell);
// One row, after the number of its first cell.
void draw_lump_map_row(Area line, const LumpMap *map, int row);
void draw_lump_map(Area area, const LumpMap *map);
// One lump's sign, in the middle of its room.
void draw_lump(Area room, LumpType type, bool is_marked);
// What the signs mean. It takes its room off the left of the line.
void draw_lump_legend(Area *line);
