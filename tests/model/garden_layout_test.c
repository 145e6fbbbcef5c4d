#include "model/garden/layout.h"
#include "model/garden/plot_odds.h"
#include "model/garden/quick_sprout.h"
#include "tests/support/check.h"

static BitSet pair(Plant a, Plant b) {
    return bit_of(a) | bit_of(b);
}

static Layout best(const Scenario *scenario, LayoutGoal goal) {
    Layout layout;
    assert_true(layout_best(scenario, &goal, NULL, &layout));
    return layout;
}

static double sprouts(const Scenario *scenario, Plant target) {
    double sum = 0;
    TileSet rest = tiles_open(scenario->farm_level) & tiles_holding(&scenario->plot, PLANT_NONE);
    while (rest) {
        const int tile = take_member(&rest);
        const Surroundings around = garden_surroundings(scenario, tile_x(tile), tile_y(tile));
        sum += quick_sprout(&around, scenario->soil, garden_passes(scenario)).of[target];
    }
    return sum;
}

// Tries every way to fill the `free` tiles, on top of what `so_far` has sown.
static void try_all(Scenario *scenario, const LayoutGoal *goal, TileSet free, Layout so_far,
                    Layout *found) {
    if (!free) {
        so_far.per_tick = sprouts(scenario, goal->target);
        const double gain = so_far.per_tick - found->per_tick;
        const bool leaner =
            goal->ties == TIES_FEWEST ? so_far.plants < found->plants : so_far.price < found->price;
        *found = gain > 1e-14 || (gain > -1e-14 && leaner) ? so_far : *found;
        return;
    }
    const int tile = take_member(&free);
    plot_put(&scenario->plot, tile, (Tile){PLANT_NONE, 0});
    try_all(scenario, goal, free, so_far, found);
    for (BitSet rest = goal->parents; rest;) {
        const Plant plant = take_member(&rest);
        Layout sown = so_far;
        sown.plants++;
        sown.price += seed_price(scenario, plant);
        plot_put(&scenario->plot, tile, tile_mature(plant, scenario->seedless));
        try_all(scenario, goal, free, sown, found);
    }
}

static Layout brute_force(Scenario scenario, LayoutGoal goal) {
    Layout found = {.per_tick = -1};
    try_all(&scenario, &goal, tiles_open(scenario.farm_level) & ~goal.pins, (Layout){.plants = 0},
            &found);
    return found;
}

static void check_against_brute_force(const Scenario *given, LayoutGoal goal) {
    Scenario fixed = *given;
    fixed.given_production = 1e9; // the brute force would price each seed with the others mature
    const Scenario *scenario = &fixed;
    const Layout layout = best(scenario, goal);
    const Layout truth = brute_force(*scenario, goal);
    assert_true(layout.optimal);
    assert_near(layout.per_tick, truth.per_tick, 1e-13);
    if (goal.ties == TIES_FEWEST) {
        assert_int_equal(layout.plants, truth.plants);
    } else {
        assert_near(layout.price, truth.price, 1e-9 * truth.price);
    }
    for (TileSet rest = goal.pins & tiles_open(scenario->farm_level); rest;) {
        const int tile = take_member(&rest);
        assert_int_equal(plot_get(&layout.plot, tile).plant, plot_get(&scenario->plot, tile).plant);
    }
}

TEST(quick_odds_are_the_engines) {
    QuickRandom random = quick_random(1, 0);
    for (int trial = 0; trial < 150; trial++) {
        const Scenario scenario = random_scenario(&random);
        PlotOdds odds;
        plot_odds(&scenario, &odds);
        for (TileSet rest = odds.empty; rest;) {
            const int tile = take_member(&rest);
            const Surroundings around = garden_surroundings(&scenario, tile_x(tile), tile_y(tile));
            const SproutChances quick =
                quick_sprout(&around, scenario.soil, garden_passes(&scenario));
            for (Plant plant = 0; plant < PLANT_COUNT; plant++) {
                assert_near(quick.of[plant], odds.of[tile][plant], 1e-14);
            }
        }
    }
}

TEST(every_recipe_matches_brute_force_on_small_plots) {
    Scenario scenario = scenario_with("auras=supreme-intellect");
    for (Plant target = 0, turn = 0; target < PLANT_COUNT; target++) {
        const Recipes recipes = recipes_of(target);
        for (int i = 0; i < recipes.count; i++, turn++) {
            scenario.farm_level = count_members(recipes.all[i].parents) < 2 ? 4 : 1 + turn % 3;
            scenario.soil = (Soil)(turn % SOIL_COUNT);
            check_against_brute_force(
                &scenario, (LayoutGoal){target, recipes.all[i].parents, 0, turn % TIES_COUNT});
        }
    }
}

TEST(pinned_plots_match_brute_force) {
    QuickRandom random = quick_random(2, 0);
    for (int trial = 0; trial < 40; trial++) {
        const Scenario scenario = random_scenario(&random);
        const Plant target = quick_random_below(&random, PLANT_COUNT);
        LayoutGoal goal = {target, recipes_of(target).all[0].parents, ALL_TILES,
                           trial % TIES_COUNT};
        const int corner =
            tile_index(quick_random_below(&random, 4), quick_random_below(&random, 5));
        goal.pins &= ~((TileSet)0x0707 << corner);
        check_against_brute_force(&scenario, goal);
    }
}

TEST(shelter_two_tiles_away_is_counted) {
    // Tidygrass keeps out the rival crumbspore, even from a corner that no spot touches.
    const Scenario scenario =
        scenario_with("farm-level=4 plot=.,.,.,.,.,./.,.,.,.,.,./.,.,.,.,doughshroom,./"
                      ".,.,.,.,doughshroom,./.,.,.,.,doughshroom,./.,.,.,.,.,.");
    const LayoutGoal goal = {PLANT_SHRIEKBULB, pair(PLANT_DOUGHSHROOM, PLANT_TIDYGRASS),
                             tiles_holding(&scenario.plot, PLANT_DOUGHSHROOM), TIES_FEWEST};
    check_against_brute_force(&scenario, goal);
    const Scenario full = scenario_with("");
    const Layout with = best(&full, (LayoutGoal){goal.target, .parents = goal.parents});
    const Layout without =
        best(&full, (LayoutGoal){goal.target, .parents = bit_of(PLANT_DOUGHSHROOM)});
    assert_true(with.optimal);
    assert_true(with.per_tick >= without.per_tick);
}

TEST(an_empty_pin_on_a_full_plot_gives_the_symmetric_answer) {
    Scenario scenario = scenario_with("soil=wood-chips");
    LayoutGoal goal = {PLANT_EVERDAISY, .parents = pair(PLANT_ELDERWORT, PLANT_TIDYGRASS)};
    const Layout free = best(&scenario, goal);
    scenario.plot = free.plot;
    TileSet empty = tiles_holding(&free.plot, PLANT_NONE);
    goal.pins = bit_of(take_member(&empty));
    const Layout pinned = best(&scenario, goal);
    assert_near(pinned.per_tick, free.per_tick, 1e-15);
    assert_int_equal(pinned.plants, free.plants);
    assert_near(sprouts(&scenario, goal.target), free.per_tick, 1e-15);
}

TEST(three_parents_are_never_called_optimal) {
    const Scenario scenario = scenario_with("farm-level=2");
    const LayoutGoal goal = {PLANT_GOLDEN_CLOVER,
                             .parents = pair(PLANT_BAKERS_WHEAT, PLANT_GILDMILLET) |
                                        bit_of(PLANT_ORDINARY_CLOVER)};
    const Layout layout = best(&scenario, goal);
    assert_false(layout.optimal);
    assert_near(layout.per_tick, brute_force(scenario, goal).per_tick, 1e-15);
}

TEST(recipes_come_best_first_and_only_from_allowed_parents) {
    const Scenario scenario = scenario_with("farm-level=5");
    Layouts layouts;
    LayoutGoal goal = {PLANT_SHRIEKBULB, .parents = ALL_PLANTS};
    assert_true(layouts_by_recipe(&scenario, &goal, NULL, &layouts));
    assert_int_equal(layouts.count, 6);
    for (int i = 1; i < layouts.count; i++) {
        assert_true(layouts.all[i - 1].per_tick >= layouts.all[i].per_tick);
    }
    goal.parents = seeds_known(&scenario);
    assert_true(layouts_by_recipe(&scenario, &goal, NULL, &layouts));
    assert_int_equal(layouts.count, 1);
    assert_int_equal(layouts.all[0].parents, bit_of(PLANT_QUEENBEET));
}

static bool refuse(void *context, double fraction) {
    return fraction < *(const double *)context;
}

TEST(a_search_can_be_cancelled_and_needs_no_garden) {
    Scenario scenario = scenario_with("");
    const LayoutGoal goal = {PLANT_CRONERICE, .parents = pair(PLANT_BAKERS_WHEAT, PLANT_THUMBCORN)};
    Layout layout;
    assert_false(layout_best(&scenario, &goal, &(Progress){refuse, &(double){0.2}}, &layout));
    scenario.farm_level = 0;
    assert_int_equal(best(&scenario, goal).plants, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quick_odds_are_the_engines),
        cmocka_unit_test(every_recipe_matches_brute_force_on_small_plots),
        cmocka_unit_test(pinned_plots_match_brute_force),
        cmocka_unit_test(shelter_two_tiles_away_is_counted),
        cmocka_unit_test(an_empty_pin_on_a_full_plot_gives_the_symmetric_answer),
        cmocka_unit_test(three_parents_are_never_called_optimal),
        cmocka_unit_test(recipes_come_best_first_and_only_from_allowed_parents),
        cmocka_unit_test(a_search_can_be_cancelled_and_needs_no_garden),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
