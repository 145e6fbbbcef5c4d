#include "model/gardeners/at_visits/ageing_table.h"

#include <math.h>
#include <stdlib.h>

#include "model/bakery/influence.h"
#include "model/bakery/visits.h"
#include "model/garden/growth.h"
#include "model/garden/seed_tree.h"
#include "model/garden/tiles.h"

#define USUAL_GAP_MINUTES 300.0 // for which a soil's toll is paid in full

// Rough shares, which only rank plans: the simulator and the game say what a plan is worth.
double plant_persistence(Plant plant, Soil soil) {
    const bool on_chips = soil == SOIL_WOOD_CHIPS;
    switch (plant) {
    case PLANT_BROWN_MOLD:
    case PLANT_WHITE_MILDEW:
        return 0.7;
    case PLANT_MEDDLEWEED:
        return SOILS[soil].weeds >= 1 ? 0.7 : 0;
    case PLANT_CRUMBSPORE:
    case PLANT_WARDLICHEN:
        return on_chips ? 0.5 : 0.3;
    case PLANT_DOUGHSHROOM:
    case PLANT_KEENMOSS:
        return 0.1;
    default:
        return 0;
    }
}

static const float *gained_by(const PlantAgeing *plant_ageing, int ticks) {
    return plant_ageing->gained[min_int(ticks, plant_ageing->last_tick)];
}

static double dead_by(const AgeingTable *ageing, Tile tile, int ticks) {
    const float *gained = gained_by(&ageing->plants[tile.plant], ticks);
    return PLANTS[tile.plant].immortal ? 0 : gained[max_int(1, PLANT_MAX_AGE - tile.age)];
}

double chance_as_parent(const AgeingTable *ageing, Tile tile, bool must_mature, int ticks) {
    const PlantAgeing *plant_ageing = &ageing->plants[tile.plant];
    const int to_go = must_mature ? max_int(0, plant_ageing->mature_age - tile.age) : 0;
    return gained_by(plant_ageing, ticks)[to_go] -
           dead_by(ageing, tile, ticks) *
               (1 - ageing->weights.offspring_mature * plant_persistence(tile.plant, SOIL_DIRT));
}

// A plant that dies unseen may still leave its seed in the pebbles, or offspring on the plot.
static double seed_chance_if_dead(const AgeingTable *ageing, Tile tile, int ticks, Soil soil) {
    const double lost = (1 - plant_persistence(tile.plant, soil)) *
                        (soil == SOIL_PEBBLES ? 1 - PEBBLES_SEED_CHANCE : 1);
    return dead_by(ageing, tile, ticks) * (1 - lost);
}

static double seed_chance_if_alive(const AgeingTable *ageing, Tile tile, int ticks, int next) {
    const PlantAgeing *plant_ageing = &ageing->plants[tile.plant];
    const float *gained = gained_by(plant_ageing, ticks);
    const int to_go = max_int(0, plant_ageing->mature_age - tile.age);
    double chance = gained[to_go] - dead_by(ageing, tile, ticks);
    for (int gain = 0; gain < to_go && gained[gain] > 0; gain++) {
        chance +=
            (gained[gain] - gained[gain + 1]) * plant_ageing->seed_chance[next][tile.age + gain];
    }
    return chance;
}

double chance_of_seed(const AgeingTable *ageing, Tile tile, int ticks, int next, Soil soil) {
    return seed_chance_if_alive(ageing, tile, ticks, next) +
           seed_chance_if_dead(ageing, tile, ticks, soil);
}

double chance_of_sprouts_seed(const AgeingTable *ageing, Plant plant, int ticks, int next,
                              Soil soil) {
    return ageing->plants[plant].sprout_seed_chance[next][min_int(ticks, AGEING_TICKS - 1)] +
           seed_chance_if_dead(ageing, (Tile){plant, 0}, ticks, soil);
}

Gap gap_after(const AgeingTable *ageing, int visit) {
    return (Gap){ageing->minutes_after[visit], (visit + 1) % ageing->visit_count};
}

bool gap_may_be_frozen(const AgeingTable *ageing, Gap gap) {
    return gap.minutes > ageing->minutes_after[gap.next];
}

double ticks_in_gap(const AgeingTable *ageing, Gap gap, Soil soil) {
    return (double)gap.minutes / SOILS[soil].minutes_per_tick + ageing->loading_ticks;
}

// Most plants are dead long before the last tick, so only the rows in use are kept.
static void set_gained(PlantAgeing *plant_ageing, const AgeSteps *steps) {
    float(*gained)[PLANT_MAX_AGE + 1] = allocate(AGEING_TICKS, sizeof *gained);
    gained[0][0] = 1;
    int tick = 0;
    for (; tick + 1 < AGEING_TICKS && gained[tick][PLANT_MAX_AGE] < 1 - 1e-5; tick++) {
        for (int gain = 0; gain <= PLANT_MAX_AGE; gain++) {
            double chance = 0;
            for (int step = steps->least; step <= steps->most; step++) {
                chance += steps->chance[step] * gained[tick][max_int(0, gain - step)];
            }
            gained[tick + 1][gain] = chance > 1e-7 ? (float)chance : 0;
        }
    }
    plant_ageing->last_tick = tick;
    plant_ageing->gained = allocate_copy(gained, (size_t)(tick + 1) * sizeof *gained);
    free(gained);
}

static double soil_toll(const GardenWeights *weights, Soil soil) {
    switch (soil) {
    case SOIL_CLAY:
        return weights->clay_toll;
    case SOIL_FERTILIZER:
        return weights->fertilizer_toll;
    default:
        return 0;
    }
}

static double best_seed_chance(const AgeingTable *ageing, Tile tile, Gap gap) {
    const double length = fmin(1, gap.minutes / USUAL_GAP_MINUTES);
    double best = gap_may_be_frozen(ageing, gap) ? seed_chance_if_alive(ageing, tile, 0, gap.next) *
                                                       (1 - ageing->weights.freeze_toll * length)
                                                 : 0;
    for (BitSet rest = ageing->soils; rest;) {
        const Soil soil = (Soil)take_member(&rest);
        const double toll = soil_toll(&ageing->weights, soil);
        const int ticks = max_int(1, (int)ticks_in_gap(ageing, gap, soil));
        best =
            fmax(best, chance_of_seed(ageing, tile, ticks, gap.next, soil) * (1 - toll * length));
    }
    return best;
}

// From the oldest down. A plant may not age at all in a gap, so an age leans on itself at the next
// visit: it starts from the age above, and goes round the day twice.
static void set_seed_chances(AgeingTable *ageing, Plant plant) {
    PlantAgeing *plant_ageing = &ageing->plants[plant];
    const int visits = ageing->visit_count;
    plant_ageing->seed_chance = allocate((size_t)visits, sizeof *plant_ageing->seed_chance);
    plant_ageing->sprout_seed_chance =
        allocate((size_t)visits, sizeof *plant_ageing->sprout_seed_chance);
    for (int age = plant_ageing->mature_age - 1; age >= 0; age--) {
        for (int visit = 0; visit < visits; visit++) {
            plant_ageing->seed_chance[visit][age] =
                age + 1 < plant_ageing->mature_age ? plant_ageing->seed_chance[visit][age + 1] : 1;
        }
        for (int turn = 2 * visits - 1; turn >= 0; turn--) {
            plant_ageing->seed_chance[turn % visits][age] = (float)best_seed_chance(
                ageing, (Tile){plant, age}, gap_after(ageing, turn % visits));
        }
    }
    for (int visit = 0; visit < visits; visit++) {
        float *seed_chance = plant_ageing->sprout_seed_chance[visit];
        for (int ticks = 0; ticks < AGEING_TICKS; ticks++) {
            seed_chance[ticks] =
                ticks > plant_ageing->last_tick
                    ? seed_chance[ticks - 1]
                    : (float)seed_chance_if_alive(ageing, (Tile){plant, 0}, ticks, visit);
        }
    }
}

// A tile beside one parent is beside a second about half of the time.
static double crowding_of(Plant plant) {
    double chance = 0;
    for (const Mutation *mutation = MUTATIONS; mutation < MUTATIONS + MUTATION_COUNT; mutation++) {
        const Need *needs = mutation->needs.all;
        if (needs[0].plant == plant && (mutation->needs.count == 1 || needs[1].at_least == 0)) {
            chance += mutation->chance / needs[0].at_least;
        }
    }
    return chance;
}

static void set_entry(AgeingTable *ageing, const Scenario *scenario, const SeedTree *tree,
                      Plant plant) {
    PlantAgeing *plant_ageing = &ageing->plants[plant];
    const AgeSteps steps = age_steps(scenario, plant, 1);
    plant_ageing->mature_age = tile_mature(plant, scenario->seedless).age;
    plant_ageing->pace = (PLANTS[plant].age_base + PLANTS[plant].age_spread / 2) * ageing->boost;
    plant_ageing->crowding = crowding_of(plant);
    plant_ageing->recipes = recipes_of(plant);
    for (BitSet rest = plant_opens(plant); rest;) {
        const Plant child = take_member(&rest);
        plant_ageing->children |=
            tree->generation[child] > tree->generation[plant] ? bit_of(child) : 0;
    }
    set_gained(plant_ageing, &steps);
    set_seed_chances(ageing, plant);
}

AgeingTable *ageing_table_of(const Scenario *scenario, const GardenWeights *weights) {
    AgeingTable *ageing = allocate(1, sizeof *ageing);
    ageing->weights = *weights;
    const VisitTimes times = visit_times(scenario);
    ageing->visit_count = times.count;
    for (int visit = 0; visit < times.count; visit++) {
        const int apart = times.minutes[(visit + 1) % times.count] - times.minutes[visit];
        ageing->minutes_after[visit] =
            minutes_running(scenario, apart > 0 ? apart : apart + MINUTES_PER_DAY);
    }
    ageing->loading_ticks = !scenario->game_runs;
    ageing->soils = soils_unlocked(scenario);
    ageing->boost = garden_boost(scenario);
    const SeedTree tree = seed_tree();
    for (Plant plant = 0; plant < PLANT_COUNT; plant++) {
        set_entry(ageing, scenario, &tree, plant);
    }
    return ageing;
}

void ageing_table_free(AgeingTable *ageing) {
    for (Plant plant = 0; ageing && plant < PLANT_COUNT; plant++) {
        free(ageing->plants[plant].gained);
        free(ageing->plants[plant].seed_chance);
        free(ageing->plants[plant].sprout_seed_chance);
    }
    free(ageing);
}
