#include "model/cookies/orbs.h"

#include <math.h>

#include "model/bakery/buffs.h"
#include "model/chance/odds.h"
#include "model/production/prices.h"

static int sales_for(double chance, double certainty) {
    return (int)ceil(log1p(-certainty) / log1p(-chance));
}

static BitSet hindrances_of(const Scenario *scenario) {
    const bool is_off = scenario_aura_power(scenario, AURA_DRAGON_ORBS) == 0;
    const bool is_trained = scenario_has_trained(scenario, AURA_DRAGON_ORBS);
    const bool holds[ORBS_HINDRANCES] = {
        [ORBS_UNTRAINED] = is_off && !is_trained,
        [ORBS_NOT_EQUIPPED] = is_off && is_trained,
        [ORBS_GODZAMOK] = scenario_god_slot(scenario, GOD_GODZAMOK) >= 0,
        [ORBS_NO_BUILDING] = scenario->buildings == 0,
        [ORBS_BUFF_ON] = buffs_any(scenario),
        [ORBS_COOKIE_ON_SCREEN] = scenario->on_screen > 0,
    };
    BitSet hindrances = 0;
    for (int hindrance = 0; hindrance < ORBS_HINDRANCES; hindrance++) {
        hindrances |= holds[hindrance] ? bit_of(hindrance) : 0;
    }
    return hindrances;
}

Orbs orbs_of(const Scenario *scenario) {
    const double power = scenario_aura_power(scenario, AURA_DRAGON_ORBS);
    Orbs orbs = {hindrances_of(scenario), .building = scenario_highest_building(scenario)};
    reckon(&orbs.chance, TERM_START, 0.1, AURAS[AURA_DRAGON_ORBS].name);
    reckon(&orbs.chance, TERM_TIMES, power > 0 ? power : 1, AURAS[AURA_REALITY_BENDING].name);
    orbs.is_bent_only = power > 0 && power < 1;
    orbs.mean_sales = 1 / orbs.chance.value;
    orbs.sales_for_half = sales_for(orbs.chance.value, 0.5);
    orbs.sales_for_90 = sales_for(orbs.chance.value, 0.9);
    orbs.sales_for_99 = sales_for(orbs.chance.value, 0.99);
    if (orbs.building != BUILDING_COUNT) {
        const int32_t owned = scenario_building_count(scenario, orbs.building);
        const double loss = building_price(scenario, orbs.building, owned - 1, owned) -
                            building_refund(scenario, orbs.building, owned, owned - 1);
        orbs.mean_loss = loss * orbs.mean_sales;
    }
    return orbs;
}
