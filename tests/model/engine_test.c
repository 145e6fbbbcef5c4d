// The pool engine: its exact odds, its rolls, and the generator under them.
#include <stdlib.h>

#include "model/base/js_number.h"
#include "model/chance/chain.h"
#include "model/chance/game_random.h"
#include "model/chance/roll.h"
#include "model/cookies/cookie_rule.h"
#include "model/garden/sprout.h"
#include "model/lumps/lump_type.h"
#include "model/spells/fate_rule.h"
#include "tests/support/check.h"

static const Name LETTERS[] = {{"a", "A"}, {"b", "B"}, {"c", "C"}, {"d", "D"}};
static const Vocabulary LETTER_WORDS = VOCABULARY(LETTERS);

TEST(generator_gives_the_known_draws) {
    GameRandom random = game_random("hello.");
    assert_true(game_random_draw(&random) == 0.9282578795792454);
    assert_true(game_random_draw(&random) == 0.3752569768646784);
}

TEST(numbers_are_spelled_as_in_javascript) {
    static const struct {
        double value;
        const char *text;
    } cases[] = {
        {0, "0"},
        {1717918757288, "1717918757288"},
        {1975964149373.7014, "1975964149373.7014"},
        {1700000000000.03125, "1700000000000.0312"}, // a tie goes to the even digit
        {0.1 + 0.2, "0.30000000000000004"},
        {-1.5, "-1.5"},
        {0.000001, "0.000001"},
        {1e-7, "1e-7"},
        {1e20, "100000000000000000000"},
        {3.3e48, "3.3e+48"},
        {5e-324, "5e-324"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(js_number(cases[i].value).text, cases[i].text);
    }
}

static void assert_rolls_match_odds(const Rule *rule, int last, QuickRandom *random) {
    enum { ROLLS = 20000 };
    const Odds odds = rule_odds(rule, last);
    int seen[RULE_MAX_ITEMS + 1] = {0};
    for (int i = 0; i < ROLLS; i++) {
        seen[rule_roll(rule, last, quick_random_dice(random)) + 1]++;
    }
    double total = 0;
    for (int item = NO_ITEM; item < rule->item_count; item++) {
        const double chance = item == NO_ITEM ? odds.nothing : odds.of[item];
        const double spread = sqrt(ROLLS * chance * fabs(1 - chance));
        assert_near(seen[item + 1], ROLLS * chance, chance > 0 ? 5 * spread + 3 : 0);
        total += chance;
    }
    assert_near(total, 1, 1e-12);
}

TEST(game_rules_sum_to_one_and_agree_with_their_rolls) {
    QuickRandom random = quick_random(1, 0);
    for (int i = 0; i < 25; i++) {
        const Scenario scenario = random_scenario(&random);
        Rule rule;
        cookie_rule(&scenario, &rule);
        assert_rolls_match_odds(&rule, quick_random_below(&random, EFFECT_COUNT + 1) - 1, &random);
        lump_rule(&scenario, &rule);
        assert_rolls_match_odds(&rule, NO_ITEM, &random);
        fate_cast_rule(&scenario, fate_backfire_chance(&scenario), &rule);
        assert_rolls_match_odds(&rule, NO_ITEM, &random);
        const Surroundings around = garden_surroundings(&scenario, 2, 2);
        sprout_rule(&scenario, &around, &rule);
        assert_rolls_match_odds(&rule, NO_ITEM, &random);
    }
}

static void make_random_rule(Rule *rule, QuickRandom *random) {
    rule_start(rule, &LETTER_WORDS);
    rule->passes = 1 + quick_random_below(random, 4) / 2.0;
    for (int i = 0; i < 8; i++) {
        const int items[] = {quick_random_below(random, 4), quick_random_below(random, 4)};
        const StepKind kind = (StepKind)max_int(0, quick_random_below(random, 12) - 4);
        Step *step = rule_step_with(rule, kind, quick_random_below(random, 5) / 4.0, items,
                                    1 + quick_random_below(random, 2));
        step->times = quick_random_below(random, 6) / 2.0;
        step->otherwise = quick_random_below(random, 6) == 0;
        rule->open_depth += step_has_inside(step) ? 1 : -quick_random_below(random, 2);
        rule->open_depth = max_int(0, rule->open_depth);
    }
}

TEST(any_valid_rule_agrees_with_its_rolls) {
    QuickRandom random = quick_random(2, 0);
    for (int tested = 0; tested < 150;) {
        Rule rule;
        Problem problem;
        make_random_rule(&rule, &random);
        if (rule_validate(&rule, &problem)) {
            assert_rolls_match_odds(&rule, quick_random_below(&random, 5) - 1, &random);
            tested++;
        }
    }
}

TEST(long_run_is_unchanged_by_one_more_cookie) {
    QuickRandom random = quick_random(3, 0);
    for (int i = 0; i < 20; i++) {
        const Scenario scenario = random_scenario(&random);
        Chain *chain = cookie_chain(&scenario);
        const Odds next = chain_advance(chain, &chain->long_run);
        double total = 0;
        for (int effect = 0; effect < EFFECT_COUNT; effect++) {
            assert_near(next.of[effect], chain->long_run.of[effect], 1e-14);
            total += next.of[effect];
        }
        assert_near(total, 1, 1e-13);
        free(chain);
    }
}

TEST(a_strictly_alternating_chain_settles) {
    Rule rule;
    rule_start(&rule, &LETTER_WORDS);
    RULE_ADD(&rule, 1, 0, 1);
    rule_step(&rule, STEP_REMOVE_LAST, 1);
    Chain *chain = chain_of(&rule);
    assert_near(chain->after[0].of[1], 1, 0);
    assert_near(chain->long_run.of[0], 0.5, 1e-15);
    free(chain);
}

TEST(rules_past_the_limits_are_refused_by_step) {
    Rule rule;
    Problem problem;
    rule_start(&rule, &LETTER_WORDS);
    RULE_ADD(&rule, 1, 0);
    RULE_ADD(&rule, 1.5, 1);
    assert_false(rule_validate(&rule, &problem));
    assert_contains(problem.message, "step 2: 'chance'");
    rule_start(&rule, &LETTER_WORDS);
    rule_open(&rule, STEP_REPEAT, 1)->times = 16;
    rule_open(&rule, STEP_REPEAT, 1)->times = 16;
    RULE_ADD(&rule, 1, 0);
    assert_false(rule_validate(&rule, &problem));
    assert_contains(problem.message, "256 entries");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(generator_gives_the_known_draws),
        cmocka_unit_test(numbers_are_spelled_as_in_javascript),
        cmocka_unit_test(game_rules_sum_to_one_and_agree_with_their_rolls),
        cmocka_unit_test(any_valid_rule_agrees_with_its_rolls),
        cmocka_unit_test(long_run_is_unchanged_by_one_more_cookie),
        cmocka_unit_test(a_strictly_alternating_chain_settles),
        cmocka_unit_test(rules_past_the_limits_are_refused_by_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
