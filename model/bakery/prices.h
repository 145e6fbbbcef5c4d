// What things cost, in cookies. A save does not tell every discount, so none is counted: these are
// the most that the game asks, short of a backfired spell's 2%. None exceeds DBL_MAX.
#pragma once

#include "model/bakery/scenario.h"

#define PRICE_GROWTH 1.15 // with each building owned
#define COVENANT_PRICE 66666666666666.0
#define REVOKE_PRICE 6666666666.0

// Of going from `owned` to `wanted`; 0 if that is no more.
double building_price(const Scenario *scenario, Building building, int32_t owned, int32_t wanted);
// The least that selling from `owned` down to `kept` brings in.
double building_refund(const Scenario *scenario, Building building, int32_t owned, int32_t kept);
double pledge_price(const Scenario *scenario);
// What Dragon's Fortune multiplies production by, for each golden cookie on screen.
double fortune_per_cookie(const Scenario *scenario);
// These two rest on `production`, which a save gives only as the run's best.
double season_price(const Scenario *scenario);
double seed_price(const Scenario *scenario, Plant plant);
