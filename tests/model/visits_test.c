#include "model/bakery/visits.h"
#include "tests/support/check.h"

#define HOURS(hours) ((int64_t)((hours)*MS_PER_HOUR))

static const LocalTime AT_15 = {TEST_NOW, 0, 0};

TEST(times_are_sorted_and_bad_ones_are_named) {
    Scenario scenario = scenario_with("visits=18:30,8,24:00,08:00");
    char text[64];
    visit_times_format(&scenario.visits, ",", text, sizeof text);
    assert_string_equal(text, "00:00,08:00,18:30");
    Problem problem;
    assert_false(settings_set(&scenario, "visits", "08:00,24:30", &problem));
    assert_contains(problem.message, "'24:30' is no time of day");
    assert_int_equal(scenario.visits.count, 3);
}

TEST(the_next_visit_follows_the_local_clock_past_midnight) {
    const Scenario scenario = scenario_with("visits=08:00,15:00,15:20");
    assert_int_equal(visit_after(&scenario, AT_15), TEST_NOW + HOURS(1) / 3);
    assert_int_equal(visit_at_or_before(&scenario, AT_15), TEST_NOW);
    const LocalTime at_17 = {TEST_NOW, 2 * 3600, 0};
    assert_int_equal(visit_after(&scenario, at_17), TEST_NOW + HOURS(15));
    const LocalTime at_07 = {TEST_NOW, -8 * 3600, 0};
    assert_int_equal(visit_at_or_before(&scenario, at_07), TEST_NOW - HOURS(47) / 3);
    assert_int_equal(visit_index(&scenario, AT_15), 1);
}

TEST(a_player_who_is_a_little_early_is_on_this_visit) {
    const Scenario scenario = scenario_with("visits=08:00,15:10");
    assert_int_equal(visit_after_this(&scenario, AT_15), TEST_NOW + HOURS(17));
}

TEST(a_closed_game_runs_only_during_visits) {
    Scenario scenario = scenario_with("visits=08:00,18:00 game-runs=off visit-minutes=60");
    assert_near(time_after_running(&scenario, AT_15, HOURS(0.5)), TEST_NOW + HOURS(0.5), 0);
    assert_near(time_after_running(&scenario, AT_15, HOURS(1.5)), TEST_NOW + HOURS(3.5), 0);
    assert_near(time_after_running(&scenario, AT_15, HOURS(22.5)), TEST_NOW + HOURS(257.5), 0);
    scenario.game_runs = true;
    assert_near(time_after_running(&scenario, AT_15, HOURS(22.5)), TEST_NOW + HOURS(22.5), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(times_are_sorted_and_bad_ones_are_named),
        cmocka_unit_test(the_next_visit_follows_the_local_clock_past_midnight),
        cmocka_unit_test(a_player_who_is_a_little_early_is_on_this_visit),
        cmocka_unit_test(a_closed_game_runs_only_during_visits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
