#include "model/production/prices.h"

#include <float.h>
#include <math.h>

#include "model/bakery/buffs.h"
#include "model/production/building_upgrades.h"
#include "model/production/inputs.h"
#include "model/production/production.h"

#define FORTUNE_DISCOUNT 0.93 // on the building whose fortune is owned

static int free_buildings(const Scenario *scenario, Building building) {
    if (building == BUILDING_CURSOR && scenario_owns(scenario, UPGRADE_STARTER_KIT)) {
        return 10;
    }
    return building == BUILDING_GRANDMA && scenario_owns(scenario, UPGRADE_STARTER_KITCHEN) ? 5 : 0;
}

double building_list_price(const Scenario *scenario, Building building, int32_t owned,
                           int32_t wanted) {
    if (wanted <= owned) {
        return 0;
    }
    // The price starts to grow only past the free ones.
    const int32_t given = free_buildings(scenario, building);
    const int32_t first = clamp_int(given, owned, wanted);
    const double grown = pow(PRICE_GROWTH, first - given) *
                         (pow(PRICE_GROWTH, wanted - first) - 1) / (PRICE_GROWTH - 1);
    return fmin(BUILDINGS[building].base_price * (first - owned + grown), DBL_MAX);
}

static double buff_factor(const Scenario *scenario, Buff buff, double factor) {
    return buff_seconds_left(scenario, buff) > 0 ? factor : 1;
}

static double building_discount(const Scenario *scenario, Building building) {
    const WideSet owned = upgrades_owned(scenario);
    return kind_product(&owned, BUILDING_DISCOUNTS) *
           (set_has(&owned, BUILDING_UPGRADES[building].fortune) ? FORTUNE_DISCOUNT : 1) *
           aura_factor(scenario, AURA_FIERCE_HOARDER, -0.02) *
           god_factor(scenario, GOD_DOTJEIESS, 0.93, 0.95, 0.98) *
           buff_factor(scenario, BUFF_EVERYTHING_MUST_GO, 0.95) *
           buff_factor(scenario, BUFF_CRAFTY_PIXIES, 0.98) *
           buff_factor(scenario, BUFF_NASTY_GOBLINS, BACKFIRE_PRICE_RISE) *
           plot_effects(scenario).factor[PLOT_PRICES];
}

double building_price(const Scenario *scenario, Building building, int32_t owned, int32_t wanted) {
    const double list_price = building_list_price(scenario, building, owned, wanted);
    return list_price > 0 ? fmin(list_price * building_discount(scenario, building), DBL_MAX) : 0;
}

// Each sells for a share of what one more would cost, rounded down.
double building_refund(const Scenario *scenario, Building building, int32_t owned, int32_t kept) {
    if (kept >= owned) {
        return 0;
    }
    const double share = REFUND_SHARE * aura_factor(scenario, AURA_EARTH_SHATTERER, 1);
    const double most_rounding = owned - kept - 1;
    const double refund = share * building_price(scenario, building, kept + 1, owned + 1);
    return fmax(0, floor(refund) - most_rounding);
}

double upgrade_price(const Scenario *scenario, double list_price) {
    const WideSet owned = upgrades_owned(scenario);
    const double hundreds = scenario_building_count(scenario, BUILDING_CURSOR) / 100.0;
    const double discount = kind_product(&owned, UPGRADE_DISCOUNTS) *
                            (set_has(&owned, ID_FIVE_FINGER_DISCOUNT) ? pow(0.99, hundreds) : 1) *
                            aura_factor(scenario, AURA_MASTER_OF_THE_ARMORY, -0.02) *
                            buff_factor(scenario, BUFF_HAGGLERS_LUCK, 0.98) *
                            buff_factor(scenario, BUFF_HAGGLERS_MISERY, BACKFIRE_PRICE_RISE) *
                            plot_effects(scenario).factor[PLOT_PRICES];
    return fmin(list_price * discount, DBL_MAX);
}

double pledge_price(const Scenario *scenario) {
    return pow(8, min_int(scenario->pledges + 2, 14));
}

double season_price(const Scenario *scenario) {
    const double growth = fmin(pow(1.5, scenario->season_switches), 1e300);
    const double by_production = production_unbuffed(scenario) * SECONDS_PER_MINUTE * growth *
                                 god_factor(scenario, GOD_SELEBRAK, 2, 1.5, 1.25);
    return fmin(1e9 + by_production, DBL_MAX);
}

double golden_switch_price(const Scenario *scenario) {
    return fmin(production_now(scenario) * SECONDS_PER_HOUR, DBL_MAX);
}

double veil_price(const Scenario *scenario) {
    return fmin(production_unbuffed(scenario) * SECONDS_PER_DAY, DBL_MAX);
}

double seed_price(const Scenario *scenario, Plant plant) {
    return seed_price_at(scenario, plant, production_now(scenario));
}

double seed_price_at(const Scenario *scenario, Plant plant, double production) {
    // The cap keeps a whole plot's bill finite at any production.
    const double by_production =
        fmin(production, 1e300) * PLANTS[plant].cost_minutes * SECONDS_PER_MINUTE;
    return fmax(PLANTS[plant].cost_at_least, by_production) * (scenario->seedless ? 0.95 : 1);
}
