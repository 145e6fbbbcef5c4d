// What the buildings make, before anything that multiplies the whole bakery.
#include <math.h>

#include "model/production/building_upgrades.h"
#include "model/production/inputs.h"

#define FORTUNE_BOOST 1.07
#define CAT_LADIES_BOOST 1.29 // for each kitten upgrade
#define GAIN_PER_LEVEL 0.01

double fingers_gain(const ProductionInputs *inputs) {
    const double others = inputs->total - inputs->counts[BUILDING_CURSOR];
    return inputs_own(inputs, ID_THOUSAND_FINGERS)
               ? 0.1 * kind_product(&inputs->owned, FINGERS) * others
               : 0;
}

// A tier doubles its building. Once both are unshackled it does more, most for the humblest.
static double tiers_factor(const ProductionInputs *inputs, Building building) {
    const BuildingUpgrades *upgrades = &BUILDING_UPGRADES[building];
    const bool is_unshackled =
        inputs_own(inputs, upgrades->unshackled) && !inputs->scenario->born_again;
    const double more = building == BUILDING_GRANDMA ? 0.5 : (BUILDING_COUNT - building) * 0.1;
    double factor = 1;
    for (int tier = 0; tier < TIER_COUNT; tier++) {
        if (inputs_own(inputs, upgrades->tiers[tier])) {
            const bool gains_more = is_unshackled && inputs_own(inputs, UNSHACKLED_TIERS[tier]);
            factor *= gains_more ? 2 + more : 2;
        }
    }
    return factor;
}

static double one_cursor(const ProductionInputs *inputs) {
    const double bare =
        BUILDING_UPGRADES[BUILDING_CURSOR].base * kind_product(&inputs->owned, CURSOR_DOUBLERS);
    return (bare + fingers_gain(inputs)) * inputs->garden.factor[PLOT_CURSORS];
}

// The research that angers the grandmas also raises what each starts from.
static double grandma_base(const ProductionInputs *inputs) {
    const Scenario *scenario = inputs->scenario;
    const int minds = scenario_owns(scenario, UPGRADE_ONE_MIND) +
                      scenario_owns(scenario, UPGRADE_COMMUNAL_BRAINSWEEP);
    const int pacts = scenario_owns(scenario, UPGRADE_ELDER_PACT);
    return BUILDING_UPGRADES[BUILDING_GRANDMA].base +
           minds * 0.02 * inputs->counts[BUILDING_GRANDMA] +
           pacts * 0.05 * inputs->counts[BUILDING_PORTAL];
}

static double one_grandma(const ProductionInputs *inputs) {
    double output = grandma_base(inputs) * tiers_factor(inputs, BUILDING_GRANDMA) *
                    kind_product(&inputs->owned, GRANDMA_BOOSTS) *
                    inputs->garden.factor[PLOT_GRANDMAS];
    for (Building building = BUILDING_FARM; building < BUILDING_COUNT; building++) {
        output *= inputs_own(inputs, BUILDING_UPGRADES[building].grandma) ? 2 : 1;
    }
    if (inputs_own(inputs, ID_CAT_LADIES)) {
        output *= pow(CAT_LADIES_BOOST, kind_count(&inputs->owned, KITTENS));
    }
    if (inputs_own(inputs, ID_MILKHELP)) {
        output *= 1 + 0.05 * inputs->milk;
    }
    const double others = inputs->total - inputs->counts[BUILDING_GRANDMA];
    return output * aura_factor(inputs->scenario, AURA_ELDER_BATTALION, 0.01 * others);
}

// With its kind of grandma, a farm gains 1% for each grandma, a mine for every two, and so on.
static double one_building(const ProductionInputs *inputs, Building building) {
    const BuildingUpgrades *upgrades = &BUILDING_UPGRADES[building];
    const double helpers =
        inputs_own(inputs, upgrades->grandma) ? inputs->counts[BUILDING_GRANDMA] : 0;
    const double grandmas_needed = building - BUILDING_GRANDMA;
    return upgrades->base * tiers_factor(inputs, building) * (1 + 0.01 * helpers / grandmas_needed);
}

void building_outputs(const ProductionInputs *inputs, double outputs[BUILDING_COUNT]) {
    const Scenario *scenario = inputs->scenario;
    outputs[BUILDING_CURSOR] = one_cursor(inputs);
    outputs[BUILDING_GRANDMA] = one_grandma(inputs);
    for (Building building = BUILDING_FARM; building < BUILDING_COUNT; building++) {
        outputs[building] = one_building(inputs, building);
    }
    for (const Synergy *synergy = SYNERGIES; synergy < SYNERGIES + SYNERGY_COUNT; synergy++) {
        if (inputs_own(inputs, synergy->id)) {
            outputs[synergy->lesser] *= 1 + 0.05 * inputs->counts[synergy->greater];
            outputs[synergy->greater] *= 1 + 0.001 * inputs->counts[synergy->lesser];
        }
    }
    for (Building building = 0; building < BUILDING_COUNT; building++) {
        const int32_t level =
            scenario->born_again ? 0 : scenario_building_level(scenario, building);
        const bool has_fortune = inputs_own(inputs, BUILDING_UPGRADES[building].fortune);
        outputs[building] *= has_fortune ? FORTUNE_BOOST : 1;
        outputs[building] *= 1 + GAIN_PER_LEVEL * level;
        outputs[building] *= inputs->counts[building];
    }
}
