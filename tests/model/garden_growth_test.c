#include <stdlib.h>

#include "model/bakery/influence.h"
#include "model/garden/growth.h"
#include "model/garden/simulator.h"
#include "tests/support/check.h"

enum { RUNS = 1500 };

// The plant at 2,2 has a mature elderwort beside it, whose influence never changes.
static void check_against_simulator(Scenario scenario, Tile tile) {
    scenario.plot = plot_empty();
    scenario.plot.at[2][2] = tile;
    scenario.plot.at[3][3] = tile_mature(PLANT_ELDERWORT, scenario.seedless);
    Growth *growth = growth_of(&scenario, tile, garden_influence(&scenario).at[2][2].ageing);
    const int end = max_int(growth->mature.length, growth->death.length);
    double *mature = allocate((size_t)end, sizeof *mature);
    Simulator *simulator = simulator_of(&scenario);
    const Garden start = garden_start(simulator);
    for (int run = 0; run < RUNS; run++) {
        Garden garden = start;
        garden.random = quick_random(1, (uint64_t)run);
        for (int tick = 0; tick < end && has_bit(garden.planted, tile_index(2, 2)); tick++) {
            mature[tick] += has_bit(garden.mature, tile_index(2, 2));
            garden_tick(simulator, &garden, false);
            for (TileSet rest = garden.sprouted; rest;) {
                garden_harvest(simulator, &garden, take_member(&rest));
            }
        }
    }
    for (int tick = 0; tick < end; tick++) {
        const double exact = growth_mature_at(growth, tick);
        assert_near(mature[tick] / RUNS, exact, 5 * sqrt(exact * (1 - exact) / RUNS) + 3.0 / RUNS);
    }
    free(simulator);
    free(mature);
    free(growth);
}

TEST(exact_growth_agrees_with_the_simulator) {
    const Scenario plain = scenario_with("farm-level=1 soil=dirt auras=none seedless=off");
    const Scenario boosted =
        scenario_with("farm-level=1 soil=clay auras=supreme-intellect seedless=on");
    for (Plant plant = 0; plant < PLANT_COUNT; plant++) {
        check_against_simulator(plant % 2 ? plain : boosted, (Tile){plant, plant % 4 * 7});
    }
}

TEST(the_mean_is_the_mean_of_the_distribution) {
    const Scenario scenario = scenario_with("");
    for (Plant plant = 0; plant < PLANT_COUNT; plant++) {
        Growth *growth = growth_of(&scenario, (Tile){plant, 0}, 1);
        double mean = 0;
        for (int tick = 0; tick < growth->mature.length; tick++) {
            mean += 1 - wait_chance_by(&growth->mature, tick);
        }
        assert_near(mean, growth->mature.mean, 1e-9);
        assert_int_equal(growth->death.never, PLANTS[plant].immortal);
        free(growth);
    }
}

TEST(a_steady_plant_is_certain_and_an_old_one_dies_next_tick) {
    const Scenario scenario = scenario_with("auras=none seedless=off");
    Growth *young = growth_of(&scenario, (Tile){PLANT_CHOCOROOT, 0}, 1);
    Growth *old = growth_of(&scenario, (Tile){PLANT_DROWSYFERN, 100}, 1);
    assert_int_equal(wait_summary(&young->mature).early, 7);
    assert_int_equal(wait_summary(&young->mature).late, 7);
    assert_int_equal(wait_quantile(&young->death, 1), 25);
    assert_int_equal(wait_quantile(&old->mature, 1), 0);
    assert_int_equal(wait_quantile(&old->death, 0.01), 1);
    free(young);
    free(old);
}

TEST(a_wait_past_the_horizon_keeps_its_mean) {
    const Scenario scenario = scenario_with("auras=none seedless=off");
    Growth *growth = growth_of(&scenario, (Tile){PLANT_JUICY_QUEENBEET, 0}, 1.0 / 256);
    assert_near(growth->mature.mean, 85 / 0.08 * 256, 1e-3);
    assert_int_equal(wait_summary(&growth->mature).median, WAIT_UNKNOWN);
    free(growth);
}

TEST(visits_come_soonest_first_and_count_the_neighbours) {
    const Scenario scenario = scenario_with(
        "farm-level=2 auras=none seedless=off plot=duketater,.,.,.,.,./.,.,.,.,.,./"
        ".,.,chocoroot:0,.,chocoroot:0,./.,.,ichorpuff,.,.,./.,.,.,.,.,./.,.,.,.,.,.");
    PlantLife lives[PLOT_TILES];
    assert_int_equal(plant_lives(&scenario, lives), 3);
    assert_int_equal(lives[0].best_tick, 0);
    assert_int_equal(lives[1].x, 4);
    assert_int_equal(lives[1].best_tick, 7);
    assert_int_equal(lives[2].best_tick, 13);
}

TEST(the_faster_parent_waits_for_the_slower) {
    const Scenario scenario = scenario_with("auras=none seedless=off");
    // Both are mature for ticks 7 to 24.
    const Stagger twins = growth_stagger(&scenario, PLANT_CHOCOROOT, PLANT_WHITE_CHOCOROOT);
    assert_int_equal(twins.delay, 0);
    assert_near(twins.together, 18, 1e-9);
    const Stagger apart = growth_stagger(&scenario, PLANT_CHOCOROOT, PLANT_ELDERWORT);
    assert_int_equal(apart.faster, PLANT_CHOCOROOT);
    assert_in_range(apart.delay, 164, 200);
    assert_near(apart.together, 18, 0.02);
    assert_near(apart.with_no_delay, 0, 1e-9);
    assert_int_equal(growth_stagger(&scenario, PLANT_ELDERWORT, PLANT_DROWSYFERN).delay, 0);
    assert_true(growth_stagger(&scenario, PLANT_ELDERWORT, PLANT_EVERDAISY).forever);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exact_growth_agrees_with_the_simulator),
        cmocka_unit_test(the_mean_is_the_mean_of_the_distribution),
        cmocka_unit_test(a_steady_plant_is_certain_and_an_old_one_dies_next_tick),
        cmocka_unit_test(a_wait_past_the_horizon_keeps_its_mean),
        cmocka_unit_test(visits_come_soonest_first_and_count_the_neighbours),
        cmocka_unit_test(the_faster_parent_waits_for_the_slower),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
