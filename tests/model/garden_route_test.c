#include <stdlib.h>

#include "model/gardeners/seed_route.h"
#include "tests/support/check.h"

static SeedRoute *route_from(const Scenario *scenario, int runs, int threads) {
    SeedRoute *route = seed_route_of(scenario, &(SeedRouteQuery){runs, .threads = threads}, NULL);
    assert_non_null(route);
    assert_int_equal(route->unfinished, 0);
    return route;
}

static const SeedStep *step_for(const SeedRoute *route, Plant plant) {
    int i = 0;
    while (i < route->step_count && route->steps[i].plant != plant) {
        i++;
    }
    assert_true(i < route->step_count);
    return &route->steps[i];
}

TEST(recipes_link_every_plant_to_wheat) {
    BitSet known = bit_of(PLANT_BAKERS_WHEAT);
    for (int round = 0; round < PLANT_COUNT; round++) {
        for (Plant plant = 0; plant < PLANT_COUNT; plant++) {
            known |= plant_within_reach(plant, seeds_sowable(known)) ? bit_of(plant) : 0;
        }
    }
    assert_int_equal(known, ALL_PLANTS);
    assert_int_equal(plant_opens(PLANT_MEDDLEWEED),
                     bit_of(PLANT_BROWN_MOLD) | bit_of(PLANT_CRUMBSPORE));
    assert_int_equal(recipes_of(PLANT_WARDLICHEN).count, 3);
    assert_int_equal(plants_descending_from(bit_of(PLANT_JUICY_QUEENBEET)),
                     bit_of(PLANT_MEDDLEWEED));
}

TEST(wheat_alone_reaches_every_seed_in_under_4000_ticks) {
    const Scenario bakery = scenario_with("auras=none seedless=off");
    const Scenario fresh = garden_fresh_start(&bakery);
    SeedRoute *route = route_from(&fresh, 41, 0);
    assert_int_equal(route->step_count, PLANT_COUNT - 1);
    // A juicy queenbeet alone needs some 900 ticks, even ringed with elderwort.
    assert_in_range(route->median.ticks, 1100, 3999);
    assert_true(route->slow.ticks > route->median.ticks);
    assert_true(route->median.hours > route->median.ticks * 3 / 60.0);
    assert_true(route->median.hours < route->median.ticks * 5 / 60.0);
    for (const SeedStep *step = route->steps; step < route->steps + route->step_count; step++) {
        assert_true(step->unlock_tick > step->start_tick);
    }
    assert_int_equal(step_for(route, PLANT_BROWN_MOLD)->method.recipe.kind, RECIPE_UPROOT);
    assert_true(step_for(route, PLANT_THUMBCORN)->by_product > 0.8);
    assert_int_equal(step_for(route, PLANT_DUKETATER)->comes_with, PLANT_JUICY_QUEENBEET);
    free(route);
}

static void keep_the_first_guess(void *guess, const void *so_far) {
    if (((const SeedRoute *)so_far)->runs == 0) {
        *(SeedRoute *)guess = *(const SeedRoute *)so_far;
    }
}

TEST(the_first_guess_has_every_seed_after_its_parents_and_is_near_the_plays) {
    const Scenario bakery = scenario_with("auras=none seedless=off");
    const Scenario fresh = garden_fresh_start(&bakery);
    SeedRoute *guess = allocate(1, sizeof *guess);
    SeedRoute *route = seed_route_of(
        &fresh, &(SeedRouteQuery){.runs = 40, .show = keep_the_first_guess, .context = guess},
        NULL);
    assert_int_equal(guess->step_count, route->step_count);
    assert_near(guess->median.hours / route->median.hours, 1, 0.35);
    assert_near(step_for(guess, PLANT_JUICY_QUEENBEET)->start_hours,
                step_for(guess, PLANT_QUEENBEET)->unlock_hours, 1e-9);
    free(route);
    free(guess);
}

// Whatever else is under way, the juicy queenbeet is begun as soon as its parent is known.
TEST(the_main_job_gives_way_to_a_more_urgent_seed) {
    const Scenario bakery = scenario_with("auras=none seedless=off");
    const Scenario fresh = garden_fresh_start(&bakery);
    SeedRoute *route = route_from(&fresh, 40, 0);
    assert_int_equal(step_for(route, PLANT_JUICY_QUEENBEET)->start_tick,
                     step_for(route, PLANT_QUEENBEET)->unlock_tick);
    free(route);
}

TEST(a_quick_recipe_uses_the_tiles_that_the_queenbeets_leave) {
    Scenario scenario = scenario_with("plot=empty");
    scenario.seeds = ALL_PLANTS & ~bit_of(PLANT_JUICY_QUEENBEET) & ~bit_of(PLANT_CHOCOROOT);
    SeedRoute *route = route_from(&scenario, 21, 1);
    const SeedStep *step = step_for(route, PLANT_CHOCOROOT);
    assert_in_range(step->unlock_tick, 1, 60); // before the first queenbeets are ripe
    assert_int_equal(route->steps[0].plant, PLANT_JUICY_QUEENBEET);
    assert_true(step->by_product < 0.5);
    free(route);
}

TEST(a_small_plot_names_what_it_cannot_grow_on_any_number_of_threads) {
    const Scenario scenario = scenario_with("farm-level=2 seeds=none plot=empty");
    SeedRoute *one = route_from(&scenario, 9, 1);
    SeedRoute *three = route_from(&scenario, 9, 3);
    assert_int_equal(one->unreachable, bit_of(PLANT_JUICY_QUEENBEET) | bit_of(PLANT_EVERDAISY));
    assert_int_equal(one->median.ticks, three->median.ticks);
    assert_int_equal(one->slow.ticks, three->slow.ticks);
    free(one);
    free(three);
}

TEST(a_plant_already_growing_is_kept) {
    Scenario scenario = scenario_with("plot=empty");
    scenario.seeds = ALL_PLANTS & ~bit_of(PLANT_JUICY_QUEENBEET);
    scenario.plot.at[1][1] = (Tile){PLANT_JUICY_QUEENBEET, 78};
    SeedRoute *route = route_from(&scenario, 21, 0);
    assert_int_equal(route->step_count, 1);
    assert_true(route->steps[0].growing);
    assert_in_range(route->median.ticks, 10, 130);
    assert_int_equal(route->steps[0].work_ticks, 0);
    free(route);
}

TEST(parents_already_mature_are_kept_and_few_farms_mean_plain_soil) {
    Scenario scenario = scenario_with("farm-level=3 soil=dirt plot=empty");
    scenario.building_counts[BUILDING_FARM] = 10;
    scenario.seeds = ALL_PLANTS & ~bit_of(PLANT_GILDMILLET);
    scenario.plot.at[3][3] = tile_mature(PLANT_CRONERICE, false);
    scenario.plot.at[3][2] = tile_mature(PLANT_THUMBCORN, false);
    SeedRoute *route = route_from(&scenario, 21, 0);
    assert_int_equal(route->steps[0].method.soil, SOIL_DIRT);
    assert_true(route->median.ticks < 60); // new cronerice would take over 70
    free(route);
}

TEST(nothing_to_do_takes_no_time) {
    Scenario scenario = scenario_with("farm-level=0");
    SeedRoute *route = route_from(&scenario, 1, 0);
    assert_int_equal(route->step_count, 0);
    assert_int_equal(route->unreachable, ALL_PLANTS & ~scenario.seeds);
    assert_int_equal(route->median.ticks, 0);
    free(route);
}

static bool cancel_within_the_first_play(void *reports, double fraction) {
    *(int *)reports += fraction > 0.003;
    return *(int *)reports < 3;
}

TEST(a_route_is_cancelled_in_the_middle_of_a_play) {
    const Scenario scenario = scenario_with("game-runs=off visit-minutes=5");
    int reports = 0;
    const SeedRouteQuery plan = {.runs = 1, .threads = 1, .now = {.ms = TEST_NOW}};
    assert_null(
        seed_route_of(&scenario, &plan, &(Progress){cancel_within_the_first_play, &reports}));
    assert_int_equal(reports, 4); // three visits, and the end of the play
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(recipes_link_every_plant_to_wheat),
        cmocka_unit_test(wheat_alone_reaches_every_seed_in_under_4000_ticks),
        cmocka_unit_test(the_first_guess_has_every_seed_after_its_parents_and_is_near_the_plays),
        cmocka_unit_test(the_main_job_gives_way_to_a_more_urgent_seed),
        cmocka_unit_test(a_quick_recipe_uses_the_tiles_that_the_queenbeets_leave),
        cmocka_unit_test(a_small_plot_names_what_it_cannot_grow_on_any_number_of_threads),
        cmocka_unit_test(a_plant_already_growing_is_kept),
        cmocka_unit_test(parents_already_mature_are_kept_and_few_farms_mean_plain_soil),
        cmocka_unit_test(nothing_to_do_takes_no_time),
        cmocka_unit_test(a_route_is_cancelled_in_the_middle_of_a_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
