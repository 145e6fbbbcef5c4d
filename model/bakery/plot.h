// The 6 x 6 garden plot and its text form.
#pragma once

#include "model/bakery/plants.h"

enum { PLOT_SIDE = 6, PLOT_TILES = 36, PLOT_FULL_LEVEL = 9, PLANT_MAX_AGE = 100 };

typedef struct {
    Plant plant; // PLANT_NONE if empty
    int32_t age; // 0 if empty
} Tile;

typedef struct {
    Tile at[PLOT_SIDE][PLOT_SIDE]; // [y][x]
} Plot;

// The open tiles: x0 <= x < x1 and y0 <= y < y1.
typedef struct {
    int x0, y0, x1, y1;
} PlotBounds;

PlotBounds plot_bounds(int farm_level);

static inline bool plot_is_open(PlotBounds bounds, int x, int y) {
    return x >= bounds.x0 && x < bounds.x1 && y >= bounds.y0 && y < bounds.y1;
}

Plot plot_empty(void);
// The plant at the first whole age at which it is mature.
Tile tile_mature(Plant plant, bool seedless);
bool tile_is_mature(Tile tile, bool seedless);

// Reads "empty", or six rows split by '/' or line ends, of six tiles split by commas, semicolons,
// tabs or spaces. A tile is '.', "plant:age", or "plant" for just mature.
bool plot_parse(const char *text, bool seedless, Plot *plot, Problem *problem);
// Whether a plant or an empty tile is among the first words of the text.
bool plot_is_likely(const char *text);
// Writes the plot in full on one line, with ages.
void plot_format(const Plot *plot, char *out, size_t size);
