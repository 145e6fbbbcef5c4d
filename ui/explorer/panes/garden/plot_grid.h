// A plot drawn as tiles: plants by colour, code and growth, and empty tiles as a heat map.
#pragma once

#include "model/garden/plot_odds.h"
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
    const Scenario *baseline; // to mark changes against, or NULL
    Plant target;
    TileSet pins;
    TileSet fresh;          // just sprouted
    int *cursor;            // x and y, or NULL
    const TileMoves *moves; // drawn in place of the heat map, or NULL
    const Plot *beside;     // another on the page, whose plants have the same colours; or NULL
    bool is_ideal;          // its parents are ripe by decree, so none is dying
} PlotGrid;

// The width of a box whose tiles suit a pane of this size.
int plot_box_width(Area pane);
// Draws the tiles and what their codes stand for at the top of `inside`, which shrinks to what is
// left. The tiles are as tall as they can be with `spare_lines` left over.
void plot_grid_draw(Area *inside, const PlotGrid *grid, int spare_lines);
// What the signs on a plant mean, for a footnote.
extern const char PLOT_SIGNS[];
