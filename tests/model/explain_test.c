// An explanation's rows add up to the number that it explains.
#include <stdlib.h>

#include "model/chance/explain.h"
#include "model/chance/rule_edit.h"
#include "model/cookies/cookie_rule.h"
#include "model/garden/plot_odds.h"
#include "model/lumps/lump_type.h"
#include "model/spells/fate_rule.h"
#include "tests/support/check.h"

static void rule_of(int mechanism, const Scenario *scenario, Rule *rule) {
    if (mechanism == 0) {
        const int tile = max_int(tile_index(2, 2), plot_likeliest_tile(scenario, ANY_PLANT));
        const Surroundings around = garden_surroundings(scenario, tile_x(tile), tile_y(tile));
        sprout_rule(scenario, &around, rule);
    } else if (mechanism == 1) {
        cookie_rule(scenario, rule);
    } else if (mechanism == 2) {
        fate_cast_rule(scenario, fate_backfire_chance(scenario), rule);
    } else {
        lump_rule(scenario, rule);
    }
}

static void assert_adds_up(const Rule *rule, Asked asked, double number) {
    const Odds lasts = asked_lasts(rule, asked, NULL);
    const Explanation explanation = explain(rule, &lasts, asked.outcome, NULL);
    double by_pool = 0;
    double by_size = 0;
    double formed = 0;
    for (int i = 0; i < explanation.pool_count; i++) {
        by_pool += explanation.pools[i].part.in_all;
        formed += explanation.pools[i].part.chance;
    }
    for (int size = 0; size <= POOL_MAX_SIZE; size++) {
        by_size += explanation.by_size[size].in_all;
    }
    assert_true(explanation.is_listed);
    assert_near(explanation.value, number, 1e-12);
    assert_near(by_pool, number, 1e-12);
    assert_near(by_size, number, 1e-12);
    assert_true(fabs(formed - 1) < 1e-12);
    free(explanation.pools);
}

TEST(pools_add_up_in_all_four_mechanisms) {
    QuickRandom random = quick_random(6, 0);
    for (int round = 0; round < 120; round++) {
        const Scenario scenario = random_scenario(&random);
        Rule rule;
        rule_of(round % 4, &scenario, &rule);
        const int last = round % 4 == 1 ? quick_random_below(&random, EFFECT_COUNT) : NO_ITEM;
        const Odds odds = rule_odds(&rule, last);
        for (int outcome = OUTCOME_ANY; outcome < rule.item_count; outcome++) {
            if (outcome < 0 || odds.of[outcome] > 0) {
                assert_adds_up(&rule, (Asked){ASK_NEXT, outcome, last}, odds_of(&odds, outcome));
            }
        }
    }
}

TEST(pools_add_up_to_the_long_run_and_to_pairs) {
    QuickRandom random = quick_random(7, 0);
    for (int round = 0; round < 12; round++) {
        const Scenario scenario = random_scenario(&random);
        Rule rule;
        cookie_rule(&scenario, &rule);
        Chain *chain = chain_of(&rule);
        const double lucky = chain->long_run.of[EFFECT_LUCKY];
        assert_adds_up(&rule, (Asked){ASK_LONG_RUN, EFFECT_LUCKY, NO_ITEM}, lucky);
        free(chain);
    }
}

TEST(the_two_cases_of_a_step_mix_to_the_whole) {
    QuickRandom random = quick_random(8, 0);
    int cases = 0;
    for (int round = 0; round < 40; round++) {
        const Scenario scenario = random_scenario(&random);
        Rule rule;
        Rule changed;
        rule_of(1 + round % 2, &scenario, &rule);
        for (int i = 0; i < rule.step_count; i++) {
            double mix = 0;
            for (int happens = 0; step_makes_cases(&rule, i) && happens < 2; happens++) {
                rule_with_case(&rule, i, happens, &changed);
                mix += fabs(1 - happens - rule.steps[i].chance) *
                       rule_odds(&changed, EFFECT_LUCKY).of[EFFECT_LUCKY];
            }
            if (step_makes_cases(&rule, i)) {
                assert_near(mix, rule_odds(&rule, EFFECT_LUCKY).of[EFFECT_LUCKY], 1e-13);
                cases++;
            }
        }
    }
    assert_true(cases > 40);
}

TEST(sharing_one_draw_makes_golden_lumps_rarer) {
    const Scenario scenario = scenario_with("rules=classic phase=appeased upgrades=none");
    Rule rule;
    Rule changed;
    bool was_shared = false;
    lump_rule(&scenario, &rule);
    assert_true(rule_with_draws_swapped(&rule, &changed, &was_shared) && was_shared);
    assert_near(rule_odds(&changed, NO_ITEM).of[LUMP_GOLDEN], 0.003 * (0.9 / 2 + 0.1 / 3), 1e-15);
    lump_seeded_rule(&scenario, &rule);
    assert_true(rule_with_draws_swapped(&rule, &changed, &was_shared) && !was_shared);
    assert_true(rule_odds(&changed, NO_ITEM).of[LUMP_GOLDEN] <
                rule_odds(&rule, NO_ITEM).of[LUMP_GOLDEN]);
}

TEST(too_many_pools_are_still_summed_by_size) {
    Rule rule;
    Problem problem;
    rule_start(&rule, NULL);
    for (int i = 0; i < 64; i++) {
        assert_true(rule_insert_step(&rule, i - 1, &problem));
        assert_true(rule_parse_step(&rule, i, label_of("add 50%% item %d", i).text, &problem));
    }
    const Explanation explanation = explain(&rule, &(Odds){.nothing = 1}, 5, NULL);
    assert_false(explanation.is_listed);
    assert_near(explanation.total.in_all, 1.0 / 64, 1e-15);
    free(explanation.pools);
}

TEST(a_step_reads_back_from_its_line) {
    static const char *const lines[] = {"add 0.07% 7 swords, Shield",
                                        "otherwise replace 100% Junk",
                                        "gate 30%",
                                        "repeat 50% 1.5",
                                        "remove-last-one",
                                        "waste 2"};
    Rule rule;
    Problem problem;
    rule_start(&rule, NULL);
    for (int i = 0; i < COUNT_OF(lines); i++) {
        char text[512];
        assert_true(rule_insert_step(&rule, i - 1, &problem) &&
                    rule_parse_step(&rule, i, lines[i], &problem));
        rule_format_step(&rule, i, text, sizeof text);
        assert_string_equal(text, lines[i]);
    }
    assert_true(rule.steps[0].chance == 0.0007 && rule_validate(&rule, &problem));
    assert_int_equal(rule_move_step(&rule, 2, -1), 1);
    assert_int_equal(rule.steps[5].kind, STEP_REPLACE);
    rule_delete_step(&rule, 1);
    assert_int_equal(rule.step_count, 2);
}

TEST(a_step_moves_only_among_those_beside_it) {
    Rule rule = {.passes = 1, .step_count = 4};
    static const int depths[] = {0, 1, 1, 0}; // a gate around two steps, and a step after it
    for (int i = 0; i < COUNT_OF(depths); i++) {
        rule.steps[i] = (Step){.kind = i == 0 ? STEP_GATE : STEP_ADD, .depth = depths[i]};
    }
    assert_int_equal(rule_move_step(&rule, 0, -1), 0);
    assert_int_equal(rule_move_step(&rule, 1, -1), 1);
    assert_int_equal(rule_move_step(&rule, 2, 1), 2);
    assert_int_equal(rule_move_step(&rule, 3, 1), 3);
    assert_int_equal(rule_move_step(&rule, 1, 1), 2);
    assert_int_equal(rule_move_step(&rule, 0, 1), 1);
    assert_int_equal(rule.steps[1].kind, STEP_GATE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pools_add_up_in_all_four_mechanisms),
        cmocka_unit_test(pools_add_up_to_the_long_run_and_to_pairs),
        cmocka_unit_test(the_two_cases_of_a_step_mix_to_the_whole),
        cmocka_unit_test(sharing_one_draw_makes_golden_lumps_rarer),
        cmocka_unit_test(too_many_pools_are_still_summed_by_size),
        cmocka_unit_test(a_step_reads_back_from_its_line),
        cmocka_unit_test(a_step_moves_only_among_those_beside_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
