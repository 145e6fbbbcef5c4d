// Each effect's worth, against sums done by hand, and its colours against the rule.
#include "model/cookies/effect_worth.h"
#include "model/cookies/worth.h"
#include "tests/support/check.h"

static double worth_with(const char *changes, Effect effect) {
    Scenario scenario = scenario_with(
        "upgrades=none auras=none plot=empty phase=appeased production=1000 bank=1e6");
    scenario_change(&scenario, changes);
    return effect_worth_seconds(&scenario, effect, (Clicking){.clicks = 4, .click_share = 0.5});
}

TEST(a_buff_is_worth_what_it_adds_for_as_long_as_it_lasts) {
    assert_near(worth_with("", EFFECT_FRENZY), 6 * 77, 1e-9);
    assert_near(worth_with("", EFFECT_DRAGON_HARVEST), 14 * 60, 1e-9);
    assert_near(worth_with("", EFFECT_ELDER_FRENZY), 665 * 6, 1e-9);
    assert_near(worth_with("", EFFECT_CLOT), -0.5 * 66, 1e-9);
    assert_near(worth_with("upgrades=get-lucky", EFFECT_FRENZY), 6 * 154, 1e-9);
    assert_near(worth_with("", EFFECT_BLAB), 0, 0);
}

// Four clicks a second at half a second's production each earn two seconds a second.
TEST(a_click_buff_is_worth_the_clicks_that_it_multiplies) {
    assert_near(worth_with("", EFFECT_CLICK_FRENZY), 776 * 2 * 13, 1e-6);
    assert_near(worth_with("", EFFECT_DRAGONFLIGHT), 1110 * 2 * 10, 1e-6);
    assert_near(worth_with("", EFFECT_CURSED_FINGER), 40 * 10 - 10 - 2 * 10, 1e-6);
}

TEST(a_payout_is_its_cookies_over_production) {
    assert_near(worth_with("", EFFECT_LUCKY), 150.013, 1e-9);
    assert_near(worth_with("bank=1e9", EFFECT_LUCKY), 900.013, 1e-9);
    assert_near(worth_with("", EFFECT_RUIN), -50.013, 1e-9);
    assert_near(worth_with("production=0", EFFECT_LUCKY), 0, 0);
    assert_near(worth_with("", EFFECT_STORM), 7 * 15 * 4 * 60, 1e-6); // 1 to 7 minutes a drop
    assert_near(worth_with("bank=2000", EFFECT_CHAIN), (7 + 77 * 0.99 + 777 * 0.99 * 0.99) / 1000,
                1e-3);
}

TEST(a_wrath_special_divides_three_times_in_ten) {
    Scenario scenario = scenario_with(
        "upgrades=none auras=none plot=empty phase=appeased production=1000 grandmas=0 towers=0");
    for (Building building = 0; building < BUILDING_COUNT; building++) {
        scenario.building_counts[building] = building == BUILDING_FARM ? 90 : 0;
    }
    scenario.buildings = 90;
    const Clicking none = {0, 0};
    assert_near(effect_worth_seconds(&scenario, EFFECT_BUILDING_SPECIAL, none), 9 * 30, 1e-9);
    scenario.phase = PHASE_ANGERED;
    assert_near(effect_worth_seconds(&scenario, EFFECT_BUILDING_SPECIAL, none),
                (0.7 * 10 + 0.3 / 10 - 1) * 30, 1e-9);
}

TEST(an_effect_has_just_the_colours_whose_rule_can_give_it) {
    const Scenario scenario =
        scenario_with("auras=reaper-of-fields,dragonflight season=fools buildings=1000");
    for (CookieColour colour = 0; colour < COOKIE_COLOURS; colour++) {
        Rule rule;
        cookie_rule_of(&scenario, colour, &rule);
        const Odds odds = rule_odds(&rule, NO_ITEM);
        for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
            if (effect != EFFECT_STORM_DROP) { // which only a spell gives
                assert_int_equal(effect_has_colour(effect, colour), odds.of[effect] > 0);
            }
        }
    }
    assert_int_equal(effect_usual_colour(&scenario, EFFECT_CLOT), COOKIE_WRATH);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_buff_is_worth_what_it_adds_for_as_long_as_it_lasts),
        cmocka_unit_test(a_click_buff_is_worth_the_clicks_that_it_multiplies),
        cmocka_unit_test(a_payout_is_its_cookies_over_production),
        cmocka_unit_test(a_wrath_special_divides_three_times_in_ten),
        cmocka_unit_test(an_effect_has_just_the_colours_whose_rule_can_give_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
