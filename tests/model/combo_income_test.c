// What a combo's buffs add, against sums made by hand.
#include "model/fate/combo_income.h"
#include "tests/support/check.h"

// A click pays the usual 15% of production. Frenzy lasts 77 s and Click frenzy 13 s.
static double income_of(ComboPlayer player, Effect first, Effect second) {
    const Scenario scenario =
        scenario_with("production=1000 upgrades=none auras=none pantheon=none plot=empty");
    MadeMove moves[] = {{.move = move_click(first)}, {.move = move_click(second)}};
    const GrimoireState grimoire = grimoire_state_of(&scenario, TEST_NOW);
    return combo_income(&grimoire, &(Script){.moves = moves, .count = 2}, player);
}

TEST(a_buff_pays_what_it_adds_for_as_long_as_it_lasts) {
    assert_near(income_of((ComboPlayer){0, 0, 0}, EFFECT_FRENZY, EFFECT_LUCKY), 6000 * 77, 1e-6);
    assert_near(income_of((ComboPlayer){0, 5, 0}, EFFECT_FRENZY, EFFECT_CLICK_FRENZY),
                6 * (1000 + 750) * 77 + 7 * 750 * 776 * 13, 1e-6);
}

TEST(time_runs_between_the_clicks) {
    assert_near(income_of((ComboPlayer){0, 1, 2}, EFFECT_CLICK_FRENZY, EFFECT_FRENZY),
                6 * (1000 + 150) * 77 + 7 * 150 * 776 * 11, 1e-6);
}

TEST(the_same_buff_twice_lasts_twice_as_long) {
    assert_near(income_of((ComboPlayer){0, 0, 2}, EFFECT_FRENZY, EFFECT_FRENZY), 6000 * 152, 1e-6);
}

TEST(a_buff_that_is_held_multiplies_the_gain_and_is_no_part_of_it) {
    const ComboPlayer player = {bit_of(EFFECT_FRENZY), 1, 0};
    assert_near(income_of(player, EFFECT_LUCKY, EFFECT_CLICK_FRENZY), 7 * 150 * 776 * 13, 1e-6);
    assert_near(income_of(player, EFFECT_LUCKY, EFFECT_ELDER_FRENZY), 7 * (1000 + 150) * 665 * 6,
                1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_buff_pays_what_it_adds_for_as_long_as_it_lasts),
        cmocka_unit_test(time_runs_between_the_clicks),
        cmocka_unit_test(the_same_buff_twice_lasts_twice_as_long),
        cmocka_unit_test(a_buff_that_is_held_multiplies_the_gain_and_is_no_part_of_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
