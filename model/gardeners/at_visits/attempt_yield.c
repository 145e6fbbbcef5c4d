#include "model/gardeners/at_visits/attempt_yield.h"

#include <math.h>

enum { OVERGROWN_AFTER_TICKS = 10 }; // by then mold has spread over the bare tiles

// Ageing is random. Hardly any plant takes less or more than these shares of the mean time.
#define QUICKEST_SHARE 0.85
#define SLOWEST_SHARE 1.15

typedef struct {
    int first;
    int last;
} TickRange;

// What one pass over a bare spot can bring.
typedef struct {
    double target; // the chance of the wanted sprout
    double strays; // of a parent's own offspring, which would take the spot
} TickChances;

static double ticks_until_age(const AgeingTable *ageing, const ParentGroup *group, int age) {
    return fmax(0, age - group->age) / ageing->plants[group->need.plant].pace;
}

double ticks_until_parent(const AgeingTable *ageing, const ParentGroup *group) {
    if (!group->need.mature) {
        return 0;
    }
    return ticks_until_age(ageing, group, ageing->plants[group->need.plant].mature_age);
}

// Wheat and thumbcorn reseed themselves only in pairs, so only a bed of their own lasts.
static bool is_meadow(const Recipe *recipe) {
    return (recipe->parents & ~(bit_of(PLANT_BAKERS_WHEAT) | bit_of(PLANT_THUMBCORN))) == 0;
}

double crossing_plant_chance(const Crossing *crossing, int group, int age, int ticks) {
    const AgeingTable *ageing = crossing->view->ageing;
    const Need *need = &crossing->groups[group].need;
    const double alone = chance_as_parent(ageing, (Tile){need->plant, age}, need->mature, ticks);
    if (is_meadow(crossing->recipe) && ticks > STRAY_LIFE_TICKS) {
        return fmax(alone, ageing->weights.meadow_ripe);
    }
    return alone;
}

// A younger and an older plant stand in for the whole group.
double crossing_group_chance(const Crossing *crossing, int group, int ticks) {
    const int age = crossing->groups[group].age;
    const int spread = crossing->groups[group].spread;
    if (spread == 0) {
        return crossing_plant_chance(crossing, group, age, ticks);
    }
    const double younger = crossing_plant_chance(crossing, group, max_int(0, age - spread), ticks);
    const double older = crossing_plant_chance(crossing, group, age + spread, ticks);
    return (younger + older) / 2;
}

static bool dies_out(const Recipe *recipe, Plant plant) {
    return !PLANTS[plant].immortal && plant_persistence(plant, SOIL_DIRT) == 0 &&
           !is_meadow(recipe);
}

// Outside these ticks of the window some parent is sure to be too young or dead.
static TickRange ticks_that_matter(const Crossing *crossing, const Timing *timing) {
    const AgeingTable *ageing = crossing->view->ageing;
    TickRange range = {1, timing->window_ticks};
    for (int i = 0; i < crossing->count; i++) {
        const ParentGroup *group = &crossing->groups[i];
        const double earliest = QUICKEST_SHARE * ticks_until_parent(ageing, group);
        range.first = max_int(range.first, (int)(earliest - timing->grown[i]) - 1);
        if (dies_out(crossing->recipe, group->need.plant)) {
            const double latest = SLOWEST_SHARE * ticks_until_age(ageing, group, PLANT_MAX_AGE);
            range.last = min_int(range.last, (int)(latest - timing->grown[i]) + 2);
        }
    }
    return range;
}

static TickChances chances_at(const Crossing *crossing, const Timing *timing, int tick) {
    const AgeingTable *ageing = crossing->view->ageing;
    const double passes = SOILS[timing->soil].passes * ageing->boost;
    TickChances chances = {.target = crossing->recipe->chance * passes};
    for (int i = 0; i < crossing->count; i++) {
        const Need *need = &crossing->groups[i].need;
        const double is_there = crossing_group_chance(crossing, i, (int)timing->grown[i] + tick);
        for (int each = 0; each < need->at_least; each++) {
            chances.target *= is_there;
        }
        chances.strays += is_there * ageing->plants[need->plant].crowding * passes;
    }
    return chances;
}

// The chance that a sprout of this tick lives to give its seed. A window of several gaps means
// frequent looks, so its sprouts are seen while young.
static double chance_of_seed_from(const Crossing *crossing, const Timing *timing, int tick) {
    const int ticks_unseen = (timing->window_ticks - tick) / timing->window_gaps;
    return chance_of_sprouts_seed(crossing->view->ageing, crossing->recipe->target, ticks_unseen,
                                  timing->next_visit, timing->soil);
}

Yield crossing_yield(const Crossing *crossing, const Timing *timing) {
    const TickRange range = ticks_that_matter(crossing, timing);
    Yield yield = {.per_spot = 0};
    double is_bare = 1; // the chance that the spot is still free
    double highest = 0;
    for (int tick = range.first; tick <= range.last; tick++) {
        const TickChances chances = chances_at(crossing, timing, tick);
        const double seeds = is_bare * chances.target * chance_of_seed_from(crossing, timing, tick);
        yield.per_spot += seeds;
        if (tick > OVERGROWN_AFTER_TICKS) {
            yield.late += seeds;
        }
        if (seeds > highest) {
            highest = seeds;
            yield.best_tick = tick;
        }
        const double stays_bare = is_bare / (1 + chances.strays + chances.target);
        const double is_freed = (1 - is_bare) / STRAY_LIFE_TICKS;
        is_bare = stays_bare + is_freed;
    }
    return yield;
}
