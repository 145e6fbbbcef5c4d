// What things cost, in cookies. No price exceeds DBL_MAX.
#pragma once

#include "model/bakery/scenario.h"

#define REFUND_SHARE 0.25        // of what one more building would cost
#define BACKFIRE_PRICE_RISE 1.02 // under Haggler's misery or Nasty goblins
// For a search that works in list prices: the worst that discounts, buffs and rounding can do.
#define MOST_PRICE_SHARE (BACKFIRE_PRICE_RISE + 0.001)
#define LEAST_REFUND_SHARE (REFUND_SHARE * 0.8)

#define PRICE_GROWTH 1.15 // with each building owned
#define COVENANT_PRICE 66666666666666.0
#define REVOKE_PRICE 6666666666.0

// Of going from `owned` to `wanted`; 0 if that is no more. The list price has no discount, so a
// search can count on it whatever it goes on to change.
double building_list_price(const Scenario *scenario, Building building, int32_t owned,
                           int32_t wanted);
double building_price(const Scenario *scenario, Building building, int32_t owned, int32_t wanted);
// What selling from `owned` down to `kept` brings in.
double building_refund(const Scenario *scenario, Building building, int32_t owned, int32_t kept);

// What the store asks for an upgrade with this list price. The four below are list prices.
double upgrade_price(const Scenario *scenario, double list_price);
double pledge_price(const Scenario *scenario);
double season_price(const Scenario *scenario);
// Of turning it on, and as much again to turn it off.
double golden_switch_price(const Scenario *scenario);
// Of lighting it again, in a bakery where it is out.
double veil_price(const Scenario *scenario);

// With the buffs that are on now; and at any production, for when they are over.
double seed_price(const Scenario *scenario, Plant plant);
double seed_price_at(const Scenario *scenario, Plant plant, double production);
