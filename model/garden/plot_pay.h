// The cookies that the plants on the plot would pay.
#pragma once

#include "model/bakery/scenario.h"
#include "model/garden/tiles.h"

// Plants change production while they stand, and the game works it out anew between two clicks but
// not within one Harvest all.
typedef struct {
    TileSet tiles;      // of the plants that pay cookies
    double cookies;     // one at a time, row by row
    double all_at_once; // with Harvest all
    int lumps;
    double full_bank;    // from which every one of them pays its most, one at a time
    double full_cookies; // what they pay then
} PlotPay;

// For harvesting every mature plant now.
PlotPay plot_pay(const Scenario *scenario);
// The same for those on these tiles alone.
PlotPay tiles_pay(const Scenario *scenario, TileSet tiles);

// For the crops that are not ripe yet, but after so many ticks will be, and still alive.
PlotPay ripening_pay(const Scenario *scenario, double ticks);

// The fungi that pay only if they are left to die of age.
typedef struct {
    TileSet tiles;
    double cookies; // on average, with no buff
    double ticks;   // until even the slowest of them has
} Bursting;

// Of those on these tiles that burst within so many ticks.
Bursting tiles_bursting(const Scenario *scenario, TileSet tiles, double ticks);
