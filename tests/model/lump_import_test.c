// Which plans for a lump are simple enough for the agenda, and how they are weighed.
#include "model/lumps/at_visits/lump_import.h"
#include "tests/support/saves.h"

// The plan changes nothing but the phase, and the bank cannot end the pledge with a covenant.
static bool may_await_anger(int64_t pledge_minutes) {
    Scenario scenario =
        bakery_with("phase=appeased bank=1e12 visits=14:00 auras=none pantheon=none");
    scenario.pledge_ends = TEST_NOW + pledge_minutes * MS_PER_MINUTE;
    const ImportStart start = {playthrough_start(&scenario, TEST_NOW, 0),
                               {.ms = TEST_NOW},
                               usual_set_up_of(&scenario),
                               .is_the_save = false};
    LumpPlan plan = {.pace = {.shortening = scenario.grandmas},
                     .harvests = 1,
                     .setup = lump_means(&scenario).current,
                     .phases = bit_of(PHASE_ANGERED)};
    plan.setup.phase = PHASE_ANGERED;
    plan.born = lump_born(scenario.lump_time, scenario.discrepancy, plan.harvests,
                          lump_pace_fall(&scenario, plan.pace));
    return lump_import(&start, &plan, NULL).is_simple;
}

TEST(a_pledge_is_waited_for_only_when_it_is_about_to_end) {
    assert_true(may_await_anger(4));
    assert_false(may_await_anger(40));
}

// The hours count from a midnight in UTC.
static double weight_of(int export_hour, int import_hour, int zone_hours) {
    const int64_t midnight = TEST_NOW - TEST_NOW % MS_PER_DAY;
    const LocalTime place = {.ms = TEST_NOW, .zone = zone_hours * SECONDS_PER_HOUR};
    return closure_weight(place, (Closure){midnight + (int64_t)export_hour * MS_PER_HOUR,
                                           midnight + (int64_t)import_hour * MS_PER_HOUR});
}

TEST(a_closed_game_counts_for_half_only_over_one_night_on_the_players_clock) {
    assert_near(weight_of(22, 31, 0), 0.5, 0);
    assert_near(weight_of(33, 42, 0), 1, 0);
    assert_near(weight_of(16, 37, 0), 1, 0); // a night in its middle, and most of a day around it
    assert_near(weight_of(22, 31, 9), 1, 0);
    assert_near(weight_of(33, 42, -9), 0.5, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pledge_is_waited_for_only_when_it_is_about_to_end),
        cmocka_unit_test(a_closed_game_counts_for_half_only_over_one_night_on_the_players_clock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
