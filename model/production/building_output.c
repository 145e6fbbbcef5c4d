// What the buildings make, before anything that multiplies the whole bakery.
#include <math.h>

#include "model/production/bakehouse.h"
#include "model/production/building_upgrades.h"

#define FORTUNE_BOOST 1.07
#define CAT_LADIES_BOOST 1.29 // for each kitten upgrade
#define GAIN_PER_LEVEL 0.01

double fingers_gain(const Bakehouse *house) {
    const double others = house->total - house->counts[BUILDING_CURSOR];
    return bakehouse_owns(house, ID_THOUSAND_FINGERS)
               ? 0.1 * kind_product(&house->owned, FINGERS) * others
               : 0;
}

// A tier doubles its building. Once both are unshackled it does more, most for the humblest.
static double tiers_factor(const Bakehouse *house, Building building) {
    const BuildingUpgrades *upgrades = &BUILDING_UPGRADES[building];
    const bool is_unshackled =
        bakehouse_owns(house, upgrades->unshackled) && !house->scenario->born_again;
    const double more = building == BUILDING_GRANDMA ? 0.5 : (BUILDING_COUNT - building) * 0.1;
    double factor = 1;
    for (int tier = 0; tier < TIER_COUNT; tier++) {
        if (bakehouse_owns(house, upgrades->tiers[tier])) {
            const bool gains_more = is_unshackled && bakehouse_owns(house, UNSHACKLED_TIERS[tier]);
            factor *= gains_more ? 2 + more : 2;
        }
    }
    return factor;
}

static double one_cursor(const Bakehouse *house) {
    const double bare =
        BUILDING_UPGRADES[BUILDING_CURSOR].base * kind_product(&house->owned, CURSOR_DOUBLERS);
    return (bare + fingers_gain(house)) * house->garden.factor[PLOT_CURSORS];
}

// The research that angers the grandmas also raises what each starts from.
static double grandma_base(const Bakehouse *house) {
    const Scenario *scenario = house->scenario;
    const int minds = scenario_owns(scenario, UPGRADE_ONE_MIND) +
                      scenario_owns(scenario, UPGRADE_COMMUNAL_BRAINSWEEP);
    const int pacts = scenario_owns(scenario, UPGRADE_ELDER_PACT);
    return BUILDING_UPGRADES[BUILDING_GRANDMA].base +
           minds * 0.02 * house->counts[BUILDING_GRANDMA] +
           pacts * 0.05 * house->counts[BUILDING_PORTAL];
}

static double one_grandma(const Bakehouse *house) {
    double output = grandma_base(house) * tiers_factor(house, BUILDING_GRANDMA) *
                    kind_product(&house->owned, GRANDMA_BOOSTS) *
                    house->garden.factor[PLOT_GRANDMAS];
    for (Building building = BUILDING_FARM; building < BUILDING_COUNT; building++) {
        output *= bakehouse_owns(house, BUILDING_UPGRADES[building].grandma) ? 2 : 1;
    }
    if (bakehouse_owns(house, ID_CAT_LADIES)) {
        output *= pow(CAT_LADIES_BOOST, kind_count(&house->owned, KITTENS));
    }
    if (bakehouse_owns(house, ID_MILKHELP)) {
        output *= 1 + 0.05 * house->milk;
    }
    const double others = house->total - house->counts[BUILDING_GRANDMA];
    return output * aura_factor(house->scenario, AURA_ELDER_BATTALION, 0.01 * others);
}

// With its kind of grandma, a farm gains 1% for each grandma, a mine for every two, and so on.
static double one_building(const Bakehouse *house, Building building) {
    const BuildingUpgrades *upgrades = &BUILDING_UPGRADES[building];
    const double helpers =
        bakehouse_owns(house, upgrades->grandma) ? house->counts[BUILDING_GRANDMA] : 0;
    const double grandmas_needed = building - BUILDING_GRANDMA;
    return upgrades->base * tiers_factor(house, building) * (1 + 0.01 * helpers / grandmas_needed);
}

void building_outputs(const Bakehouse *house, double outputs[BUILDING_COUNT]) {
    const Scenario *scenario = house->scenario;
    outputs[BUILDING_CURSOR] = one_cursor(house);
    outputs[BUILDING_GRANDMA] = one_grandma(house);
    for (Building building = BUILDING_FARM; building < BUILDING_COUNT; building++) {
        outputs[building] = one_building(house, building);
    }
    for (const Synergy *synergy = SYNERGIES; synergy < SYNERGIES + SYNERGY_COUNT; synergy++) {
        if (bakehouse_owns(house, synergy->id)) {
            outputs[synergy->lesser] *= 1 + 0.05 * house->counts[synergy->greater];
            outputs[synergy->greater] *= 1 + 0.001 * house->counts[synergy->lesser];
        }
    }
    for (Building building = 0; building < BUILDING_COUNT; building++) {
        const int32_t level =
            scenario->born_again ? 0 : scenario_building_level(scenario, building);
        const bool has_fortune = bakehouse_owns(house, BUILDING_UPGRADES[building].fortune);
        outputs[building] *= has_fortune ? FORTUNE_BOOST : 1;
        outputs[building] *= 1 + GAIN_PER_LEVEL * level;
        outputs[building] *= house->counts[building];
    }
}
