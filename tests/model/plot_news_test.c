// What a plot has coming, and the tick that is due as a save loads.
#include "model/garden/plot_news.h"
#include "tests/support/check.h"

static Scenario garden_with(Tile first, Tile second) {
    Scenario scenario = scenario_with("plot=empty soil=dirt auras=none seedless=off seeds=none");
    plot_put(&scenario.plot, tile_index(0, 0), first);
    plot_put(&scenario.plot, tile_index(5, 5), second);
    return scenario;
}

// Wheat ages 7 to 9 a tick and is mature at 35. Thumbcorn ages 6 to 8, and is mature at 20.
TEST(ticks_to_ripen_and_to_die_go_by_the_mean_pace) {
    const Scenario scenario =
        garden_with((Tile){PLANT_BAKERS_WHEAT, 3}, (Tile){PLANT_THUMBCORN, 20});
    const PlotNews news = plot_news(&scenario);
    assert_near(news.ticks_to_ripen[tile_index(0, 0)], 4, 0);
    assert_near(news.ticks_to_die[tile_index(0, 0)], 13, 0);
    assert_near(news.ticks_to_ripen[tile_index(5, 5)], 0, 0);
    assert_int_equal(news.next_ripe.plant, PLANT_BAKERS_WHEAT);
    assert_int_equal(news.next_death.plant, PLANT_THUMBCORN);
    assert_near(news.next_death.ticks, 12, 0);
    assert_int_equal(news.ripe, bit_of(tile_index(5, 5)));
    assert_int_equal(news.new_seeds, news.ripe);
    assert_int_equal(news.dying, news.ripe); // twelve ticks of dirt are just an hour
}

TEST(an_overdue_tick_ages_and_kills_unless_the_garden_is_frozen) {
    Scenario running = garden_with((Tile){PLANT_BAKERS_WHEAT, 3}, (Tile){PLANT_THUMBCORN, 95});
    running.next_tick = TEST_NOW;
    Scenario frozen = running;
    frozen.frozen = true;
    assert_int_equal(make_overdue_tick(&frozen, TEST_NOW), 0);
    assert_int_equal(frozen.plot.at[0][0].age, 3);
    assert_int_equal(make_overdue_tick(&running, TEST_NOW - 1), 0);
    assert_int_equal(make_overdue_tick(&running, TEST_NOW), bit_of(tile_index(5, 5)));
    assert_int_equal(running.plot.at[0][0].age, 10);
    assert_int_equal(running.next_tick, TEST_NOW + 5 * MS_PER_MINUTE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ticks_to_ripen_and_to_die_go_by_the_mean_pace),
        cmocka_unit_test(an_overdue_tick_ages_and_kills_unless_the_garden_is_frozen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
