#include "model/garden/almanac.h"

#include <math.h>

#include "model/bakery/influence.h"
#include "model/bakery/visits.h"
#include "model/garden/growth.h"
#include "model/garden/seed_tree.h"
#include "model/garden/tiles.h"

#define USUAL_GAP_MINUTES 300.0
// The share of a seed's worth that goes for holding the whole plot to a soil for a usual gap.
#define CLAY_TOLL 0.22
#define FERTILIZER_TOLL 0.01
#define FREEZE_TOLL 0.3
#define OFFSPRING_MATURE 0.12 // the share of the time, on one tile of a patch that reseeds itself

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

static const float *gained_by(const AlmanacEntry *entry, int ticks) {
    return entry->gained[min_int(ticks, entry->last_tick)];
}

static double dead_by(const Almanac *almanac, Tile tile, int ticks) {
    const float *gained = gained_by(&almanac->plants[tile.plant], ticks);
    return PLANTS[tile.plant].immortal ? 0 : gained[max_int(1, PLANT_MAX_AGE - tile.age)];
}

double almanac_presence(const Almanac *almanac, Tile tile, bool must_mature, int ticks) {
    const AlmanacEntry *entry = &almanac->plants[tile.plant];
    const int to_go = must_mature ? max_int(0, entry->mature_age - tile.age) : 0;
    return gained_by(entry, ticks)[to_go] -
           dead_by(almanac, tile, ticks) *
               (1 - OFFSPRING_MATURE * plant_persistence(tile.plant, SOIL_DIRT));
}

// A plant that dies unseen may still leave its seed in the pebbles, or offspring on the plot.
static double catch_dead(const Almanac *almanac, Tile tile, int ticks, Soil soil) {
    const double lost = (1 - plant_persistence(tile.plant, soil)) *
                        (soil == SOIL_PEBBLES ? 1 - PEBBLES_SEED_CHANCE : 1);
    return dead_by(almanac, tile, ticks) * (1 - lost);
}

static double catch_living(const Almanac *almanac, Tile tile, int ticks, int next) {
    const AlmanacEntry *entry = &almanac->plants[tile.plant];
    const float *gained = gained_by(entry, ticks);
    const int to_go = max_int(0, entry->mature_age - tile.age);
    double chance = gained[to_go] - dead_by(almanac, tile, ticks);
    for (int gain = 0; gain < to_go && gained[gain] > 0; gain++) {
        chance += (gained[gain] - gained[gain + 1]) * entry->caught[next][tile.age + gain];
    }
    return chance;
}

double almanac_catch(const Almanac *almanac, Tile tile, int ticks, int next, Soil soil) {
    return catch_living(almanac, tile, ticks, next) + catch_dead(almanac, tile, ticks, soil);
}

double almanac_catch_sprout(const Almanac *almanac, Plant plant, int ticks, int next, Soil soil) {
    return almanac->plants[plant].sprout_caught[next][min_int(ticks, ALMANAC_TICKS - 1)] +
           catch_dead(almanac, (Tile){plant, 0}, ticks, soil);
}

Gap almanac_gap_after(const Almanac *almanac, int visit) {
    return (Gap){almanac->minutes_after[visit], (visit + 1) % almanac->visit_count};
}

bool almanac_may_freeze(const Almanac *almanac, Gap gap) {
    return gap.minutes > almanac->minutes_after[gap.next];
}

double almanac_ticks(const Almanac *almanac, Gap gap, Soil soil) {
    return (double)gap.minutes / SOILS[soil].minutes_per_tick + almanac->loading_ticks;
}

static void set_gained(AlmanacEntry *entry, const AgeSteps *steps) {
    entry->gained[0][0] = 1;
    int tick = 0;
    for (; tick + 1 < ALMANAC_TICKS && entry->gained[tick][PLANT_MAX_AGE] < 1 - 1e-5; tick++) {
        for (int gain = 0; gain <= PLANT_MAX_AGE; gain++) {
            double chance = 0;
            for (int step = steps->least; step <= steps->most; step++) {
                chance += steps->chance[step] * entry->gained[tick][max_int(0, gain - step)];
            }
            entry->gained[tick + 1][gain] = chance > 1e-7 ? (float)chance : 0;
        }
    }
    entry->last_tick = tick;
}

static double best_catch(const Almanac *almanac, Tile tile, Gap gap) {
    const double length = fmin(1, gap.minutes / USUAL_GAP_MINUTES);
    double best = almanac_may_freeze(almanac, gap)
                      ? catch_living(almanac, tile, 0, gap.next) * (1 - FREEZE_TOLL * length)
                      : 0;
    for (BitSet rest = almanac->soils; rest;) {
        const Soil soil = (Soil)take_member(&rest);
        const double toll = soil == SOIL_CLAY         ? CLAY_TOLL
                            : soil == SOIL_FERTILIZER ? FERTILIZER_TOLL
                                                      : 0;
        const int ticks = max_int(1, (int)almanac_ticks(almanac, gap, soil));
        best =
            fmax(best, almanac_catch(almanac, tile, ticks, gap.next, soil) * (1 - toll * length));
    }
    return best;
}

// From the oldest down. A plant may not age at all in a gap, so an age leans on itself at the next
// visit: it starts from the age above, and goes round the day twice.
static void set_caught(Almanac *almanac, Plant plant) {
    AlmanacEntry *entry = &almanac->plants[plant];
    const int visits = almanac->visit_count;
    for (int age = entry->mature_age - 1; age >= 0; age--) {
        for (int visit = 0; visit < visits; visit++) {
            entry->caught[visit][age] =
                age + 1 < entry->mature_age ? entry->caught[visit][age + 1] : 1;
        }
        for (int turn = 2 * visits - 1; turn >= 0; turn--) {
            entry->caught[turn % visits][age] = (float)best_catch(
                almanac, (Tile){plant, age}, almanac_gap_after(almanac, turn % visits));
        }
    }
    for (int visit = 0; visit < visits; visit++) {
        float *caught = entry->sprout_caught[visit];
        for (int ticks = 0; ticks < ALMANAC_TICKS; ticks++) {
            caught[ticks] = ticks > entry->last_tick
                                ? caught[ticks - 1]
                                : (float)catch_living(almanac, (Tile){plant, 0}, ticks, visit);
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

static void set_entry(Almanac *almanac, const Scenario *scenario, const SeedTree *tree,
                      Plant plant) {
    AlmanacEntry *entry = &almanac->plants[plant];
    const AgeSteps steps = age_steps(scenario, plant, 1);
    entry->mature_age = tile_mature(plant, scenario->seedless).age;
    entry->pace = (PLANTS[plant].age_base + PLANTS[plant].age_spread / 2) * almanac->boost;
    entry->crowding = crowding_of(plant);
    entry->recipes = recipes_of(plant);
    for (BitSet rest = plant_opens(plant); rest;) {
        const Plant child = take_member(&rest);
        entry->children |= tree->generation[child] > tree->generation[plant] ? bit_of(child) : 0;
    }
    set_gained(entry, &steps);
    set_caught(almanac, plant);
}

Almanac *almanac_of(const Scenario *scenario) {
    Almanac *almanac = allocate(1, sizeof *almanac);
    const VisitTimes times = visit_times(scenario);
    almanac->visit_count = times.count;
    for (int visit = 0; visit < times.count; visit++) {
        const int apart = times.minutes[(visit + 1) % times.count] - times.minutes[visit];
        almanac->minutes_after[visit] =
            minutes_running(scenario, apart > 0 ? apart : apart + MINUTES_PER_DAY);
    }
    almanac->loading_ticks = !scenario->game_runs;
    almanac->soils = soils_unlocked(scenario);
    almanac->boost = garden_boost(scenario);
    const SeedTree tree = seed_tree();
    for (Plant plant = 0; plant < PLANT_COUNT; plant++) {
        set_entry(almanac, scenario, &tree, plant);
    }
    return almanac;
}
