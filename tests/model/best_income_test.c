// Ranking set-ups by what they truly earn.
#include "model/cookies/income_estimate.h"
#include "model/cookies/ranking.h"
#include "model/production/production.h"
#include "tests/support/saves.h"

#define ALL_PARTS (bit_of(SET_UP_PARTS) - 1)

static CookieGoal income_at(double clicks) {
    return (CookieGoal){COOKIE_GOAL_INCOME, .clicking = {clicks, FIELD_AUTO}};
}

static SetUpRanking ranking_of(const Scenario *scenario, CookieGoal goal, BitSet parts) {
    SetUpRanking ranking;
    rank_set_ups(scenario, &(RankingQuery){goal, parts, .threads = 2}, &ranking);
    return ranking;
}

static double score_of(const char *settings, double clicks) {
    const Scenario scenario = bakery_with(settings);
    const CookieSetUp now = set_up_now(&scenario);
    const CookieGoal goal = income_at(clicks);
    return goal_score(&scenario, &now, &goal, 0).score.value;
}

#define NO_COOKIES "upgrades=golden-switch plot=empty "

TEST(with_no_cookies_income_is_production_wrinklers_and_clicks) {
    assert_near(score_of(NO_COOKIES "phase=appeased", 0), 1, 1e-12);
    assert_near(score_of(NO_COOKIES "phase=angered", 0), 0.4 + 0.6 * 12 * 1.1 * 1.05, 1e-12);
    // Fifteen mice, Santa's helpers, Halo gloves, and Muridal in jade.
    assert_near(score_of(NO_COOKIES "phase=appeased", 2), 1 + 2 * 0.15 * 1.1 * 1.1 * 1.05, 1e-9);
}

TEST(play_breaks_the_veil_drives_out_holobore_and_evens_out_cyclius) {
    assert_near(score_of(NO_COOKIES "phase=appeased veil=on", 0), 1, 1e-12);
    assert_near(score_of(NO_COOKIES "phase=appeased veil=on", 1) * 1.5,
                score_of(NO_COOKIES "phase=appeased", 1), 1e-9);
    assert_near(score_of(NO_COOKIES "phase=appeased pantheon=holobore", 0), 1, 1e-12);
    assert_near(score_of("pantheon=holobore", 0) * 1.15, score_of("pantheon=none", 0), 1e-9);
    const Scenario cycling = bakery_with(NO_COOKIES "phase=appeased pantheon=none,cyclius");
    const Scenario steady = bakery_with(NO_COOKIES "phase=appeased pantheon=none");
    assert_near(score_of(NO_COOKIES "phase=appeased pantheon=none,cyclius", 0),
                production_change(&cycling, &steady), 1e-12);
    assert_true(fabs(production_change(&cycling, &steady) - 1) > 0.1);
}

TEST(the_estimate_is_near_what_playing_gives) {
    static const char *const bakeries[] = {
        "phase=appeased", "phase=angered", "phase=appeased auras=reaper-of-fields,dragonflight",
        "phase=appeased upgrades=none bank=0", "pantheon=vomitrax,skruuia auras=dragons-fortune"};
    for (int i = 0; i < COUNT_OF(bakeries) * 2; i++) {
        const Clicking clicking = {i % 2 * 10, FIELD_AUTO};
        const Scenario scenario = bakery_with(bakeries[i / 2]);
        const Scenario played = scenario_in_play(&scenario, clicking);
        const Earning earning = earning_of(&played, clicking, production_at_rest(&scenario));
        EffectOdds odds;
        effect_odds_of(&played, &odds);
        const double ratio =
            income_estimate(&played, &odds, &earning) / score_of(bakeries[i / 2], clicking.clicks);
        assert_near(log(ratio), 0, log(2));
    }
}

TEST(the_search_finds_what_playing_every_pair_of_auras_finds) {
    const Scenario scenario = bakery_with("phase=appeased");
    const CookieGoal goal = income_at(8);
    const SetUpRanking ranking = ranking_of(&scenario, goal, bit_of(PART_AURAS));
    SetUpChoices choices;
    set_up_choices(&scenario, goal.kind, set_up_now(&scenario), PART_AURAS, &choices);
    assert_true(choices.count > 100);
    for (int i = 0; i < choices.count; i++) {
        const GoalScore score = goal_score(&scenario, &choices.all[i], &goal, 0);
        assert_false(score_is_ahead(&score, &ranking.rows[0].result));
    }
}

TEST(the_leader_never_earns_less_than_the_present_set_up) {
    Scenario scenario = bakery_with("seeds=all");
    const CookieGoal goal = income_at(5);
    const SetUpRanking first = ranking_of(&scenario, goal, ALL_PARTS);
    const Scenario led = set_up_applied(&scenario, &first.rows[0].set_up);
    assert_true(score_is_ahead(&first.rows[0].result, &first.rows[first.present].result));
    assert_near(first.rows[0].production_change, production_change(&scenario, &led), 0);
    // From the best there is nowhere to go, however the luck of the last round falls.
    const SetUpRanking second = ranking_of(&led, goal, ALL_PARTS);
    assert_int_equal(second.present, 0);
    assert_int_equal(second.rows[0].changes, 0);
    assert_true(second.count > 10);
}

TEST(the_switch_goes_on_for_a_veil_that_no_click_may_break) {
    // With no bank and nothing but wrath cookies, cookies bring little.
    Scenario scenario =
        bakery_with("veil=on upgrades=none pantheon=skruuia bank=0 plot=empty "
                    "bought=327,365,592,801-803 building-counts=9 grandmas=0 towers=0");
    SetUpRanking ranking = ranking_of(&scenario, income_at(0), bit_of(PART_SWITCH));
    assert_true(ranking.rows[0].set_up.golden_switch);
    assert_near(ranking.rows[0].production_change, 1.5, 1e-12);
    scenario_change(&scenario, "bought=none");
    ranking = ranking_of(&scenario, income_at(0), bit_of(PART_SWITCH));
    assert_int_equal(ranking.count, 1);
}

TEST(no_god_or_plant_is_offered_until_its_building_is_bought_again) {
    const Scenario scenario = bakery_with("seeds=all building-counts=2 grandmas=0 towers=0");
    const SetUpRanking ranking =
        ranking_of(&scenario, income_at(5), bit_of(PART_GODS) | bit_of(PART_GARDEN));
    assert_int_equal(ranking.count, 1);
}

TEST(the_garden_that_grows_is_not_offered_again) {
    const Scenario scenario = bakery_with("seeds=bakers-wheat");
    SetUpChoices choices;
    set_up_choices(&scenario, COOKIE_GOAL_INCOME, set_up_now(&scenario), PART_GARDEN, &choices);
    assert_int_equal(choices.count, 2);
    const Scenario grown = set_up_applied(&scenario, &choices.all[1]);
    set_up_choices(&grown, COOKIE_GOAL_INCOME, set_up_now(&grown), PART_GARDEN, &choices);
    assert_int_equal(choices.count, 1);
}

TEST(an_overlap_is_tried_without_each_god_that_hinders_cookies) {
    const Scenario scenario = bakery_with("pantheon=jeremy,mokalsium,skruuia season=none");
    SetUpChoices choices;
    set_up_choices(&scenario, COOKIE_GOAL_OVERLAP, set_up_now(&scenario), PART_GODS, &choices);
    const God nobody[PANTHEON_SLOTS] = {GOD_NONE, GOD_NONE, GOD_NONE};
    assert_memory_equal(choices.all[1].gods, nobody, sizeof nobody);
}

TEST(a_god_that_keeps_his_slot_costs_no_move) {
    const Scenario scenario = bakery_with("pantheon=jeremy,mokalsium,skruuia");
    for (int slot = 0; slot < PANTHEON_SLOTS; slot++) {
        CookieSetUp set_up = set_up_now(&scenario);
        set_up.gods[slot] = GOD_NONE;
        Script script = set_up_script(&scenario, &set_up, TEST_NOW);
        assert_int_equal(script.count, 1);
        script_free(&script);
    }
}

TEST(a_set_up_pays_for_its_auras_and_revokes_the_covenant) {
    const Scenario scenario = bakery_with("upgrades=elder-covenant,one-mind phase=appeased");
    CookieSetUp set_up = set_up_now(&scenario);
    set_up.auras[0] = AURA_ARCANE_AURA;
    set_up.phase = PHASE_AWOKEN;
    const Scenario changed = set_up_applied(&scenario, &set_up);
    assert_int_equal(changed.building_counts[BUILDING_YOU],
                     scenario.building_counts[BUILDING_YOU] - 1);
    assert_false(scenario_owns(&changed, UPGRADE_ELDER_COVENANT));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_cookies_income_is_production_wrinklers_and_clicks),
        cmocka_unit_test(play_breaks_the_veil_drives_out_holobore_and_evens_out_cyclius),
        cmocka_unit_test(the_estimate_is_near_what_playing_gives),
        cmocka_unit_test(the_search_finds_what_playing_every_pair_of_auras_finds),
        cmocka_unit_test(the_leader_never_earns_less_than_the_present_set_up),
        cmocka_unit_test(the_switch_goes_on_for_a_veil_that_no_click_may_break),
        cmocka_unit_test(no_god_or_plant_is_offered_until_its_building_is_bought_again),
        cmocka_unit_test(the_garden_that_grows_is_not_offered_again),
        cmocka_unit_test(an_overlap_is_tried_without_each_god_that_hinders_cookies),
        cmocka_unit_test(a_god_that_keeps_his_slot_costs_no_move),
        cmocka_unit_test(a_set_up_pays_for_its_auras_and_revokes_the_covenant),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
