#include "model/garden/layout.h"

#include <math.h>
#include <stdlib.h>

#include "model/base/progress_part.h"
#include "model/garden/layout_anneal.h"
#include "model/garden/layout_proof.h"
#include "model/garden/plot_odds.h"

static const Name TIES[TIES_COUNT] = {{"fewest", "Fewest plants"}, {"cheapest", "Cheapest seeds"}};
const Vocabulary TIES_WORDS = VOCABULARY(TIES);

// The figure comes from the pool engine, not from the search's own tables.
static Layout layout_of(const Scenario *scenario, const LayoutGoal *goal, const Plot *plot,
                        bool optimal) {
    Scenario planted = *scenario;
    planted.plot = *plot;
    Layout layout = {.plot = *plot,
                     .parents = goal->parents,
                     .per_tick = plot_sprouts(&planted, goal->target),
                     .optimal = optimal,
                     .plants = 0,
                     .price = 0};
    const TileSet sown =
        tiles_open(scenario->farm_level) & ~goal->pins & ~tiles_holding(plot, PLANT_NONE);
    for (TileSet rest = sown; rest; layout.plants++) {
        layout.price += seed_price(scenario, plot_get(plot, take_member(&rest)).plant);
    }
    return layout;
}

Layout layout_weed_bed(const Scenario *scenario, TileSet pins) {
    Layout layout = {.plot = layout_pinned_plot(scenario, pins),
                     .parents = bit_of(PLANT_MEDDLEWEED),
                     .optimal = false};
    for (TileSet rest = tiles_open(scenario->farm_level) & ~pins; rest; layout.plants++) {
        plot_put(&layout.plot, take_member(&rest),
                 tile_mature(PLANT_MEDDLEWEED, scenario->seedless));
        layout.price += seed_price(scenario, PLANT_MEDDLEWEED);
    }
    return layout;
}

static bool prove(const Scenario *scenario, const LayoutGoal *goal, const Progress *progress,
                  Layout *layout) {
    Board *board = board_of(scenario, goal);
    int rows[PLOT_SIDE];
    const SearchEnd end = board_solve(board, progress, rows);
    Plot plot = layout_pinned_plot(scenario, goal->pins);
    for (int y = 0; y < board->height; y++) {
        for (int x = 0; x < board->width; x++) {
            const int symbol = board->rows[rows[y]].symbols[x];
            if (symbol) {
                plot.at[board->open.y0 + y][board->open.x0 + x] =
                    tile_mature(board->plants[symbol], scenario->seedless);
            }
        }
    }
    free(board);
    *layout = layout_of(scenario, goal, &plot, end == SEARCH_PROVED);
    return end != SEARCH_CANCELLED;
}

// Starts from the best single recipe, so that more parents never give a worse answer than it.
static bool improve(const Scenario *scenario, const LayoutGoal *goal, const Progress *progress,
                    Layout *layout) {
    Layouts starts;
    if (!layouts_by_recipe(scenario, goal, PROGRESS_PART(progress, 0, 0.3), &starts)) {
        return false;
    }
    Plot plot = starts.count ? starts.all[0].plot : layout_pinned_plot(scenario, goal->pins);
    const bool finished = layout_anneal(scenario, goal, PROGRESS_PART(progress, 0.3, 1), &plot);
    *layout = layout_of(scenario, goal, &plot, false);
    return finished;
}

bool layout_best(const Scenario *scenario, const LayoutGoal *goal, const Progress *progress,
                 Layout *layout) {
    return count_members(goal->parents) < SYMBOLS_MAX ? prove(scenario, goal, progress, layout)
                                                      : improve(scenario, goal, progress, layout);
}

static bool is_better(const Layout *a, const Layout *b, TieBreak ties) {
    if (fabs(a->per_tick - b->per_tick) > 1e-12 * a->per_tick) {
        return a->per_tick > b->per_tick;
    }
    return ties == TIES_FEWEST && a->plants != b->plants ? a->plants < b->plants
                                                         : a->price < b->price;
}

static void insert_in_order(Layouts *layouts, const Layout *layout, TieBreak ties) {
    int at = layouts->count;
    layouts->count++;
    for (; at > 0 && is_better(layout, &layouts->all[at - 1], ties); at--) {
        layouts->all[at] = layouts->all[at - 1];
    }
    layouts->all[at] = *layout;
}

static bool has_parents(const Layouts *layouts, BitSet parents) {
    bool found = false;
    for (int i = 0; i < layouts->count; i++) {
        found = found || layouts->all[i].parents == parents;
    }
    return found;
}

bool layouts_by_recipe(const Scenario *scenario, const LayoutGoal *goal, const Progress *progress,
                       Layouts *layouts) {
    const Recipes recipes = recipes_of(goal->target);
    layouts->count = 0;
    for (int i = 0; i < recipes.count; i++) {
        LayoutGoal one = *goal;
        one.parents = recipes.all[i].parents;
        if (recipes.all[i].kind == RECIPE_UPROOT || one.parents & ~goal->parents ||
            has_parents(layouts, one.parents)) {
            continue;
        }
        const double share = 1.0 / recipes.count;
        Layout layout;
        if (!prove(scenario, &one, PROGRESS_PART(progress, i * share, (i + 1) * share), &layout)) {
            return false;
        }
        insert_in_order(layouts, &layout, goal->ties);
    }
    return true;
}
