#include "model/bakery/prices.h"

#include <float.h>
#include <math.h>

// The game gives back a quarter of the discounted price; every discount at once leaves a fifth.
#define SURE_REFUND 0.2

static int free_buildings(const Scenario *scenario, Building building) {
    if (building == BUILDING_CURSOR && scenario_owns(scenario, UPGRADE_STARTER_KIT)) {
        return 10;
    }
    return building == BUILDING_GRANDMA && scenario_owns(scenario, UPGRADE_STARTER_KITCHEN) ? 5 : 0;
}

double building_price(const Scenario *scenario, Building building, int32_t owned, int32_t wanted) {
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

double building_refund(const Scenario *scenario, Building building, int32_t owned, int32_t kept) {
    return floor(SURE_REFUND * building_price(scenario, building, kept, owned));
}

double pledge_price(const Scenario *scenario) {
    return pow(8, min_int(scenario->pledges + 2, 14));
}

double fortune_per_cookie(const Scenario *scenario) {
    return 1 + 1.23 * scenario_aura_power(scenario, AURA_DRAGONS_FORTUNE);
}

// A season is priced on more than the raw production that a save holds: the golden switch, the
// Shimmering veil and Dragon's Fortune count too. The first two are taken at their strongest.
static double most_unbuffed_production(const Scenario *scenario) {
    const double veil = 1.75;
    return scenario->production * veil *
           (scenario_owns(scenario, UPGRADE_GOLDEN_SWITCH) ? 2.5 : 1) *
           pow(fortune_per_cookie(scenario), min_int(scenario->on_screen, 100));
}

double season_price(const Scenario *scenario) {
    static const double by_rank[] = {1, 2, 1.5, 1.25};
    const double growth = fmin(pow(1.5, scenario->season_switches), 1e300);
    return fmin(1e9 + most_unbuffed_production(scenario) * 60 * growth *
                          by_rank[scenario_god_rank(scenario, GOD_SELEBRAK)],
                DBL_MAX);
}

double seed_price(const Scenario *scenario, Plant plant) {
    // The cap keeps a whole plot's bill finite at any production.
    const double by_production =
        fmin(scenario->production, 1e300) * PLANTS[plant].cost_minutes * 60;
    return fmax(PLANTS[plant].cost_at_least, by_production) * (scenario->seedless ? 0.95 : 1);
}
