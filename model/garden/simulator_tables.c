#include "model/garden/simulator_tables.h"

#include <math.h>

#include "model/bakery/influence.h"
#include "model/chance/odds.h"

void outcomes_set(Outcomes *outcomes, const double chances[PLANT_COUNT]) {
    double total = 0;
    outcomes->any = 0;
    for (int plant = 0, count = 0; plant < PLANT_COUNT; plant++) {
        if (chances[plant] > 0) {
            total += chances[plant];
            outcomes->any = (uint32_t)fmin(total * 0x1p32 + 0.5, UINT32_MAX);
            outcomes->below[count] = outcomes->any;
            outcomes->plants[count] = (int8_t)plant;
            count++;
        }
    }
}

static void set_turns(const Scenario *scenario, Plant plant, Species *species) {
    int turn = PLANTS[plant].immortal ? AGE_LIMIT : PLANT_MAX_AGE;
    for (int age = PLANT_MAX_AGE; age >= 0; age--) {
        species->next_turn[age] = (uint8_t)turn;
        const bool vigour_changes = garden_vigour(scenario, (Tile){plant, age}) !=
                                    garden_vigour(scenario, (Tile){plant, age - 1});
        if (age == species->mature_age || (species->influences && vigour_changes)) {
            turn = age;
        }
    }
}

static Species species_of(const Scenario *scenario, Plant plant) {
    const PlantInfo *info = &PLANTS[plant];
    const Tile mature = tile_mature(plant, scenario->seedless);
    int reach = 0;
    const Influence influence = garden_influence_of(scenario, mature, &reach);
    Species species = {
        .age_base = info->age_base,
        .age_spread = info->age_spread * 0x1p-32,
        .age_cap =
            info->immortal ? (int)plant_mature_age(plant, scenario->seedless) + 1 : AGE_LIMIT,
        .mature_age = mature.age,
        .influences = influence.ageing != 1 || influence.sheltered,
        .can_be_taken = !info->resists_takeover && !info->immortal,
    };
    QuickRandom random = quick_random(0, (uint64_t)plant);
    species.marks[0] = quick_random_bits(&random);
    species.marks[1] = quick_random_bits(&random);
    set_turns(scenario, plant, &species);
    return species;
}

static void set_takeovers(Outcomes *takeovers, Soil soil) {
    Rule rule;
    rule_start(&rule, &PLANT_WORDS);
    for (Plant plant = 0; plant < PLANT_COUNT; plant++) {
        const PlantInfo *info = &PLANTS[plant];
        if (info->takeover > 0) {
            RULE_ADD(&rule, info->takeover * (info->weed ? fmin(1, SOILS[soil].weeds) : 1), plant);
        }
    }
    const Odds odds = rule_odds(&rule, NO_ITEM);
    outcomes_set(takeovers, odds.of);
}

Simulator *simulator_of(const Scenario *scenario) {
    Simulator *simulator = allocate(1, sizeof *simulator);
    simulator->scenario = *scenario;
    simulator->boost = garden_boost(scenario);
    for (Plant plant = 0; plant < PLANT_COUNT; plant++) {
        simulator->species[plant] = species_of(scenario, plant);
    }
    for (Soil soil = 0; soil < SOIL_COUNT; soil++) {
        set_takeovers(&simulator->takeovers[soil], soil);
    }
    return simulator;
}
