// Tables as CSV and in parts, and figures that come from no pool.
#include <stdlib.h>
#include <string.h>

#include "tests/support/command.h"
#include "ui/answers/picture/charts.h"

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

static double figure_of(const char *line, const char *path) {
    cJSON *json = json_of_command(line);
    const double number = number_at(json, path);
    cJSON_Delete(json);
    return number;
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
                figure_of("golden --auras arcane-aura", "spawn/min_frames") - 0.5, 0.5);
    assert_near(figure_of(line, "value"),
                figure_of("golden --auras arcane-aura", "spawn/mean_seconds"), 0);
    assert_refuses("golden --figure spawn-time --outcome lucky", 1, "no pool");
}

TEST(the_whole_plots_chance_is_explained_tile_by_tile) {
    const double tile = figure_of("garden odds --tile 1:1 --outcome juicy-queenbeet", "chance");
    const char *line = "garden odds --target juicy-queenbeet --explain --figure whole-plot";
    assert_near(worked_through(line), 1 - pow(1 - tile, 4), 1e-14);
    line = "garden odds --target juicy-queenbeet --auras supreme-intellect --explain --figure "
           "whole-plot";
    assert_near(worked_through(line), figure_of(line, "value"), 1e-14);
}

TEST(growth_is_explained_as_a_wait) {
    const char *line = "garden growth --plant queenbeet --auras supreme-intellect --explain";
    assert_near(worked_through(line), 1.2 * 1.05, 1e-12);
    assert_near(figure_of(line, "value"),
                figure_of("garden growth --plant queenbeet --auras supreme-intellect",
                          "mean_ticks_to_mature"),
                0);
    assert_near(figure_of(line, "over_by/0"), 0, 0);
    assert_near(figure_of(line, "over_by/255"), 1, 1e-3);
}

TEST(long_work_says_how_long_once_it_can_tell) {
    assert_string_equal(time_left_label(0.0002, 2).text, "about 2 h 50 min left");
    assert_string_equal(time_left_label(0.0002, 0.5).text, "");
    assert_string_equal(time_left_label(0.5, 2).text, "");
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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
