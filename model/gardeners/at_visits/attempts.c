#include "model/gardeners/at_visits/attempts.h"

#include <math.h>

#include "model/garden/sprout.h"

enum {
    GROUPS_MAX = 6,      // of one kind of parent: two to sow, and the oldest four on the plot
    GROUP_AGE_SPAN = 20, // plants closer in age than this are timed as one
};

#define LEAST_SCORE 0.02   // as a share of the best; a worse attempt would only slow the search
#define NEARLY_AS_GOOD 0.7 // as a share of a group's chance to be a parent when it matters

typedef struct {
    int count;
    ParentGroup all[GROUPS_MAX];
} ParentGroups;

// Keeps the list in order, and drops the worst when it is full.
static void keep_if_good(Attempts *attempts, const Attempt *attempt) {
    const bool is_full = attempts->count == ATTEMPTS_MAX;
    const double to_beat = is_full ? attempts->all[ATTEMPTS_MAX - 1].score : 0;
    if (attempt->score <= to_beat) {
        return;
    }
    if (!is_full) {
        attempts->count++;
    }
    int at = attempts->count - 1;
    for (; at > 0 && attempts->all[at - 1].score < attempt->score; at--) {
        attempts->all[at] = attempts->all[at - 1];
    }
    attempts->all[at] = *attempt;
}

// The group, and other plants of its kind that will do nearly as well at the best tick.
static TileSet standing_in_time(const Crossing *crossing, const BestTiming *best, int index) {
    const ParentGroup *group = &crossing->groups[index];
    const int own_ticks = (int)best->timing.grown[index] + best->yield.best_tick;
    const double enough = NEARLY_AS_GOOD * crossing_group_chance(crossing, index, own_ticks);
    // What stands now grows through the whole wait, as a late parent's partner does.
    const int partner = 1 - index;
    const int standing_ticks = group->time == PARENT_SOWN_LATER
                                   ? (int)best->timing.grown[partner] + best->yield.best_tick
                                   : own_ticks;
    TileSet tiles = group->tiles;
    for (TileSet rest = crossing->view->of[group->need.plant]; rest;) {
        const int tile = take_member(&rest);
        const int age = plot_get(crossing->view->plot, tile).age;
        if (crossing_plant_chance(crossing, index, age, standing_ticks) >= enough) {
            tiles |= bit_of(tile);
        }
    }
    return tiles;
}

static void try_crossing(const Crossing *crossing, double worth, Attempts *attempts) {
    const BestTiming best = crossing_best_timing(crossing);
    if (best.score <= 0) {
        return;
    }
    Attempt attempt = {.target = crossing->recipe->target,
                       .kind = RECIPE_MUTATION,
                       .parent_count = crossing->count,
                       .gaps = best.timing.wait_gaps + best.timing.window_gaps,
                       .per_spot = best.yield.per_spot,
                       .late_share = best.yield.late / best.yield.per_spot,
                       .score = worth * best.score};
    for (int i = 0; i < crossing->count && i < PARENTS_MAX; i++) {
        const ParentGroup *group = &crossing->groups[i];
        const TileSet standing = standing_in_time(crossing, &best, i);
        if (group->time == PARENT_STANDING && count_members(standing) < group->need.at_least) {
            return;
        }
        attempt.parents[i] = (ParentSource){.plant = group->need.plant,
                                            .needed = group->need.at_least,
                                            .time = group->time,
                                            .standing = standing,
                                            .gaps_to_wait = best.timing.sown_after[i]};
    }
    keep_if_good(attempts, &attempt);
}

// The oldest of `tiles`, and those near it in age.
static ParentGroup oldest_group(const Plot *plot, Need need, TileSet tiles) {
    int oldest = 0;
    for (TileSet rest = tiles; rest;) {
        const int tile = take_member(&rest);
        oldest = max_int(oldest, plot_get(plot, tile).age);
    }
    ParentGroup group = {.need = need, .time = PARENT_STANDING};
    double sum = 0;
    double sum_of_squares = 0;
    for (TileSet rest = tiles; rest;) {
        const int tile = take_member(&rest);
        const int age = plot_get(plot, tile).age;
        if (oldest - age <= GROUP_AGE_SPAN) {
            group.tiles |= bit_of(tile);
            sum += age;
            sum_of_squares += age * age;
        }
    }
    const int count = count_members(group.tiles);
    const double variance = fmax(0, sum_of_squares - sum * sum / count) / count;
    group.age = (int)lround(sum / count);
    group.spread = (int)lround(sqrt(variance));
    return group;
}

static void add_group(ParentGroups *groups, ParentGroup group) {
    groups->all[groups->count] = group;
    groups->count++;
}

// Everywhere that one parent could come from.
static ParentGroups groups_for(const GardenView *view, Need need) {
    ParentGroups groups = {.count = 0};
    if (has_bit(view->sowable, need.plant)) {
        add_group(&groups, (ParentGroup){.need = need, .time = PARENT_SOWN_NOW});
        add_group(&groups, (ParentGroup){.need = need, .time = PARENT_SOWN_LATER});
    }
    TileSet ungrouped = view->of[need.plant];
    while (ungrouped && groups.count < GROUPS_MAX) {
        const ParentGroup group = oldest_group(view->plot, need, ungrouped);
        add_group(&groups, group);
        ungrouped &= ~group.tiles;
    }
    return groups;
}

// Sowing a parent later makes sense only while the other one is growing up.
static bool can_be_timed(const AgeingTable *ageing, const ParentGroup *group,
                         const ParentGroup *other) {
    if (group->time != PARENT_SOWN_LATER) {
        return true;
    }
    return other->time != PARENT_SOWN_LATER &&
           ticks_until_parent(ageing, other) > ticks_until_parent(ageing, group);
}

static void try_one_parent(Crossing crossing, const ParentGroups *groups, double worth,
                           Attempts *attempts) {
    for (int i = 0; i < groups->count; i++) {
        if (groups->all[i].time != PARENT_SOWN_LATER) {
            crossing.groups[0] = groups->all[i];
            try_crossing(&crossing, worth, attempts);
        }
    }
}

static void try_two_parents(Crossing crossing, const ParentGroups groups[PARENTS_MAX], double worth,
                            Attempts *attempts) {
    const AgeingTable *ageing = crossing.view->ageing;
    for (int j = 0; j < groups[1].count; j++) {
        for (int i = 0; i < groups[0].count; i++) {
            const ParentGroup *first = &groups[0].all[i];
            const ParentGroup *second = &groups[1].all[j];
            if (can_be_timed(ageing, first, second) && can_be_timed(ageing, second, first)) {
                crossing.groups[0] = *first;
                crossing.groups[1] = *second;
                try_crossing(&crossing, worth, attempts);
            }
        }
    }
}

static void try_mutation(const GardenView *view, const Recipe *recipe, double worth,
                         Attempts *attempts) {
    Crossing crossing = {.view = view, .recipe = recipe};
    ParentGroups groups[PARENTS_MAX] = {{0}};
    for (int i = 0; i < recipe->needs.count; i++) {
        // A need for none of a plant only limits it.
        if (recipe->needs.all[i].at_least > 0) {
            groups[crossing.count] = groups_for(view, recipe->needs.all[i]);
            crossing.count++;
        }
    }
    if (crossing.count == 1) {
        try_one_parent(crossing, &groups[0], worth, attempts);
    } else {
        try_two_parents(crossing, groups, worth, attempts);
    }
}

// Weeds come by themselves on bare ground. Sown, they overgrow it unless the soil holds them back,
// and the next visit uproots them for the fungi that they leave.
static void try_weeds(const GardenView *view, const Recipe *recipe, double worth,
                      Attempts *attempts) {
    const double weeds = SOILS[view->soil].weeds;
    Attempt attempt = {.target = recipe->target, .kind = recipe->kind, .gaps = 1};
    if (recipe->kind == RECIPE_WEED) {
        const double sprouts =
            WEED_CHANCE * weeds * ticks_in_gap(view->ageing, view->gap, view->soil);
        attempt.per_spot = sprouts * plant_persistence(PLANT_MEDDLEWEED, SOIL_DIRT);
    } else if (has_bit(view->sowable, PLANT_MEDDLEWEED) && weeds >= 1) {
        attempt.per_spot = view->ageing->weights.weed_bed_yield;
        attempt.parent_count = 1;
        attempt.parents[0] = (ParentSource){.plant = PLANT_MEDDLEWEED,
                                            .needed = 1,
                                            .time = PARENT_SOWN_NOW,
                                            .standing = view->of[PLANT_MEDDLEWEED]};
    }
    const double on_half_the_plot = attempt.per_spot * PLOT_TILES / 2;
    attempt.score = worth * -expm1(-on_half_the_plot);
    keep_if_good(attempts, &attempt);
}

static void try_recipes(const GardenView *view, Plant target, double worth, Attempts *attempts) {
    const Recipes *recipes = &view->ageing->plants[target].recipes;
    for (const Recipe *recipe = recipes->all; recipe < recipes->all + recipes->count; recipe++) {
        if (recipe->kind != RECIPE_MUTATION) {
            try_weeds(view, recipe, worth, attempts);
        } else if (!has_bit(recipe->parents, target)) {
            try_mutation(view, recipe, worth, attempts);
        }
    }
}

void attempts_find(const GardenView *view, const double still_missing[PLANT_COUNT],
                   Attempts *attempts) {
    attempts->count = 0;
    for (BitSet missing = ALL_PLANTS & ~view->seeds; missing;) {
        const Plant target = take_member(&missing);
        if (still_missing[target] >= view->ageing->weights.as_good_as_sure) {
            try_recipes(view, target, view->worth[target] * still_missing[target], attempts);
        }
    }
    while (attempts->count > 0 &&
           attempts->all[attempts->count - 1].score < LEAST_SCORE * attempts->all[0].score) {
        attempts->count--;
    }
}
