// The command line as a person uses it: tables, errors, files and help.
#include <stdlib.h>
#include <string.h>

#include "src/commands/command.h"
#include "tests/support/command.h"
#include "tests/support/screen.h"
#include "ui/answers/json/scenario_json.h"
#include "ui/explorer/panes/panes.h"

TEST(each_command_prints_a_table_for_people) {
    static const char *const cases[][2] = {
        {"show --save saves/2.058-late.txt", "Dragon"},
        {"garden odds", "row 2, column 2  Juicy queenbeet    0.299%     3.53%"},
        {"garden layout --target bakeberry", "proved optimal"},
        {"garden layout --target juicy-queenbeet --farm-level 2", "on a plot this small"},
        {"garden growth", "21 Queenbeet  row 1, column 1"},
        {"garden growth --plant elderwort --age 10", "Elderwort from age 10"},
        {"garden growth --parents thumbcorn,cronerice", "Plant Thumbcorn"},
        {"garden simulate --target juicy-queenbeet --runs 500", "ever"},
        {"garden route --runs 2", "20 seeds to go"},
        {"golden --last lucky", "After Lucky"},
        {"golden --upgrades golden-switch", "golden switch is on"},
        {"fate odds --on-screen 2", "Backfire: 45.00%"},
        {"fate forecast --rules 2.052", "Other season: Valentine's day, Easter."},
        {"fate gambler", "free skip"},
        {"fate find --effect sugar-lump", "Sugar lump at cast 1482"},
        {"fate combos", "sell 399"},
        {"fate combos --towers 20 --unpayable on", "Cannot be paid"},
        {"lump odds", "1.0947 lumps a harvest"},
        {"lump predict", "crumb/1749"},
        {"lump plan --row 2", "into a running game"},
        {"lump plan --want meaty --keep-all require", "leave the game closed until"},
        {"lump plan --dragon-level 0 --auras none", "More training or research would open"},
        {"lump plan --lump-time 1748000000000", "has fallen"},
        {"lump summary", "fastest, same phase"},
        {"lump streak --length 2", "These 2 harvests give"},
        {"lump check --before saves/2.052-before-0.txt --save saves/2.052-after-0.txt",
         "It was 0 ms, not 1"},
        {"lab", "lab daily-seed"},
        {"lab tries --save saves/2.058-late.txt", "juicy queenbeet"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_prints(cases[i][0], cases[i][1]);
        cJSON_Delete(json_of_command(cases[i][0]));
    }
}

TEST(a_mistake_names_what_is_allowed_and_the_nearest) {
    assert_refuses("golden --soil woodchip", 1, "did you mean 'wood-chips'");
    assert_refuses("golden --soil sand", 1, "dirt, fertilizer, clay, pebbles, wood-chips");
    assert_refuses("golden --phaze awoken", 2, "did you mean --phase");
    assert_refuses("golden --pha awoken", 2, "no flag --pha");
    assert_refuses("lump plam", 2, "did you mean 'lump plan'");
    assert_refuses("garden layout", 2, "needs --target");
    assert_refuses("show --explain", 2, "odds commands");
    assert_refuses("fate forecast --count 10000001", 1, "10000000");
    assert_refuses("show --save no-such-file", 1, "no-such-file");
}

TEST(what_cannot_be_foretold_says_why) {
    assert_refuses("lump plan --lumps off", 1, "not unlocked");
    assert_refuses("lump plan --seed=", 1, "no seed");
    assert_refuses("lump plan --lump-time 1900000000000", 1, "in the future");
    assert_refuses("fate forecast --save saves/2.058-early.txt", 1, "no grimoire");
    assert_prints("fate forecast --save saves/2.058-early.txt --spells-cast 5", "Gambler");
    assert_refuses("fate combos --click-frenzy on --buffs dragonflight", 1, "Dragonflight");
    assert_refuses("garden route --farm-level 0", 1, "no garden");
}

TEST(names_are_taken_as_the_game_prints_them) {
    const char *arguments[] = {"GARDEN",        "growth", "--plant",
                               "Baker's Wheat", "--soil", "wood chips"};
    const Run run = run_arguments(COUNT_OF(arguments), arguments);
    assert_contains(run.out, "Baker's wheat from age 0 on Wood chips");
    run_free(run);
}

TEST(explain_works_on_every_odds_command) {
    static const char *const lines[] = {"garden odds", "golden",        "golden --last clot",
                                        "fate odds",   "fate forecast", "lump odds --rules classic",
                                        "lump predict"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        cJSON *json = json_of_command(label_of("%s --explain", lines[i]).text);
        double sum = 0;
        for (const cJSON *pool = json_member(json, "pools")->child; pool; pool = pool->next) {
            sum += number_at(pool, "share");
        }
        assert_true(sum > 0);
        assert_near(sum, number_at(json, "chance"), 1e-12);
        cJSON_Delete(json);
    }
    assert_prints("lump odds --explain", "One shared draw against separate draws");
    assert_prints("garden odds --explain --tile 3:3", "3 passes");
    assert_refuses("golden --outcome luky", 1, "did you mean 'lucky'");
}

TEST(a_long_forecast_streams_as_one_document) {
    cJSON *json = json_of_command("fate forecast --spells-cast 0 --count 1200");
    assert_int_equal(cJSON_GetArraySize(json_member(json, "casts")), 1200);
    assert_near(number_at(json, "casts/1199/cast"), 1199, 0);
    cJSON_Delete(json);
}

TEST(csv_keeps_digits_and_keeps_text_as_text) {
    assert_prints("fate odds --csv", "Elder frenzy,0,0.022486");
    assert_prints("show --seed =1+1 --csv", "seed,\"'=1+1\"");
}

TEST(a_plot_file_takes_any_separator_and_names_a_fault) {
    char folder[256];
    temporary_folder(folder);
    const Label path = label_of("%s/plot.csv", folder);
    const Label line = label_of("show --json --plot-file %s", path.text);
    write_file(
        path.text,
        "\xEF\xBB\xBF. . . . . .\r\n.;thumbcorn:7;.;.;.;.\r\n.\t.\t.\t.\t.\t.\r\n.,.,.,.,.,.\r\n. "
        ". . . . .\r\n. . . . . .\r\n");
    assert_prints(line.text, "/.,thumbcorn:7,.,.,.,./");
    write_file(
        path.text,
        ". . . . . .\n. . thumcorn . . .\n. . . . . .\n. . . . . .\n. . . . . .\n. . . . . .\n");
    assert_refuses(line.text, 1, "row 2, column 3");
#define ROW ". . . . . .\n"
    write_file(path.text, ROW ROW ROW ROW);
    assert_refuses(line.text, 1, "row 5, column 1: the plot ends early");
    write_file(path.text, ROW ROW ROW ROW ROW ROW ROW);
    assert_refuses(line.text, 1, "row 7, column 1: a plot has only 6 rows");
    remove_folder(folder);
}

TEST(a_version_1_scenario_opens_whole) {
    const Slice stored = test_file("version-1/scenario.json");
    cJSON *want = cJSON_Parse(stored.start);
    cJSON *got = json_of_command("show --scenario version-1/scenario.json");
    for (const cJSON *setting = json_member(want, "settings")->child; setting;
         setting = setting->next) {
        assert_true(cJSON_Compare(
            setting, json_member(json_member(got, "settings"), setting->string), true));
    }
    cJSON_Delete(want);
    cJSON_Delete(got);
    free((void *)stored.start);
}

TEST(any_scenario_survives_a_round_trip) {
    QuickRandom random = quick_random(3, 0);
    for (int round = 0; round < 50; round++) {
        Scenario scenario = random_scenario(&random);
        Scenario read = scenario_defaults(0);
        Problem problem;
        scenario.bank = quick_random_draw(&random) * 1e60;
        char *text = json_into_text(scenario_to_json(&scenario));
        assert_true(scenario_from_bytes(slice_of(text), &read, &problem));
        assert_false(settings_differ(&scenario, &read));
        free(text);
    }
}

TEST(files_past_their_limits_are_refused) {
    assert_refuses("show --save /dev/zero", 1, "8 MB");
    assert_refuses("show --scenario /dev/zero", 1, "1 MB");
    assert_refuses("pool /dev/zero", 1, "1 MB");
}

TEST(sections_without_a_bakery_are_no_save) {
    assert_refuses("show --save saves/bad-no-bakery.txt", 1, "holds no bakery");
}

static void assert_defaults_parse(FieldTable fields, size_t size) {
    void *record = allocate(1, size);
    for (int i = 0; i < fields.count; i++) {
        Problem problem;
        assert_non_null(fields.rows[i].help);
        assert_true(!fields.rows[i].fallback ||
                    field_parse(&fields.rows[i], record, fields.rows[i].fallback, &problem));
    }
    free(record);
}

TEST(every_field_has_help_and_a_default_that_parses) {
    CommandList commands;
    commands_list(&commands);
    assert_defaults_parse(SETTINGS, sizeof(Scenario));
    for (int i = 0; i < commands.count; i++) {
        assert_defaults_parse(commands.rows[i].answer->options,
                              commands.rows[i].answer->options_size);
        assert_prints(label_of("%s --help", commands.rows[i].answer->name).text,
                      commands.rows[i].answer->summary);
    }
    for (int pane = 0; pane < PANES.count; pane++) {
        assert_defaults_parse(PANES.rows[pane].view->options, PANES.rows[pane].view->state_size);
    }
}

TEST(manuals_come_from_the_tables) {
    assert_prints("--version", "cookiescope 1.");
    assert_prints("--help-all", "--dragon-level");
    assert_prints("--generate man", "\\-\\-keep\\-phase");
    char *page = read_file(TEST_DATA "/../../docs/keys.md");
    const Run run = run_command("--generate keys");
    assert_string_equal(run.out, page);
    run_free(run);
    free(page);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_command_prints_a_table_for_people),
        cmocka_unit_test(a_mistake_names_what_is_allowed_and_the_nearest),
        cmocka_unit_test(what_cannot_be_foretold_says_why),
        cmocka_unit_test(names_are_taken_as_the_game_prints_them),
        cmocka_unit_test(explain_works_on_every_odds_command),
        cmocka_unit_test(a_long_forecast_streams_as_one_document),
        cmocka_unit_test(csv_keeps_digits_and_keeps_text_as_text),
        cmocka_unit_test(a_plot_file_takes_any_separator_and_names_a_fault),
        cmocka_unit_test(a_version_1_scenario_opens_whole),
        cmocka_unit_test(any_scenario_survives_a_round_trip),
        cmocka_unit_test(files_past_their_limits_are_refused),
        cmocka_unit_test(sections_without_a_bakery_are_no_save),
        cmocka_unit_test(every_field_has_help_and_a_default_that_parses),
        cmocka_unit_test(manuals_come_from_the_tables),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
