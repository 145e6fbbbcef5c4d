// What harvesting mature plants brings: cookies, and the upgrades that they may drop.
#pragma once

#include "model/base/reckoning.h"
#include "model/garden/recipes.h"
#include "model/garden/tiles.h"

enum { DROP_COUNT = 7 };

// What it takes to have had the drop with some chance, by filling the plot again and again.
typedef struct {
    double harvests;
    double plantings;
    double hours; // for which the game runs, with each planting harvested as it matures
    double cookies;
} DropEffort;

typedef struct {
    Upgrade upgrade;
    Plant plant;
    double chance; // for one mature harvest, with the plot as it stands
    DropEffort half;
    DropEffort most; // 90%
} Drop;

typedef struct {
    int count;
    Drop all[DROP_COUNT]; // those not owned, the quickest first
    Soil soil;            // that the hours are for
} Drops;

typedef struct {
    TileSet tiles; // of the plants that pay cookies
    double cookies;
    int lumps;
    double full_bank;    // from which every one of them pays its most
    double full_cookies; // what they pay then
} PlotPay;

Drops drops_lacking(const Scenario *scenario);
// The chance that one mature harvest of the plant drops its upgrade, factor by factor.
Reckoning drop_chance_steps(const Scenario *scenario, Plant plant);
// For harvesting every mature plant now, row by row.
PlotPay plot_pay(const Scenario *scenario);
// The same for those on these tiles alone.
PlotPay tiles_pay(const Scenario *scenario, TileSet tiles);
