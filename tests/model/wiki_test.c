// The figures of the wiki's page on the random list mechanism, under the classic rules.
#include <stdlib.h>
#include <string.h>

#include "model/chance/explain.h"
#include "model/cookies/cookie_rule.h"
#include "model/garden/sprout.h"
#include "model/lumps/lump_type.h"
#include "model/spells/fate_rule.h"
#include "tests/support/check.h"

static int effect_in(Slice line, int column) {
    return vocabulary_find(&EFFECT_WORDS, slice_part(line, '\t', column));
}

// Whether the exact value rounds to the figure, give or take one in its last digit.
static bool agrees(Slice line) {
    const Scenario scenario = scenario_with(
        label_of("rules=classic phase=%s", slice_label(slice_part(line, '\t', 1)).text).text);
    const Slice kind = slice_part(line, '\t', 0);
    const bool is_pair = slice_equals(kind, "pair");
    const Asked asked = {slice_equals(kind, "next") || is_pair ? ASK_NEXT : ASK_LONG_RUN,
                         effect_in(line, 3), effect_in(line, 2)};
    Rule rule;
    cookie_rule(&scenario, &rule);
    const Label figure = slice_label(slice_part(line, '\t', 4));
    const char *point = strchr(figure.text, '.');
    const double unit = point ? pow(10, -(double)strspn(point + 1, "0123456789")) : 0;
    const Odds lasts = asked_lasts(&rule, asked, NULL);
    const Odds long_run = asked_lasts(&rule, (Asked){ASK_LONG_RUN, asked.last, NO_ITEM}, NULL);
    const double weight = is_pair ? odds_of(&long_run, asked.last) : 1;
    const double exact = weight * odds_over(&rule, &lasts, NULL).of[asked.outcome] *
                         (strchr(figure.text, '%') ? 100 : 1);
    return fabs(exact - strtod(figure.text, NULL)) <= 1.5 * unit;
}

TEST(cookie_tables_agree_but_for_five_misprints) {
    const Slice file = test_file("wiki-cookies.tsv");
    char misprints[1024] = "";
    int figures = 0;
    Slice rest = file;
    for (Slice line; slice_take_part(&rest, '\n', &line) && line.length > 0;) {
        figures += line.start[0] != '#';
        if (line.start[0] != '#' && !agrees(line)) {
            TEXT_APPEND(misprints, "%.*s\n", (int)line.length, line.start);
        }
    }
    assert_true(figures > 432);
    assert_string_equal(misprints, "next\tawoken\tfrenzy\tchain\t0.0196663\n"
                                   "next\tawoken\truin\tclot\t0.0189876\n"
                                   "next\tawoken\truin\truin\t0.1279198\n"
                                   "next\tawoken\tblab\truin\t0.0196663\n"
                                   "next\tdispleased\tblab\tblab\t0.0000258\n");
    free((void *)file.start);
}

static Odds sprouts_among(Plant plant, int count, const char *settings) {
    const Scenario scenario = scenario_with(settings);
    Surroundings around = {.total = count};
    around.any[plant] = around.mature[plant] = (uint8_t)count;
    return sprout_odds(&scenario, &around);
}

TEST(garden_examples_agree) {
    const Odds dirt = sprouts_among(PLANT_BAKERS_WHEAT, 2, "rules=classic soil=dirt");
    assert_near(dirt.of[PLANT_BAKERS_WHEAT], 0.194903, 1e-6);
    assert_near(dirt.of[PLANT_THUMBCORN], 0.0449783, 1e-7);
    assert_near(dirt.of[PLANT_BAKEBERRY], 0.000878333, 1e-9);
    assert_near(dirt.nothing, 0.75924, 1e-6);
    const Odds chips = sprouts_among(PLANT_BAKERS_WHEAT, 2, "rules=classic soil=wood-chips");
    assert_near(chips.of[PLANT_BAKERS_WHEAT], 0.455233, 1e-6);
    assert_near(chips.of[PLANT_THUMBCORN], 0.105055, 1e-6);
    assert_near(chips.of[PLANT_BAKEBERRY], 0.00205151, 1e-8);
    assert_near(chips.nothing, 0.43766, 1e-5);
    assert_near(sprouts_among(PLANT_QUEENBEET, 8, "rules=classic soil=dirt").of[PLANT_SHRIEKBULB],
                0.000999, 1e-9);
    // Printed there as 0.002997.
    assert_near(
        sprouts_among(PLANT_QUEENBEET, 8, "rules=classic soil=wood-chips").of[PLANT_SHRIEKBULB],
        0.002988028, 1e-9);
}

TEST(fate_tables_agree) {
    const Scenario scenario = scenario_with("rules=classic");
    Rule rule;
    fate_side_rule(&scenario, FATE_WIN, &rule);
    const Odds win = rule_odds(&rule, NO_ITEM);
    assert_near(win.of[EFFECT_CLICK_FRENZY], 0.2527172871, 1e-10);
    assert_near(win.of[EFFECT_STORM], 0.02732104911, 1e-11);
    assert_near(win.of[EFFECT_BLAB], 0.01366052455, 1e-11);
    assert_near(win.of[EFFECT_BUILDING_SPECIAL], 0.05084722009, 1e-11);
    assert_near(win.of[EFFECT_STORM_DROP], 0.1499925, 1e-12);
    assert_near(win.of[EFFECT_SUGAR_LUMP], 0.00002684508929, 1e-14);
    Rule kept;
    rule_with_case(&rule, rule.step_count - 2, false, &kept);
    assert_near(rule_odds(&kept, NO_ITEM).of[EFFECT_FRENZY], 0.2973144554, 1e-10);
    fate_side_rule(&scenario, FATE_BACKFIRE, &rule);
    const Odds fail = rule_odds(&rule, NO_ITEM);
    assert_near(fail.of[EFFECT_RUIN], 0.4270815, 1e-12);
    assert_near(fail.of[EFFECT_ELDER_FRENZY], 0.0224865, 1e-12);
    assert_near(fail.of[EFFECT_SUGAR_LUMP], 0.000864, 1e-12);
}

TEST(lump_tables_agree) {
    // Normal, bifurcated, golden, meaty and the mean; without Sucralosia Inutilis, then with it.
    static const double printed[2 * PHASE_COUNT][5] = {
        {0.9495, 0.0495, 0.001, 0, 1.02825},
        {0.933083, 0.033083, 0.00075, 0.033083, 1.01916},
        {0.883083, 0.033083, 0.00075, 0.083083, 1.01916},
        {0.833083, 0.033083, 0.00075, 0.133083, 1.01916},
        {0.9245, 0.0745, 0.001, 0, 1.0426125},
        {0.908083, 0.058083, 0.00075, 0.033083, 1.03311875},
        {0.87475, 0.04975, 0.00075, 0.07475, 1.02874375},
        {0.82475, 0.04975, 0.00075, 0.12475, 1.02874375},
    };
    for (int row = 0; row < COUNT_OF(printed); row++) {
        Scenario scenario =
            scenario_with(row < PHASE_COUNT ? "rules=classic upgrades=none"
                                            : "rules=classic upgrades=sucralosia-inutilis");
        scenario.phase = row % PHASE_COUNT;
        const Odds odds = lump_odds(&scenario);
        for (int type = 0; type <= LUMP_MEATY; type++) {
            assert_near(odds.of[type], printed[row][type], 1e-6);
        }
        assert_near(lump_mean_yield(&scenario, &odds), printed[row][4], 1e-5);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cookie_tables_agree_but_for_five_misprints),
        cmocka_unit_test(garden_examples_agree),
        cmocka_unit_test(fate_tables_agree),
        cmocka_unit_test(lump_tables_agree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
