// `drops`, and its line in the agenda.
#include <string.h>

#include "tests/support/agendas.h"
#include "tests/support/saves.h"
#include "ui/answers/seasons/hunts_answer.h"

TEST(what_waits_in_the_store_is_not_lacking) {
    assert_prints("drops --in-store 222-227", "You lack 2 of the 20 Easter eggs.");
    assert_prints("drops --in-store 222-227", "Lacking: Century egg, \"egg\".");
}

TEST(a_hunt_that_cannot_move_says_why_and_what_would_move_it) {
    const char *calm = "drops --bought none --phase appeased";
    assert_prints(calm, "Only wrinklers drop them");
    assert_prints(calm, "never");
    cJSON *json = json_of_command(calm);
    const cJSON *halloween = json_member(json_member(json, "seasons"), "halloween");
    assert_true(cJSON_IsNull(json_member(json_member(halloween, "hours"), "p50")));
    assert_string_equal(json_member(json_member(halloween, "best"), "phase")->valuestring,
                        "angered");
    assert_true(number_at(halloween, "best/hours/p50") < number_at(halloween, "best/hours/p90"));
    cJSON_Delete(json);
}

TEST(the_best_set_up_has_its_moves_and_owns_up_to_what_is_in_their_way) {
    assert_prints("drops", "Gives up Dragon's Curve, Radiant Appetite");
    assert_prints("drops", "Move Selebrak to the diamond slot");
    assert_prints("drops --swaps 0", "It cannot all be set up now.");
    assert_prints("drops --bought none --upgrades none --phase appeased", "buy One mind");
}

TEST(a_bought_season_that_ends_first_is_mentioned) {
    Scenario scenario = bakery_with("season=easter");
    const HuntOutlook outlook = hunt_outlook(&scenario, (HuntQuery){HUNT_EASTER, false});
    scenario.season_ends = TEST_NOW + MS_PER_DAY;
    assert_contains(hunt_headline(&scenario, &outlook).text, "buy the season again");
    scenario.season_ends += MS_PER_DAY;
    assert_null(strstr(hunt_headline(&scenario, &outlook).text, "again"));
}

TEST(the_list_of_tries_agrees_with_its_own_median) {
    cJSON *json = json_of_command("drops --bought 143-147");
    const cJSON *christmas = json_member(json_member(json, "seasons"), "christmas");
    const int median = (int)number_at(christmas, "tries/p50");
    assert_near(number_at(christmas, "done_by_try/0"), 0, 1e-15);
    assert_near(number_at(christmas, "done_by_try/1"), 2 * pow(0.2 / 7, 2), 1e-15);
    assert_true(number_at(christmas, label_of("done_by_try/%d", median - 1).text) >= 0.5);
    assert_true(number_at(christmas, label_of("done_by_try/%d", median - 2).text) < 0.5);
    assert_near(number_at(christmas, "sources/reindeer/new"), 0.2 * 2 / 7, 1e-15);
    cJSON_Delete(json);
}

TEST(the_explanation_follows_the_version_and_the_season) {
    assert_prints("drops --explain --auras mind-over-matter", "power 1.25");
    assert_prints("drops --explain --auras mind-over-matter --rules 2.052", "1.25  72.00%");
    assert_prints("drops --explain --season christmas --bought none", "The drop from one reindeer");
}

TEST(the_agenda_has_one_line_in_season_and_pops_no_wrinkler_for_eggs_unasked) {
    static const char *const cases[][3] = {
        {"season=easter", "", "Click golden cookies for the 8 eggs that you lack: an even chance"},
        {"season=easter", "--lasting-changes", "Click golden cookies and pop wrinklers for the 8"},
        {"season=halloween bought=135-140", "", "Pop wrinklers for the 1 cookie that you lack"},
        {"season=christmas bought=none", "", "Your best set-up makes that"},
        {"season=christmas", "", NULL},
        {"season=fools", "", NULL},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Scenario scenario = bakery_with(cases[i][0]);
        scenario_change(&scenario, "lumps=off tower-level=0 farm-level=0");
        scenario.season_ends = TEST_NOW + MS_PER_HOUR;
        cJSON *agenda = agenda_for(&scenario, cases[i][1]);
        if (cases[i][2]) {
            assert_contains(text_of(line_called(agenda, "season-drops")), cases[i][2]);
        } else {
            assert_null(find_line(agenda, "season-drops"));
        }
        cJSON_Delete(agenda);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_waits_in_the_store_is_not_lacking),
        cmocka_unit_test(a_hunt_that_cannot_move_says_why_and_what_would_move_it),
        cmocka_unit_test(the_best_set_up_has_its_moves_and_owns_up_to_what_is_in_their_way),
        cmocka_unit_test(a_bought_season_that_ends_first_is_mentioned),
        cmocka_unit_test(the_list_of_tries_agrees_with_its_own_median),
        cmocka_unit_test(the_explanation_follows_the_version_and_the_season),
        cmocka_unit_test(the_agenda_has_one_line_in_season_and_pops_no_wrinkler_for_eggs_unasked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
