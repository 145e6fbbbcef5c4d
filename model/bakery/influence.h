// What plants do to the tiles around them.
#pragma once

#include "model/bakery/scenario.h"

typedef struct {
    double ageing;
    double potency;
    bool sheltered; // from weeds and fungi
} Influence;

typedef struct {
    Influence at[PLOT_SIDE][PLOT_SIDE]; // [y][x]
} PlotInfluence;

// What Supreme Intellect multiplies ageing and passes by.
double garden_boost(const Scenario *scenario);
// How strongly a plant acts: the soil's strength, less while it is young.
double garden_vigour(const Scenario *scenario, Tile tile);
// What one plant does to each tile within `*reach` of it; `*reach` is 0 if it does nothing.
Influence garden_influence_of(const Scenario *scenario, Tile tile, int *reach);
PlotInfluence garden_influence(const Scenario *scenario);
