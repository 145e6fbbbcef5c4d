#include "model/gardeners/at_visits/tile_plan.h"

#include <math.h>

#include "model/gardeners/common/gardening_rules.h"

// As shares of the best attempt's score.
#define FIRST_HEAT 0.035
#define LAST_HEAT 0.002
#define CLUTTER_COST 2e-4

#define RAMPANT (bit_of(PLANT_BROWN_MOLD) | bit_of(PLANT_WHITE_MILDEW) | bit_of(PLANT_MEDDLEWEED))

// The options, with what is asked of them at every step worked out.
typedef struct {
    const TileOptions *options;
    double scale;
    TileSet clutter; // plants of known seeds, which are cleared unless they serve
    TileSet lasting; // those of them that never die, and so may yet serve
    BitSet targets;
    double missed[ATTEMPTS_MAX][PLOT_TILES + 1]; // by spots: the share of the worth not won
    double if_overgrown[ATTEMPTS_MAX];           // the share of an attempt that is left
    int free_count;
    int free_tiles[PLOT_TILES];
} Search;

static const GardenWeights *weights_of(const TileOptions *options) {
    return &options->view->ageing->weights;
}

static inline TileSet parents_from(const TilePlan *plan, const ParentSource *source) {
    return (plan->tiles[USE_KEPT] & source->standing) |
           (source->time == PARENT_STANDING ? 0 : plan->tiles[use_of(source->plant, source->time)]);
}

static inline TileSet growing(const TileOptions *options, const TilePlan *plan, Plant plant) {
    return (plan->tiles[USE_KEPT] & options->view->of[plant]) |
           plan->tiles[use_of(plant, PARENT_SOWN_NOW)];
}

static inline TileSet spots_of(const TileOptions *options, const TilePlan *plan,
                               const Attempt *attempt) {
    TileSet spots = plan->tiles[USE_BARE];
    if (attempt->kind == RECIPE_WEED) {
        return spots & ~tiles_within(options->open & ~spots, 1);
    }
    for (int i = 0; i < attempt->parent_count && spots; i++) {
        const TileSet parents = parents_from(plan, &attempt->parents[i]);
        spots &= parents ? tiles_with_around(parents, attempt->parents[i].needed) : 0;
    }
    if (spots && (PLANTS[attempt->target].fungus || PLANTS[attempt->target].weed)) {
        spots &= ~tiles_within(growing(options, plan, PLANT_TIDYGRASS), 2) &
                 ~tiles_within(growing(options, plan, PLANT_EVERDAISY), 1);
    }
    return spots;
}

TileSet tile_plan_spots(const TileOptions *options, const TilePlan *plan, const Attempt *attempt) {
    return spots_of(options, plan, attempt);
}

static void count_awaited(const TileOptions *options, const TilePlan *plan,
                          double missed[PLANT_COUNT]) {
    const TileSet takers = growing(options, plan, PLANT_CRUMBSPORE) |
                           growing(options, plan, PLANT_DOUGHSHROOM) |
                           growing(options, plan, PLANT_MEDDLEWEED);
    for (const AwaitedPlant *kept = options->awaited;
         kept < options->awaited + options->awaited_count; kept++) {
        if (plan->use[kept->tile] == USE_KEPT) {
            const bool exposed = takers & tiles_that_threaten(kept->plant, kept->tile);
            missed[kept->plant] *=
                1 - kept->chance * (exposed ? weights_of(options)->exposed_share : 1);
        }
    }
}

static double worth_of(const Search *search, const TilePlan *plan) {
    const TileOptions *options = search->options;
    double missed[PLANT_COUNT];
    for (BitSet rest = search->targets; rest;) {
        missed[take_member(&rest)] = 1;
    }
    count_awaited(options, plan, missed);
    const bool overgrown =
        growing(options, plan, PLANT_BROWN_MOLD) | growing(options, plan, PLANT_WHITE_MILDEW) |
        (SOILS[options->view->soil].weeds >= 1 ? growing(options, plan, PLANT_MEDDLEWEED) : 0);
    for (int i = 0; i < options->attempts.count; i++) {
        const Attempt *attempt = &options->attempts.all[i];
        const TileSet spots = spots_of(options, plan, attempt);
        if (spots) {
            const double share = overgrown ? search->if_overgrown[i] : 1;
            missed[attempt->target] *= 1 - share * (1 - search->missed[i][count_members(spots)]);
        }
    }
    const TileSet kept = plan->tiles[USE_KEPT];
    double worth = -search->scale * (weights_of(options)->sowing_cost * plan->sown +
                                     CLUTTER_COST * count_members((kept & search->clutter) |
                                                                  (~kept & search->lasting)));
    for (BitSet rest = search->targets; rest;) {
        const Plant target = take_member(&rest);
        worth += options->view->worth[target] * (1 - missed[target]);
    }
    const TileSet hurrying = options->hurried & growing(options, plan, PLANT_ELDERWORT);
    return hurrying ? worth + options->hurry_worth *
                                  (count_members(hurrying) + count_members(hurrying & kept)) / 2
                    : worth;
}

// Safe are spots that are walled in, that need the mold, or that are used only after a weeding.
static bool minds_overgrowth(const Attempt *attempt) {
    BitSet parents = 0;
    for (int i = 0; i < attempt->parent_count; i++) {
        parents |= bit_of(attempt->parents[i].plant);
    }
    return !(parents & RAMPANT) && attempt->parents[0].needed < 8 && attempt->gaps == 1;
}

static void search_start(Search *search, const TileOptions *options) {
    const Attempts *attempts = &options->attempts;
    *search =
        (Search){options, .scale = attempts->count ? attempts->all[0].score : options->hurry_worth};
    for (int i = 0; i < attempts->count; i++) {
        const Attempt *attempt = &attempts->all[i];
        const double each = exp(-attempt->per_spot);
        const double share =
            share_of_one_gap(options->view->ageing, attempt->gaps) *
            (options->view->of[attempt->target] ? weights_of(options)->spare_share : 1);
        double none = 1;
        for (int spots = 0; spots <= PLOT_TILES; spots++) {
            search->missed[i][spots] = 1 - (1 - none) * share;
            none *= each;
        }
        search->if_overgrown[i] =
            minds_overgrowth(attempt)
                ? 1 - attempt->late_share * (1 - weights_of(options)->overgrown_share)
                : 1;
        search->targets |= bit_of(attempt->target);
    }
    for (int i = 0; i < options->awaited_count; i++) {
        search->targets |= bit_of(options->awaited[i].plant);
    }
    for (BitSet rest = options->view->seeds; rest;) {
        const Plant plant = take_member(&rest);
        if (PLANTS[plant].immortal) {
            search->lasting |= options->view->of[plant];
        } else {
            search->clutter |= options->view->of[plant];
        }
    }
    for (TileSet rest = options->open & ~options->fixed; rest;) {
        search->free_tiles[search->free_count] = take_member(&rest);
        search->free_count++;
    }
}

static void count_sowing(const TileOptions *options, TilePlan *plan, int use, int sign) {
    if (use >= USE_FIRST_SOWN) {
        const Plant plant = (use - USE_FIRST_SOWN) / 2;
        plan->sown += sign;
        plan->price += use == use_of(plant, PARENT_SOWN_NOW) ? sign * options->prices[plant] : 0;
    }
}

static void set_use(const TileOptions *options, TilePlan *plan, int tile, int use) {
    count_sowing(options, plan, plan->use[tile], -1);
    count_sowing(options, plan, use, 1);
    plan->tiles[plan->use[tile]] &= ~bit_of(tile);
    plan->tiles[use] |= bit_of(tile);
    plan->use[tile] = (uint8_t)use;
}

// One step of the search, with what it takes to undo it.
typedef struct {
    const TileOptions *options;
    TilePlan *plan;
    QuickRandom *random;
    TileSet changed;
    uint8_t was[BOARD_TILES];
} Step;

static void change(Step *step, int tile, int use) {
    const bool can_be = use != USE_KEPT || has_bit(step->options->planted, tile);
    if (can_be && !has_bit(step->options->fixed | step->changed, tile) &&
        step->plan->use[tile] != use) {
        step->changed |= bit_of(tile);
        step->was[tile] = step->plan->use[tile];
        set_use(step->options, step->plan, tile, use);
    }
}

static int any_of(TileSet tiles, QuickRandom *random) {
    for (int skip = quick_random_below(random, count_members(tiles)); skip > 0; skip--) {
        tiles &= tiles - 1;
    }
    return take_member(&tiles);
}

static int use_for(const ParentSource *source, int tile) {
    return has_bit(source->standing, tile) || source->time == PARENT_STANDING
               ? USE_KEPT
               : use_of(source->plant, source->time);
}

// No single change earns anything from a recipe of eight parents, so this makes a whole spot.
static void make_spot(Step *step, const Attempt *attempt, int spot) {
    change(step, spot, USE_BARE);
    TileSet free = tiles_around(spot) & step->options->open & ~step->options->fixed;
    for (int i = 0; i < attempt->parent_count; i++) {
        free &= ~parents_from(step->plan, &attempt->parents[i]);
    }
    for (int i = 0; i < attempt->parent_count; i++) {
        const ParentSource *source = &attempt->parents[i];
        int count = count_members(tiles_around(spot) & parents_from(step->plan, source));
        for (; count < source->needed && free; count++) {
            const int tile =
                any_of(free & source->standing ? free & source->standing : free, step->random);
            change(step, tile, use_for(source, tile));
            free &= ~bit_of(tile);
        }
    }
}

static void take_step(const Search *search, Step *step) {
    const TileOptions *options = search->options;
    const int tile = search->free_tiles[quick_random_below(step->random, search->free_count)];
    const uint64_t bits = quick_random_bits(step->random);
    const int kind = (int)(bits & 7);
    const Attempt *attempt =
        &options->attempts.all[(bits >> 32) * (uint64_t)options->attempts.count >> 32];
    if (kind == 0 || (options->attempts.count == 0 && kind > 1)) {
        change(step, tile, step->plan->use[tile] == USE_BARE ? USE_KEPT : USE_BARE);
    } else if (kind == 1 && has_bit(options->hurried, tile)) {
        change(step, tile,
               has_bit(options->view->of[PLANT_ELDERWORT], tile)
                   ? USE_KEPT
                   : use_of(PLANT_ELDERWORT, PARENT_SOWN_NOW));
    } else if (kind <= 2) {
        change(step, tile, USE_BARE);
    } else if (kind <= 4) {
        const int other = any_of(tiles_around(tile) & options->open, step->random);
        const int use = step->plan->use[tile];
        change(step, tile, step->plan->use[other]);
        change(step, other, use);
    } else if (kind == 5 && attempt->parent_count > 0) {
        change(step, tile,
               use_for(&attempt->parents[(int)(bits >> 3 & 1) % attempt->parent_count], tile));
    } else {
        make_spot(step, attempt, tile);
    }
}

static void judge_step(const Search *search, Step *step, double heat) {
    TilePlan *plan = step->plan;
    if (!step->changed) {
        return;
    }
    const double worth =
        plan->price <= search->options->budget ? worth_of(search, plan) : -INFINITY;
    const double loss = plan->worth - worth;
    if (loss <= 0 || (loss < 8 * heat && quick_random_draw(step->random) < exp(-loss / heat))) {
        plan->worth = worth;
        return;
    }
    while (step->changed) {
        const int tile = take_member(&step->changed);
        set_use(search->options, plan, tile, step->was[tile]);
    }
}

TilePlan tile_plan_as_it_stands(const TileOptions *options) {
    TilePlan plan = {.tiles = {options->open & ~options->planted, options->planted}};
    for (TileSet rest = options->planted; rest;) {
        plan.use[take_member(&rest)] = USE_KEPT;
    }
    Search search;
    search_start(&search, options);
    plan.worth = worth_of(&search, &plan);
    return plan;
}

TilePlan tile_plan_improve(const TileOptions *options, const TilePlan *start, int steps,
                           QuickRandom *random) {
    Search search;
    search_start(&search, options);
    TilePlan best = *start;
    best.worth = worth_of(&search, &best);
    if (search.free_count == 0 || search.scale == 0) {
        return best;
    }
    TilePlan plan = best;
    Step step = {options, &plan, random, 0, {0}};
    const double cooling = pow(LAST_HEAT / FIRST_HEAT, 1.0 / steps);
    double heat = FIRST_HEAT * search.scale;
    for (int i = 0; i < steps; i++) {
        const double price = plan.price;
        step.changed = 0;
        take_step(&search, &step);
        judge_step(&search, &step, heat);
        // Prices span many powers of ten, so an undone step would leave its rounding behind.
        if (!step.changed) {
            plan.price = price;
        }
        if (plan.worth > best.worth) {
            best = plan;
        }
        heat *= cooling;
    }
    // Whatever the heat left lying about goes.
    step.plan = &best;
    for (int i = 0; i < 2 * search.free_count; i++) {
        step.changed = 0;
        change(&step, search.free_tiles[i / 2], i % 2 ? USE_KEPT : USE_BARE);
        judge_step(&search, &step, 0);
    }
    return best;
}
