// A plot drawn as tiles: plants with their ages, and empty tiles as a heat map.
#pragma once

#include "model/garden/plot_odds.h"
#include "ui/explorer/draw/clicks.h"

typedef struct {
    const Scenario *scenario;
    const Scenario *baseline; // to mark changes against, or NULL
    Plant target;
    TileSet pins;
    TileSet fresh; // just sprouted
    int *cursor;   // x and y, or NULL
} PlotGrid;

// The width of a box whose tiles suit a pane of this size.
int plot_box_width(Area pane);
// Draws at the top of `inside`, which shrinks to what is left.
void plot_grid_draw(Area *inside, const PlotGrid *grid);
// What the codes of the plants on the plot stand for. This too shrinks `inside`.
void plot_legend_draw(Area *inside, const Scenario *scenario);
