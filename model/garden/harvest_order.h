// The order in which to clear tiles so that their crops pay most. A crop pays by the production of
// the moment, so what holds production down should go before it, and what lifts it after.
#pragma once

#include "model/bakery/scenario.h"
#include "model/garden/tiles.h"

// Each group is plants of one kind that all pay, or all do not.
typedef struct {
    int count;
    TileSet groups[PLOT_TILES];
} HarvestOrder;

// If nothing pays, all the tiles are one group.
HarvestOrder harvest_order(const Scenario *scenario, TileSet tiles);
