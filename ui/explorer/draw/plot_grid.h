// A plot drawn as a garden: rows of plants over their soil, and on empty tiles the chance as heat.
#pragma once

#include "model/garden/plot_now.h"
#include "ui/explorer/draw/clicks.h"

// What a visit does to the tiles.
typedef struct {
    TileSet sown;
    TileSet harvested;
    TileSet uprooted;
    TileSet spots; // left bare for a sprout
} TileMoves;

typedef struct {
    const Scenario *scenario;
    const PlotNow *now; // of that scenario
    Plant target;       // whose chance is the heat; may be ANY_PLANT
    TileSet pins;
    int *cursor;            // x and y, or NULL
    const TileMoves *moves; // drawn in place of the heat, or NULL
    bool is_ideal;          // its parents are ripe by decree, so none is dying
} PlotGrid;

// The width of a box whose tiles suit the window.
int plot_box_width(Area page);
// The tiles, as large as the area allows, and under them what their codes stand for.
void plot_grid_draw(Area area, const PlotGrid *grid);
// The tiles alone.
void plot_tiles_draw(Area area, const PlotGrid *grid);
// What the plants' shapes mean, for a footnote.
extern const char PLOT_SIGNS[];
