// `production`, and what every other answer says once it knows production.
#include <stdlib.h>
#include <string.h>

#include "tests/support/command.h"
#include "tests/support/saves.h"
#include "tests/support/screen.h"
#include "ui/answers/moves/production_words.h"

static double production_with(const char *flags) {
    return number_of(label_of("production %s", flags).text, "per_second");
}

TEST(the_demo_is_a_whole_bakery) {
    assert_near(production_with("") / 4.077e44, 1, 0.001);
    assert_near(production_with("--auras dragons-curve") / production_with(""), 0.5, 1e-12);
    assert_prints("production", "You make 407.7 tredecillion cookies a second");
    assert_prints("production", "Breath of Milk               +62%");
    assert_prints("production", "561    62%");
    assert_prints("production --heralds 50%", "+50%");
    assert_refuses("production --production lots", 1, "; or auto");
    assert_prints("production --csv", "Antimatter condenser,345,");
    assert_prints("production --explain", "Kittens and milk");
    assert_prints("production --explain --figure click", "Mice");
    assert_prints("production --wrinklers 10", "take 50% of production and give back 578%");
    assert_prints("production --buff-times frenzy:9",
                  "With buffs and cookies on screen: 2.854 quattuordecillion");
}

TEST(a_figure_that_is_given_or_doubtful_says_so) {
    assert_near(production_with("--production 5"), 5, 0);
    assert_prints("production --production 5",
                  "given as 5 cookies a second; the bakery makes 407.7");
    assert_prints("golden worth --production 5", "set by hand, so toggles do not move it");
    assert_prints("production --save saves/2.058-modded.txt", "mod data, so production may be off");
    Scenario newer = bakery_with("");
    assert_null(production_caveat(&newer));
    newer.origin.version = 2.1;
    assert_contains(production_caveat(&newer), "newer game");
}

TEST(a_scenario_from_an_earlier_release_keeps_its_own_figure) {
#define OLD "--scenario version-1/with-production.json"
    assert_near(production_with(OLD), production_with(OLD " --auras radiant-appetite"), 0);
    assert_near(production_with(OLD), number_of("show " OLD, "settings/production"), 0);
    assert_true(production_with(OLD) > 0);
    assert_prints("production " OLD, "keeps its own production");
}

// Returns production with no aura, from the scenario that `show` writes.
static double production_after_storing(const char *flags, const char *figure) {
    char folder[256];
    temporary_folder(folder);
    const Label path = label_of("%s/stored.json", folder);
    cJSON *json = json_of_command(label_of("show %s", flags).text);
    if (figure) {
        cJSON_ReplaceItemInObject(cJSON_GetObjectItem(json, "settings"), "production",
                                  cJSON_CreateString(figure));
    }
    json_keep_digits(json);
    char *text = json_into_text(json);
    write_file(path.text, text);
    const double production =
        production_with(label_of("--scenario %s --auras none", path.text).text);
    free(text);
    remove_folder(folder);
    return production;
}

TEST(a_stored_scenario_follows_toggles_until_its_figure_is_changed) {
#define OWNS "--save saves/owns-2.058-1.txt"
    assert_near(production_after_storing(OWNS, NULL), production_with(OWNS " --auras none"), 0);
    assert_near(production_after_storing(OWNS, "7"), 7, 0);
    assert_near(production_after_storing(OWNS " --production 9", NULL), 9, 0);
}

TEST(lucky_counts_the_clicked_cookie_and_the_golden_switch) {
    const char *const lucky = "golden worth --plot empty --auras";
    const double plain = number_of(label_of("%s none", lucky).text, "golden/full_lucky");
    assert_near(plain / production_with("--plot empty --auras none"), 900, 1e-9);
    assert_near(number_of(label_of("%s dragons-fortune", lucky).text, "golden/full_lucky") / plain,
                2.23, 1e-12);
    assert_near(number_of("golden worth --upgrades golden-switch", "golden/full_lucky") /
                    number_of("golden worth --upgrades none", "golden/full_lucky"),
                1.5, 1e-12);
    assert_prints("golden worth --auras dragons-fortune --explain", "with this cookie on screen");
}

TEST(queenbeets_pay_more_one_at_a_time) {
    const double first = production_with("") * 3600;
    const double singly = number_of("garden drops", "harvest/cookies");
    assert_near(number_of("garden drops", "harvest/all_at_once") / first, 21, 1e-9);
    // On wood chips each takes half a percent off, and the farm's plot is bare at the end.
    assert_near(singly / first, (pow(0.995, -21) - 1) / (1 / 0.995 - 1), 1e-9);
    assert_prints("garden drops", "with Harvest all");
}

TEST(a_lump_plan_says_what_it_does_to_production) {
    cJSON *json = json_of_command("lump plan --want golden --keep-auras require");
    const double grandmas = number_at(json, "plans/0/setup/grandmas");
    assert_near(number_at(json, "plans/0/production_change"),
                production_with(label_of("--grandmas %.0f", grandmas).text) / production_with(""),
                1e-12);
    assert_true(grandmas < 542);
    cJSON_Delete(json);
    assert_prints("lump plan --want golden --keep-auras require", "The plan lowers production by");
    assert_prints("lump plan --want golden --production 5", "given figure");
}

TEST(a_visit_and_a_layout_say_what_they_do_to_production) {
    const double bare = production_with("--plot empty");
    const double beets =
        number_of("garden layout --target juicy-queenbeet --plot empty", "production_change");
    assert_near(beets, production_with("") / bare, 1e-12);
    assert_prints("garden layout --target juicy-queenbeet --plot empty", "Mature, it lowers");
    cJSON *visit = json_of_command("garden visit --plot empty");
    const Run after = run_command("production --json --soil %s --plot %s", "wood-chips",
                                  cJSON_GetStringValue(json_member(visit, "plot")));
    cJSON *json = cJSON_Parse(after.out);
    assert_near(number_at(visit, "production_change"), number_at(json, "per_second") / bare, 0.01);
    assert_true(number_at(visit, "production_change") != 1);
    cJSON_Delete(json);
    cJSON_Delete(visit);
    run_free(after);
    assert_prints("garden visit --plot empty", "This visit ");
}

TEST(a_combo_pays_more_for_faster_clicking) {
    const double idle = number_of("fate route --clicks 0", "pays");
    const double slow = number_of("fate route --clicks 2", "pays");
    assert_true(idle > 0 && slow > 2 * idle);
    assert_near((number_of("fate route --clicks 4", "pays") - idle) / (slow - idle), 2, 1e-9);
    assert_prints("fate route", "At 5 clicks a second it pays about");
    assert_prints("fate combos --clicks 1", "At 1 click a second it pays about");
    assert_true(number_of("fate combos", "earliest/0/pays") > 0);
}

TEST(best_may_turn_the_golden_switch_off) {
#define SWITCHED "--upgrades golden-switch,lucky-day,serendipity,get-lucky "
    assert_prints("golden best --change switch " SWITCHED, "Turn the golden switch off");
    assert_near(number_of("golden best --goal income --change switch " SWITCHED,
                          "set_ups/0/production_change"),
                1 / 1.8, 1e-12);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_demo_is_a_whole_bakery),
        cmocka_unit_test(a_figure_that_is_given_or_doubtful_says_so),
        cmocka_unit_test(a_scenario_from_an_earlier_release_keeps_its_own_figure),
        cmocka_unit_test(a_stored_scenario_follows_toggles_until_its_figure_is_changed),
        cmocka_unit_test(lucky_counts_the_clicked_cookie_and_the_golden_switch),
        cmocka_unit_test(queenbeets_pay_more_one_at_a_time),
        cmocka_unit_test(a_lump_plan_says_what_it_does_to_production),
        cmocka_unit_test(a_visit_and_a_layout_say_what_they_do_to_production),
        cmocka_unit_test(a_combo_pays_more_for_faster_clicking),
        cmocka_unit_test(best_may_turn_the_golden_switch_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
