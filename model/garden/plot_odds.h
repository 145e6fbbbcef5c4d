// The sprout odds of a whole plot, with the neighbours as they stand.
#pragma once

#include "model/base/reckoning.h"
#include "model/garden/sprout.h"
#include "model/garden/tiles.h"

// As a target: whatever sprouts.
#define ANY_PLANT PLANT_NONE

typedef struct {
    TileSet empty;                       // the open tiles that hold no plant
    double of[BOARD_TILES][PLANT_COUNT]; // per tick
} PlotOdds;

void plot_odds(const Scenario *scenario, PlotOdds *odds);
double plot_odds_at(const PlotOdds *odds, int tile, Plant target);
// The expected number of sprouts per tick.
double plot_odds_sum(const PlotOdds *odds, Plant target);
double plot_sprouts(const Scenario *scenario, Plant target);
// The chance of at least one sprout in a tick. The tiles share the tick's number of passes, so with
// Supreme Intellect they are not quite independent; this counts that.
double plot_chance(const Scenario *scenario, Plant target);
// The same, tile by tile.
Reckoning plot_chance_steps(const Scenario *scenario, Plant target);

// The first empty tile with the best chance of the target; -1 if no tile is empty.
int plot_likeliest_tile(const Scenario *scenario, Plant target);

// The whole ticks until a chance per tick has come up with chance `sure`; infinite if it cannot.
double ticks_until(double chance, double sure);
double ticks_per_hour(Soil soil);
double ticks_in_ms(Soil soil, double ticks);
