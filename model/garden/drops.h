// The upgrades that mature plants may drop when they are harvested.
#pragma once

#include "model/bakery/cookie_factors.h"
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
    Drop all[DROP_COUNT]; // those that have not dropped yet, the quickest first
    Soil soil;            // that the hours are for
    BitSet in_store; // upgrades that have dropped and are not bought; they outlast an ascension
} Drops;

Drops drops_lacking(const Scenario *scenario);
// What helps every random drop, the seasons' too.
CookieFactors drop_rate_factors(const Scenario *scenario);
// The chance that one mature harvest of the plant drops its upgrade, factor by factor.
Reckoning drop_chance_steps(const Scenario *scenario, Plant plant);
