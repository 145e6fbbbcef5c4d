// Tables as CSV and in parts, and figures that come from no pool.
#include <stdlib.h>
#include <string.h>

#include "tests/support/command.h"
#include "ui/answers/picture/bars.h"

static char *printed(const Sheet *sheet, bool as_csv) {
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    if (as_csv) {
        sheet_print_csv(sheet, out);
    } else {
        sheet_print(sheet, (TextStyle){DIGITS_PERCENT, CHARSET_UNICODE, 80}, out);
    }
    fclose(out);
    return text;
}

TEST(the_numbers_behind_words_follow_the_columns) {
    Sheet sheet = {0};
    Table *table = sheet_table(&sheet, "%s", "");
    table_columns(table, "Wait|At|Range|#|Name");
    table_row(table);
    table_duration(table, 15601.5);
    table_worded(table, EXACT_CLOCK, 1749017012345.25, "Wed 06:03");
    table_worded(table, EXACT_RANGE, 0.25, "25-50%")->mark = 0.5;
    table_bar(table, 1);
    table_text(table, "x");
    table_row(table);
    table_duration(table, INFINITY);
    char *text = printed(&sheet, true);
    assert_string_equal(
        text, "Wait,At,Range,Name,Wait (seconds),At (ms since 1970),At (ISO 8601),Range "
              "(low),Range (high)\r\n"
              "4 h 20 min,Wed "
              "06:03,25-50%,x,15601.5,1749017012345.25,2025-06-04T06:03:32.345Z,0.25,0.5\r\n"
              "never,,,,,,,,\r\n");
    free(text);
    sheet_free(&sheet);
}

TEST(commands_export_their_times_as_numbers) {
    assert_prints("lump plan --csv", "Falls (ISO 8601)");
    assert_prints("fate combos --csv", "Wait (seconds)");
    assert_prints("garden growth --plant elderwort --csv", "Time (seconds)");
}

static void fill_part(const void *context, int part, Table *table) {
    table_columns(table, "Word|>Part");
    table_row(table);
    table_text(table, "%s", ((const char *const *)context)[part]);
    table_count(table, part);
}

TEST(a_long_table_prints_every_part_under_one_header_and_lined_up) {
    static const char *const words[] = {"a", "longest", "bb"};
    Sheet sheet = {0};
    sheet_long_table(&sheet, "Title", (TableParts){COUNT_OF(words), fill_part, words});
    char *text = printed(&sheet, false);
    assert_string_equal(text,
                        "Title\nWord     Part\na           0\nlongest     1\nbb          2\n");
    free(text);
    text = printed(&sheet, true);
    assert_string_equal(text, "Word,Part\r\na,0\r\nlongest,1\r\nbb,2\r\n");
    free(text);
    sheet_free(&sheet);
}

// Works the terms through by their words, apart from the code that made them.
static double worked_through(const char *line) {
    cJSON *json = json_of_command(line);
    double value = NAN;
    for (const cJSON *term = json_member(json, "terms")->child; term; term = term->next) {
        const char *does = json_member(term, "does")->valuestring;
        const double amount = number_at(term, "amount");
        value = strcmp(does, "start") == 0   ? amount
                : strcmp(does, "times") == 0 ? value * amount
                : strcmp(does, "over") == 0  ? value / amount
                : strcmp(does, "plus") == 0  ? value + amount
                : strcmp(does, "minus") == 0 ? value - amount
                                             : amount - value;
        assert_near(value, number_at(term, "so_far"), 1e-12 * fabs(value));
    }
    cJSON_Delete(json);
    return value;
}

TEST(spawn_time_is_explained_by_its_factors) {
    const char *line = "golden --auras arcane-aura --explain --figure spawn-time";
    assert_near(worked_through(line) * 30,
                number_of("golden --auras arcane-aura", "spawn/min_frames") - 0.5, 0.5);
    assert_near(number_of(line, "value"),
                number_of("golden --auras arcane-aura", "spawn/mean_seconds"), 1e-9);
    assert_refuses("golden --figure spawn-time --outcome lucky", 1, "no pool");
}

TEST(the_whole_plots_chance_is_explained_tile_by_tile) {
    const double tile = number_of("garden odds --tile 1:1 --outcome juicy-queenbeet", "chance");
    const char *line = "garden odds --target juicy-queenbeet --explain --figure whole-plot";
    assert_near(worked_through(line), 1 - pow(1 - tile, 4), 1e-14);
    line = "garden odds --target juicy-queenbeet --auras supreme-intellect --explain --figure "
           "whole-plot";
    assert_near(worked_through(line), number_of(line, "value"), 1e-14);
}

TEST(growth_is_explained_as_a_wait) {
    const char *line = "garden growth --plant queenbeet --auras supreme-intellect --explain";
    assert_near(worked_through(line), 1.2 * 1.05, 1e-12);
    assert_near(number_of(line, "value"),
                number_of("garden growth --plant queenbeet --auras supreme-intellect",
                          "mean_ticks_to_mature"),
                0);
    assert_near(number_of(line, "over_by/0"), 0, 0);
    assert_near(number_of(line, "over_by/255"), 1, 1e-3);
}

TEST(long_work_says_how_long_once_it_can_tell) {
    assert_string_equal(time_left_label(0.0002, 2).text, "about 2 h 50 min left");
    assert_string_equal(time_left_label(0.0002, 0.5).text, "");
    assert_string_equal(time_left_label(0.5, 2).text, "");
}

TEST(a_quote_in_a_text_survives_csv) {
    assert_prints("show --seed a\"b --csv", "seed,\"a\"\"b\"\r\n");
}

TEST(a_row_keeps_its_id) {
    Table table = {0};
    table_columns(&table, "Name");
    for (int id = 7; id <= 9; id++) {
        table_row_for(&table, id);
        table_text(&table, "row");
    }
    assert_int_equal(table_row_id(&table, 1), 8);
    assert_int_equal(table_row_id(&table, 99), 9);
    table_free(&table);
}

TEST(a_list_of_plans_in_parts_has_each_once_and_in_order) {
    cJSON *json = json_of_command("lump plan --want all --limit 600");
    const cJSON *plans = json_member(json, "plans");
    assert_int_equal(cJSON_GetArraySize(plans), 600);
    for (const cJSON *plan = plans->child; plan->next; plan = plan->next) {
        assert_false(cJSON_Compare(plan, plan->next, true));
        assert_true(strtod(json_member(plan, "born")->valuestring, NULL) <=
                    strtod(json_member(plan->next, "born")->valuestring, NULL));
    }
    cJSON_Delete(json);
}

TEST(keys_that_no_recorded_case_has_hold_what_they_name) {
    assert_near(number_of("fate odds", "mix/clot"),
                number_of("fate odds", "backfire") * number_of("fate odds", "fail/clot"), 1e-15);
    const double earliest = number_of("golden", "spawn/min_frames");
    const double window = number_of("golden", "spawn/max_frames") - earliest;
    double waiting = 1;
    int frames = 0;
    while (waiting > 0.5) {
        waiting *= 1 - pow(++frames / window, 5);
    }
    assert_near(number_of("golden", "spawn/median_seconds"), (earliest + frames) / 30, 1e-9);
    assert_prints("garden growth --parents thumbcorn,cronerice --json",
                  "\"first\":\t\"cronerice\"");
}

TEST(a_slider_that_is_given_beats_the_saves_preset) {
    assert_prints("lab tries --save saves/2.058-late.txt --chance 0.25", "--chance 0.25");
}

TEST(numbers_read_as_the_game_and_the_odds_have_them) {
    assert_string_equal(format_percent(0.99999, CLOSELY).text, ">99.99%");
    assert_string_equal(format_percent(1, CLOSELY).text, "100%");
    assert_string_equal(format_cookies(0.254).text, "0.25");
    assert_string_equal(format_cookies(2.5e9).text, "2.5 billion");
    assert_string_equal(format_cookies(3.3e48).text, "3.3 quindecillion");
}

TEST(a_saves_version_selects_its_rules) {
    assert_int_equal(rules_for_version(2.0046), RULES_2_052);
    assert_int_equal(rules_for_version(2.053), RULES_2_052);
    assert_int_equal(rules_for_version(2.054), RULES_2_058);
    assert_int_equal(rules_for_version(3), RULES_2_058);
    assert_true(rules_know_version(2.058) && !rules_know_version(2.059));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_numbers_behind_words_follow_the_columns),
        cmocka_unit_test(commands_export_their_times_as_numbers),
        cmocka_unit_test(a_long_table_prints_every_part_under_one_header_and_lined_up),
        cmocka_unit_test(spawn_time_is_explained_by_its_factors),
        cmocka_unit_test(the_whole_plots_chance_is_explained_tile_by_tile),
        cmocka_unit_test(growth_is_explained_as_a_wait),
        cmocka_unit_test(long_work_says_how_long_once_it_can_tell),
        cmocka_unit_test(a_quote_in_a_text_survives_csv),
        cmocka_unit_test(a_row_keeps_its_id),
        cmocka_unit_test(a_list_of_plans_in_parts_has_each_once_and_in_order),
        cmocka_unit_test(keys_that_no_recorded_case_has_hold_what_they_name),
        cmocka_unit_test(a_slider_that_is_given_beats_the_saves_preset),
        cmocka_unit_test(numbers_read_as_the_game_and_the_odds_have_them),
        cmocka_unit_test(a_saves_version_selects_its_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
