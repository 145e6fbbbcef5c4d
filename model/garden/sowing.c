#include "model/garden/sowing.h"

#include <stdlib.h>

#include "model/bakery/visits.h"
#include "model/chance/odds.h"
#include "model/garden/growth.h"
#include "model/garden/layout_board.h"
#include "model/garden/simulator.h"

enum { RUNS = 96, TICKS_MAX = 512, SOIL_WAIT_TICKS = 4 };

// The sums over all runs.
typedef struct {
    Simulator *simulator;
    const LayoutGoal *goal;
    const Sowing *sowing;
    TileSet first_bed;
    TileSet second_bed;
    double sprouts[TICKS_MAX];
    double chance;
    int outliving; // the runs in which parents stood at the end
} Harvests;

double sowing_minutes_until(const Sowing *sowing, int tick) {
    const int growing = min_int(tick, sowing->ripe_tick);
    return growing * SOILS[sowing->growing_soil].minutes_per_tick +
           (tick - growing) * SOILS[sowing->sprouting_soil].minutes_per_tick;
}

static void sow_bed(const Harvests *harvests, Garden *garden, TileSet bed) {
    while (bed) {
        const int tile = take_member(&bed);
        garden_sow(harvests->simulator, garden, tile,
                   plot_get(&harvests->sowing->layout.plot, tile).plant);
    }
}

static void run_planting(Harvests *harvests, Garden garden) {
    const Sowing *sowing = harvests->sowing;
    TileSet alive = harvests->first_bed;
    sow_bed(harvests, &garden, alive);
    double none = 1;
    for (int tick = 0; tick < TICKS_MAX && (alive || !harvests->first_bed) &&
                       sowing_minutes_until(sowing, tick) < MINUTES_PER_DAY;
         tick++) {
        if (tick >= sowing->ripe_tick) {
            garden_change_soil(&garden, sowing->sprouting_soil);
        }
        if (tick >= sowing->delay && !(garden.planted & harvests->second_bed)) {
            sow_bed(harvests, &garden, harvests->second_bed);
        }
        const Barred barred =
            garden_tick_barring(harvests->simulator, &garden, bit_of(harvests->goal->target));
        harvests->sprouts[tick] += barred.expected;
        none *= 1 - barred.chance;
        for (TileSet strays = garden.sprouted; strays;) {
            garden_harvest(harvests->simulator, &garden, take_member(&strays));
        }
        alive &= garden.planted;
    }
    harvests->chance += 1 - none;
    harvests->outliving += alive || !harvests->first_bed;
}

static bool needs_maturity(Plant target, Plant parent) {
    const Recipes recipes = recipes_of(target);
    bool any_age = false;
    for (int i = 0; i < recipes.count; i++) {
        const Needs *needs = &recipes.all[i].needs;
        for (const Need *need = needs->all; need < needs->all + needs->count; need++) {
            any_age = any_age || (need->plant == parent && need->at_least > 0 && !need->mature);
        }
    }
    return !any_age;
}

// The soil changes a little before the slowest parents are ripe, since some of them are early.
static void set_timing(const Scenario *scenario, Plant target, Sowing *sowing) {
    const BitSet parents = sowing->layout.parents;
    for (BitSet rest = parents; rest;) {
        const Plant parent = take_member(&rest);
        const int early = needs_maturity(target, parent)
                              ? life_of_new(scenario, (Tile){parent, 0}).mature.early
                              : 0;
        sowing->ripe_tick = max_int(sowing->ripe_tick, early - 1);
    }
    if (count_members(parents) == 2) {
        BitSet pair = parents;
        const Plant one = take_member(&pair);
        const Plant other = take_member(&pair);
        const double ticks[] = {growth_mean_ticks(scenario, (Tile){one, 0}),
                                growth_mean_ticks(scenario, (Tile){other, 0})};
        sowing->second = ticks[0] < ticks[1] ? one : other;
        sowing->delay = min_int((int)fabs(ticks[0] - ticks[1]), sowing->ripe_tick);
    }
    // The soil can be changed only once in ten minutes.
    if (sowing->ripe_tick < SOIL_WAIT_TICKS) {
        sowing->growing_soil = sowing->sprouting_soil;
    }
}

static Sowing sowing_start(const Scenario *scenario, const Layout *layout, RecipeKind kind) {
    return (Sowing){.layout = *layout,
                    .kind = kind,
                    .is_known = !(layout->parents & ~seeds_known(scenario)),
                    .second = PLANT_NONE,
                    .growing_soil = soil_for_growing(scenario),
                    .sprouting_soil = soil_for_sprouting(scenario, kind)};
}

Sowing sowing_of(const Scenario *scenario, const LayoutGoal *goal, const Layout *layout) {
    Sowing sowing = sowing_start(scenario, layout, layout->parents ? RECIPE_MUTATION : RECIPE_WEED);
    if (PLANTS[goal->target].weed) {
        sowing.sprouting_soil = soil_for_sprouting(scenario, RECIPE_WEED);
    }
    set_timing(scenario, goal->target, &sowing);
    Scenario bare = *scenario;
    bare.plot = layout_pinned_plot(scenario, goal->pins);
    bare.soil = sowing.growing_soil;
    bare.seeds = ALL_PLANTS;
    const TileSet beds =
        tiles_open(scenario->farm_level) & ~goal->pins & ~tiles_holding(&layout->plot, PLANT_NONE);
    const TileSet second = beds & tiles_holding(&layout->plot, sowing.second);
    Harvests harvests = {simulator_of(&bare), goal, &sowing, beds & ~second, second, {0}, 0, 0};
    Garden garden = garden_start(harvests.simulator);
    for (int run = 0; run < RUNS; run++) {
        garden.random = quick_random(0, (uint64_t)run);
        run_planting(&harvests, garden);
    }
    free(harvests.simulator);
    sowing.chance = harvests.chance / RUNS;
    sowing.lasts = 2 * harvests.outliving > RUNS;
    for (int tick = 0; tick < TICKS_MAX; tick++) {
        sowing.sprouts += harvests.sprouts[tick] / RUNS;
        const double minutes = sowing_minutes_until(&sowing, tick + 1);
        if (sowing.sprouts * MINUTES_PER_DAY / minutes > sowing.per_day) {
            sowing.per_day = sowing.sprouts * MINUTES_PER_DAY / minutes;
            sowing.replant_minutes = minutes;
        }
    }
    return sowing;
}

static Sowing weeds_to_uproot(const Scenario *scenario, const LayoutGoal *goal,
                              const Recipe *recipe) {
    const Layout bed = layout_weed_bed(scenario, goal->pins);
    Sowing sowing = sowing_start(scenario, &bed, RECIPE_UPROOT);
    const double each = recipe->chance * UPROOT_MEAN_AGE / PLANT_MAX_AGE;
    sowing.sprouts = each * bed.plants;
    sowing.chance = chance_within(each, bed.plants);
    sowing.replant_minutes = sowing_minutes_until(&sowing, UPROOT_ROUND_TICKS);
    sowing.per_day = sowing.sprouts * MINUTES_PER_DAY / sowing.replant_minutes;
    return sowing;
}

static bool goes_before(const Sowing *a, const Sowing *b) {
    if ((a->per_day > 0) != (b->per_day > 0)) {
        return a->per_day > 0;
    }
    return a->is_known != b->is_known ? a->is_known : a->per_day > b->per_day;
}

static void insert_in_order(Sowings *sowings, Sowing sowing) {
    int at = sowings->count;
    sowings->count++;
    for (; at > 0 && goes_before(&sowing, &sowings->all[at - 1]); at--) {
        sowings->all[at] = sowings->all[at - 1];
    }
    sowings->all[at] = sowing;
}

bool sowings_by_recipe(const Scenario *scenario, const LayoutGoal *goal, const Progress *progress,
                       Sowings *sowings) {
    Layouts layouts;
    sowings->count = 0;
    if (!layouts_by_recipe(scenario, goal, progress, &layouts)) {
        return false;
    }
    for (int i = 0; i < layouts.count; i++) {
        insert_in_order(sowings, sowing_of(scenario, goal, &layouts.all[i]));
    }
    const Recipes recipes = recipes_of(goal->target);
    for (int i = 0; i < recipes.count; i++) {
        if (recipes.all[i].kind == RECIPE_UPROOT && has_bit(goal->parents, PLANT_MEDDLEWEED)) {
            insert_in_order(sowings, weeds_to_uproot(scenario, goal, &recipes.all[i]));
        }
    }
    return true;
}
