// The golden commands, as a player meets them.
#include <string.h>

#include "tests/support/command.h"

// Ten golden clovers on dirt: golden cookies come 1.3 times as often, and wrath ones no sooner.
#define ROW_OF(plant) plant "," plant "," plant "," plant "," plant ",."
#define NO_ROW "/.,.,.,.,.,."
#define PLOT_OF(plant)                                                                             \
    " --soil dirt --upgrades none --plot " ROW_OF(plant) "/" ROW_OF(plant)                         \
        NO_ROW NO_ROW NO_ROW NO_ROW
#define NINE_EACH " --buildings 18 --building-counts 9,9 --grandmas 9 --towers 0"
#define PLAIN " --plot empty --upgrades none --auras none --pantheon none,none,none"

TEST(the_wait_follows_the_colour_of_the_last_cookie) {
    cJSON *json = json_of_command("golden --phase awoken" PLOT_OF("golden-clover"));
    assert_near(number_at(json, "spawn/min_frames"), 6924, 0);
    assert_near(number_at(json, "spawn/after_wrath/min_frames"), 9000, 0);
    assert_near(number_at(json, "spawn/overall/mean_seconds"),
                (2 * number_at(json, "spawn/mean_seconds") +
                 number_at(json, "spawn/after_wrath/mean_seconds")) /
                    3,
                1e-9);
    cJSON_Delete(json);
    assert_near(number_of("golden" PLOT_OF("elderwort"), "spawn/after_wrath/min_frames"), 8182, 0);
    assert_near(number_of("golden" PLOT_OF("wardlichen"), "spawn/after_wrath/min_frames"), 11015,
                0);
}

TEST(tables_give_the_wait_of_the_cookies_that_come) {
    assert_prints("golden --phase appeased" PLOT_OF("golden-clover"), "230.8");
    assert_prints("golden --phase angered" PLOT_OF("golden-clover"), "300.0");
    assert_prints("golden --phase appeased --pantheon skruuia,none,none" PLOT_OF("golden-clover"),
                  "300.0");
    assert_prints("golden --phase awoken" PLOT_OF("golden-clover"), "Garden, after golden");
    assert_near(
        number_of("golden --explain --figure spawn-time --phase angered" PLOT_OF("elderwort"),
                  "terms/1/amount"),
        1 / 1.1, 1e-12);
}

TEST(gold_hoard_fixes_the_wait_and_says_so) {
    static const char *const cases[][2] = {
        {"golden --json --cheats gold-hoard", "\"min_frames\":\t18,"},
        {"golden --json --cheats gold-hoard", "\"mean_seconds\":\t0.63333"},
        {"golden worth --json --cheats gold-hoard", "\"max_frames\":\t18\n"},
        {"golden --json --cheats neuromancy" PLAIN, "\"min_frames\":\t9000,"},
        {"golden --cheats gold-hoard", "The cheat Gold hoard is on"},
        {"golden overlap --cheats gold-hoard --within 20 --effects frenzy", "nearly always"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Run run = run_command("%s", cases[i][0]);
        assert_contains(run.out, cases[i][1]);
        assert_contains(run.errors, "A cheat is on");
        run_free(run);
    }
}

TEST(every_answer_tells_of_the_golden_switch) {
    static const char *const commands[] = {"golden", "golden worth", "golden overlap",
                                           "golden orbs"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        assert_prints(label_of("%s --upgrades golden-switch", commands[i]).text,
                      "The golden switch is on");
    }
    assert_near(number_of("golden overlap --upgrades golden-switch", "per_hour"), 0, 0);
    assert_refuses("golden best --upgrades golden-switch --change auras", 1, "golden switch");
}

TEST(worth_gives_the_banks_to_hold) {
    const char *line = "golden worth --production 1e6 --bank 3e9 --phase appeased" PLAIN;
    cJSON *json = json_of_command(line);
    assert_near(number_at(json, "golden/lucky_bank"), 6e9, 1e-3);
    assert_near(number_at(json, "golden/under_frenzy/lucky_bank"), 42e9, 1e-3);
    assert_near(number_at(json, "golden/next_chain_tier/pays"), 7777777777, 0);
    assert_near(number_at(json, "golden/top_chain_tier/pays"), 7777777777, 0);
    assert_near(number_at(json, "golden/under_frenzy/top_chain_tier/pays"), 77777777777, 0);
    cJSON_Delete(json);
    assert_prints(line, "Bank 6 billion cookies for a full Lucky");
    assert_prints("golden worth --save saves/2.058-late.txt --production 5",
                  "Production is 5 a second, as given");
}

TEST(a_special_with_no_building_to_pick_is_a_frenzy) {
    assert_prints("golden" NINE_EACH, "turns into a");
    assert_prints("golden worth" NINE_EACH, "Frenzy: no 10 of a kind");
    assert_prints("golden overlap --effects building-special" NINE_EACH, "never");
    assert_true(number_of("golden overlap --effects frenzy --phase angered" NINE_EACH, "per_hour") >
                1);
}

TEST(each_explanation_comes_to_its_figure) {
    static const char *const pairs[][2] = {
        {"--effect frenzy", "golden/seconds/frenzy"},
        {"--effect clot --colour wrath", "wrath/seconds/clot"},
        {"--effect lucky --frenzy on", "golden/under_frenzy/lucky"},
        {"--effect ruin", "wrath/ruin"},
        {"--effect chain --colour wrath", "wrath/chain_expected"},
        {"--figure strength --effect dragonflight", "golden/power/dragonflight"},
        {"--figure stay", "golden/on_screen_seconds"},
        {"--figure lucky-bank --frenzy on", "golden/under_frenzy/lucky_bank"},
        {"--figure next-chain-bank", "golden/next_chain_tier/bank"},
        {"--figure top-chain-bank", "golden/top_chain_tier/bank"},
        {"--figure link --link 3", "golden/chain/2"},
        {"--figure chain-total", "golden/chain_total"},
    };
    const char *line =
        "golden worth --auras epoch-manipulator,reality-bending --upgrades dragon-fang";
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        Problem asking;
        problem_set(&asking, "%s --explain %s", line, pairs[i][0]);
        assert_near(number_of(asking.message, "value") / number_of(line, pairs[i][1]), 1, 1e-12);
    }
    assert_near(number_of("golden overlap --explain", "terms/4/so_far"),
                number_of("golden overlap", "share_of_time"), 1e-12);
}

TEST(an_overlap_that_cannot_be_measured_says_why) {
    assert_prints("golden overlap --effects dragon-harvest,frenzy", "needs the aura Reaper");
    assert_prints("golden overlap --effects elder-frenzy --phase appeased", "wrath cookies");
    assert_prints("golden overlap --effects frenzy,click-frenzy --within 20" PLAIN,
                  "too rare to measure");
    assert_prints("golden overlap --effects building-special,building-special --building-counts 50 "
                  "--grandmas 0 --towers 0 --buildings 50",
                  "you have 1 such kind");
    assert_refuses("golden overlap --effects frenzy,frenzy", 1, "only adds its time");
    assert_refuses("golden overlap --effects lucky", 1, "gives no buff");
    assert_refuses("golden overlap --effects none", 1, "at least one");
    assert_refuses("golden overlap --rules classic", 1, "classic");
}

TEST(orbs_count_sales_and_name_what_is_in_the_way) {
    assert_near(number_of("golden orbs --auras dragon-orbs", "sales/p90"), 22, 0);
    assert_near(number_of("golden orbs --auras reality-bending", "chance"), 0.01, 1e-15);
    assert_near(number_of("golden orbs --auras dragon-orbs,reality-bending", "chance"), 0.11,
                1e-15);
    assert_near(number_of("golden orbs --buffs dragonflight --last lucky", "gives/click-frenzy"),
                number_of("golden", "transition/lucky/click-frenzy"), 1e-15);
    assert_prints("golden orbs --pantheon none,none,godzamok", "Take Godzamok out");
    assert_prints("golden orbs --dragon-level 20 --auras none", "Train Dragon Orbs");
}

TEST(best_names_the_aura_that_a_goal_needs) {
    const Run run = run_command("golden best --effects dragon-harvest,frenzy --change auras "
                                "--dragon-level 8 --auras none");
    assert_contains(run.out, "Change to Reaper of Fields:");
    assert_contains(run.out, "It lowers production by");
    assert_null(strstr(run.out, "Arcane"));
    run_free(run);
    assert_refuses("golden best --goal income --production 0", 1, "production");
    assert_refuses("golden best --change none --row 2", 1, "no row 2");
}

TEST(best_says_which_aura_is_not_trained) {
    assert_prints(
        "golden best --effects frenzy,dragon-harvest --dragon-level 6 --auras none --change auras",
        "Dragon Harvest needs the aura Reaper of Fields: train");
}

TEST(the_bank_says_when_production_is_enough) {
    assert_prints("golden worth", "not needed");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(best_says_which_aura_is_not_trained),
        cmocka_unit_test(the_bank_says_when_production_is_enough),
        cmocka_unit_test(the_wait_follows_the_colour_of_the_last_cookie),
        cmocka_unit_test(tables_give_the_wait_of_the_cookies_that_come),
        cmocka_unit_test(gold_hoard_fixes_the_wait_and_says_so),
        cmocka_unit_test(every_answer_tells_of_the_golden_switch),
        cmocka_unit_test(worth_gives_the_banks_to_hold),
        cmocka_unit_test(a_special_with_no_building_to_pick_is_a_frenzy),
        cmocka_unit_test(each_explanation_comes_to_its_figure),
        cmocka_unit_test(an_overlap_that_cannot_be_measured_says_why),
        cmocka_unit_test(orbs_count_sales_and_name_what_is_in_the_way),
        cmocka_unit_test(best_names_the_aura_that_a_goal_needs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
