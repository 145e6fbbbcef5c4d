// What goes with the last grandma, in the replay and in a lump plan's words.
#include <string.h>

#include "tests/support/command.h"
#include "tests/support/saves.h"
#include "ui/answers/moves/move_words.h"

static Playthrough game_with(const char *settings) {
    const Scenario scenario = bakery_with(settings);
    return playthrough_start(&scenario, TEST_NOW, PACE_CALM);
}

TEST(only_the_last_grandma_pops_the_wrinklers_and_ends_the_pledge) {
    Playthrough game = game_with("wrinklers=7 phase=appeased pledge-ends=1748963800000");
    const MadeMove all_but_one = playthrough_make(&game, move_set_count(BUILDING_GRANDMA, 1));
    assert_null(strstr(made_move_remarks(&all_but_one).text, "wrinkler"));
    assert_int_equal(game.scenario.wrinklers, 7);
    assert_true(scenario_is_pledged(&game.scenario, TEST_NOW));

    const MadeMove last = playthrough_make(&game, move_set_count(BUILDING_GRANDMA, 0));
    assert_contains(made_move_remarks(&last).text, "pops all the wrinklers (7)");
    assert_int_equal(game.scenario.wrinklers, 0);
    assert_false(scenario_is_pledged(&game.scenario, TEST_NOW));
}

TEST(sacrificing_her_for_an_aura_does_the_same) {
    const Scenario scenario =
        scenario_with("wrinklers=2 building-counts=5,1 grandmas=1 towers=0 buildings=6 auras=none");
    Playthrough game = playthrough_start(&scenario, TEST_NOW, PACE_CALM);
    const MadeMove made = playthrough_make(&game, move_set_aura(0, AURA_DRAGONS_CURVE));
    assert_int_equal(made.wrinklers_popped, 2);
    assert_int_equal(game.scenario.wrinklers, 0);
}

// The row of the first plan that leaves no grandma, counted from 1.
static int row_without_grandmas(const char *plan) {
    cJSON *json = json_of_command(plan);
    int row = 1;
    while (number_at(json, label_of("plans/%d/setup/grandmas", row - 1).text) > 0) {
        row++;
    }
    cJSON_Delete(json);
    return row;
}

TEST(a_plan_that_sells_every_grandma_says_so) {
    const Label plan = label_of("lump plan --now %lld --wrinklers 9 --limit 0 --rank best "
                                "--want normal,bifurcated,meaty --keep-auras require",
                                (long long)TEST_NOW);
    const Run run = run_command("%s --row %d", plan.text, row_without_grandmas(plan.text));
    assert_contains(run.out, "wrinklers (9)");
    run_free(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_last_grandma_pops_the_wrinklers_and_ends_the_pledge),
        cmocka_unit_test(sacrificing_her_for_an_aura_does_the_same),
        cmocka_unit_test(a_plan_that_sells_every_grandma_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
