#include "model/gardeners/common/methods.h"

#include <math.h>
#include <stdlib.h>

#include "model/base/parallel.h"
#include "model/base/progress_part.h"
#include "model/garden/growth.h"
#include "model/garden/layout_board.h"
#include "model/gardeners/common/gardening_rules.h"

typedef struct {
    const Scenario *scenario;
    MethodList *list;
    const Progress *progress;
} Drafting;

static Parent parent_of(const Scenario *scenario, Need need) {
    const PlantInfo *info = &PLANTS[need.plant];
    const double youth = need.mature && !info->immortal ? (double)info->mature / PLANT_MAX_AGE : 0;
    return (Parent){need.plant, need.at_least, need.mature,
                    need.mature ? growth_mean_ticks(scenario, (Tile){need.plant, 0}) : 0,
                    1 - youth};
}

static void set_parents(const Scenario *scenario, Method *method) {
    const Needs weeds = {1, {{PLANT_MEDDLEWEED, true, 1, 8}}};
    const Needs *needs = method->recipe.kind == RECIPE_UPROOT ? &weeds : &method->recipe.needs;
    Parent *parents = method->parents;
    for (int i = 0; i < needs->count; i++) {
        if (needs->all[i].at_least > 0) {
            parents[method->parent_count] = parent_of(scenario, needs->all[i]);
            method->parent_count++;
        }
    }
    if (method->parent_count < PARENTS_MAX) {
        return;
    }
    if (parents[1].ticks > parents[0].ticks) {
        const Parent slower = parents[1];
        parents[1] = parents[0];
        parents[0] = slower;
    }
    const double mature = plant_mature_age(parents[0].plant, scenario->seedless);
    method->second_at_age = (int)(mature * (1 - parents[1].ticks / parents[0].ticks));
}

// Bit 0 of `way` mirrors the columns, bit 1 the rows, and bit 2 swaps rows with columns.
static TileSet oriented(TileSet tiles, PlotBounds open, int way) {
    TileSet turned = 0;
    while (tiles) {
        const int tile = take_member(&tiles);
        const int x = way & 1 ? open.x1 - 1 - tile_x(tile) : tile_x(tile) - open.x0;
        const int y = way & 2 ? open.y1 - 1 - tile_y(tile) : tile_y(tile) - open.y0;
        turned |= bit_of(tile_index(open.x0 + (way & 4 ? y : x), open.y0 + (way & 4 ? x : y)));
    }
    return turned;
}

static void set_orientations(Method *method, PlotBounds open) {
    method->orientation_count = open.x1 - open.x0 == open.y1 - open.y0 ? ORIENTATIONS_MAX : 4;
    for (int i = 0; i < method->parent_count; i++) {
        const TileSet tiles = tiles_holding(&method->layout.plot, method->parents[i].plant);
        for (int way = 0; way < method->orientation_count; way++) {
            method->orientations[way].of[i] = oriented(tiles, open, way);
        }
    }
}

// Each sowing costs the wait for the slower parent, and may end with nothing.
static double estimate_ticks(const Method *method) {
    const Parent *slower = &method->parents[0];
    const double rate = method->layout.per_tick *
                        (method->parent_count == PARENTS_MAX ? method->parents[1].useful_life : 1);
    if (rate <= 0) {
        return INFINITY;
    }
    const bool lasts = method->parent_count == 0 || slower->useful_life >= 1;
    const double window = slower->ticks * slower->useful_life / (1 - slower->useful_life);
    return slower->ticks / (lasts ? 1 : -expm1(-rate * window)) + 1 / rate;
}

static void draft_method(void *context, int piece, int worker) {
    (void)worker;
    const Drafting *drafting = context;
    Method *method = &drafting->list->methods[piece];
    const Recipe *recipe = &method->recipe;
    Scenario scenario = *drafting->scenario;
    method->soil = soil_for_sprouting(&scenario, recipe->kind);
    scenario.soil = method->soil;
    const LayoutGoal goal = {recipe->target, recipe->parents, .ties = TIES_CHEAPEST};
    const double done = (double)piece / drafting->list->method_count;
    if (recipe->kind == RECIPE_UPROOT) {
        method->layout = layout_weed_bed(&scenario, 0);
        method->layout.per_tick = method->layout.plants * recipe->chance * UPROOT_MEAN_AGE /
                                  PLANT_MAX_AGE / UPROOT_ROUND_TICKS;
    } else {
        layout_best(&scenario, &goal, PROGRESS_PART(drafting->progress, done, done),
                    &method->layout);
    }
    set_parents(&scenario, method);
    set_orientations(method, plot_bounds(scenario.farm_level));
    method->estimate = estimate_ticks(method);
}

// Recipes with the same parents share a layout, and the likeliest of them shapes it.
static bool is_outdone(const Recipes *recipes, const Recipe *recipe) {
    bool outdone = false;
    for (const Recipe *other = recipes->all; other < recipes->all + recipes->count; other++) {
        outdone = outdone || (other->parents == recipe->parents && other->chance > recipe->chance);
    }
    return outdone;
}

static void list_methods(MethodList *list, BitSet missing) {
    while (missing) {
        const Plant target = take_member(&missing);
        const Recipes recipes = recipes_of(target);
        for (int i = 0; i < recipes.count; i++) {
            if (!has_bit(recipes.all[i].parents, target) &&
                !is_outdone(&recipes, &recipes.all[i])) {
                list->methods[list->method_count].recipe = recipes.all[i];
                list->method_count++;
            }
        }
    }
}

// If plots were free, how soon each seed could be had: its own ticks, and which parents they
// follow.
typedef struct {
    double finish[PLANT_COUNT];
    double own[PLANT_COUNT];
    BitSet after[PLANT_COUNT];
} Schedule;

static void offer(Schedule *schedule, Plant plant, BitSet parents, double own) {
    double start = 0;
    for (BitSet rest = parents; rest;) {
        start = fmax(start, schedule->finish[take_member(&rest)]);
    }
    if (start + own < schedule->finish[plant]) {
        schedule->finish[plant] = start + own;
        schedule->own[plant] = own;
        schedule->after[plant] = parents;
    }
}

static Schedule schedule_of(const Scenario *scenario, const MethodList *list) {
    Schedule schedule = {.own = {0}};
    double growth[PLANT_COUNT];
    for (Plant plant = 0; plant < PLANT_COUNT; plant++) {
        growth[plant] = growth_mean_ticks(scenario, (Tile){plant, 0});
        schedule.finish[plant] = has_bit(seeds_known(scenario), plant) ? 0 : INFINITY;
        if (tiles_holding(&scenario->plot, plant) & tiles_open(scenario->farm_level)) {
            offer(&schedule, plant, 0, growth[plant]);
        }
    }
    for (int round = 0; round < PLANT_COUNT; round++) {
        for (int i = 0; i < list->method_count; i++) {
            const Recipe *recipe = &list->methods[i].recipe;
            offer(&schedule, recipe->target, recipe->parents,
                  list->methods[i].estimate + growth[recipe->target]);
        }
    }
    return schedule;
}

static SeedWork work_of(const Schedule *schedule) {
    SeedWork work = {.own = {0}};
    for (Plant plant = 0; plant < PLANT_COUNT; plant++) {
        work.own[plant] = schedule->own[plant];
        for (BitSet rest = schedule->after[plant]; rest;) {
            const Plant parent = take_member(&rest);
            work.children[parent] |= bit_of(plant);
        }
    }
    return work;
}

static bool goes_before(const Method *a, const Method *b, const double urgency[PLANT_COUNT]) {
    return a->recipe.target == b->recipe.target
               ? a->estimate < b->estimate
               : urgency[a->recipe.target] > urgency[b->recipe.target];
}

static void rank_methods(const Scenario *scenario, MethodList *list) {
    const Schedule schedule = schedule_of(scenario, list);
    const SeedWork work = work_of(&schedule);
    double urgency[PLANT_COUNT];
    for (Plant plant = 0; plant < PLANT_COUNT; plant++) {
        list->soonest_seed[plant] = schedule.finish[plant];
        list->soonest_start[plant] = schedule.finish[plant] - schedule.own[plant];
        urgency[plant] = longest_chain_from(&work, plant);
        list->reachable |= isinf(schedule.finish[plant]) ? 0 : bit_of(plant);
    }
    list->reachable &= ~seeds_known(scenario);
    for (int i = 1; i < list->method_count; i++) {
        const Method method = list->methods[i];
        int at = i;
        for (; at > 0 && goes_before(&method, &list->methods[at - 1], urgency); at--) {
            list->methods[at] = list->methods[at - 1];
        }
        list->methods[at] = method;
    }
}

MethodList *method_list_of(const Scenario *scenario, int threads, const Progress *progress) {
    MethodList *list = allocate(1, sizeof *list);
    list->growing_soil = soil_for_growing(scenario);
    list_methods(list, ALL_PLANTS & ~seeds_known(scenario));
    Drafting drafting = {scenario, list, progress};
    if (!parallel_for(list->method_count, threads, draft_method, &drafting, progress)) {
        free(list);
        return NULL;
    }
    rank_methods(scenario, list);
    return list;
}

// A plot has about one spot for each three tiles, and fewer where a spot needs many parents.
static double guess_spots(const Scenario *scenario, const Method *method) {
    int parents_around = 1;
    for (int i = 0; i < method->parent_count; i++) {
        parents_around += method->parents[i].needed;
    }
    return floor((double)count_members(tiles_open(scenario->farm_level)) / parents_around);
}

MethodList *method_list_rough(const Scenario *scenario) {
    MethodList *list = allocate(1, sizeof *list);
    list_methods(list, ALL_PLANTS & ~seeds_known(scenario));
    for (Method *method = list->methods; method < list->methods + list->method_count; method++) {
        set_parents(scenario, method);
        method->soil = soil_for_sprouting(scenario, method->recipe.kind);
        method->layout.per_tick =
            guess_spots(scenario, method) * method->recipe.chance * SOILS[method->soil].passes;
        method->estimate = estimate_ticks(method);
    }
    rank_methods(scenario, list);
    return list;
}

TileSet method_spot_tiles(const Method *method, Beds beds, TileSet tiles) {
    for (int i = 0; i < method->parent_count; i++) {
        tiles &= tiles_with_around(beds.of[i], method->parents[i].needed);
    }
    return tiles;
}

int method_spots(const Method *method, Beds beds, TileSet tiles) {
    return count_members(method_spot_tiles(method, beds, tiles));
}

Plot method_plot_around(const Method *method, const Scenario *scenario, TileSet kept) {
    const TileSet free = tiles_open(scenario->farm_level) & ~kept;
    Beds best = {{0}};
    for (int way = 0, most = -1; way < method->orientation_count; way++) {
        const Beds beds = {
            {method->orientations[way].of[0] & free, method->orientations[way].of[1] & free}};
        const int spots = method_spots(method, beds, free & ~beds.of[0] & ~beds.of[1]);
        if (spots > most) {
            best = beds;
            most = spots;
        }
    }
    Plot plot = layout_pinned_plot(scenario, kept);
    for (int i = 0; i < method->parent_count; i++) {
        for (TileSet rest = best.of[i]; rest;) {
            plot_put(&plot, take_member(&rest),
                     tile_mature(method->parents[i].plant, scenario->seedless));
        }
    }
    return plot;
}
