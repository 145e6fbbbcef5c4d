#include "model/production/inputs.h"

#define ACHIEVEMENTS_PER_MILK 25.0

double god_factor(const Scenario *scenario, God god, double diamond, double ruby, double jade) {
    const double by_rank[] = {1, diamond, ruby, jade};
    return by_rank[scenario_god_rank(scenario, god)];
}

double aura_factor(const Scenario *scenario, Aura aura, double gain) {
    return 1 + gain * scenario_aura_power(scenario, aura);
}

static double milk(const ProductionInputs *inputs) {
    const Scenario *scenario = inputs->scenario;
    return scenario->achievements / ACHIEVEMENTS_PER_MILK *
           kind_product(&inputs->owned, MILK_BOOSTS) *
           aura_factor(scenario, AURA_BREATH_OF_MILK, 0.05) *
           god_factor(scenario, GOD_MOKALSIUM, 1.1, 1.05, 1.03) * inputs->garden.factor[PLOT_MILK];
}

ProductionInputs production_inputs_of(const Scenario *scenario) {
    ProductionInputs inputs = {scenario, upgrades_owned(scenario),
                               .garden = plot_effects(scenario)};
    for (Building building = 0; building < BUILDING_COUNT; building++) {
        inputs.counts[building] = scenario_building_count(scenario, building);
        inputs.total += inputs.counts[building];
    }
    inputs.milk = milk(&inputs);
    return inputs;
}
