// Values as players type them, and as the game and this program print them.
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "model/bakery/visits.h"
#include "model/base/large_numbers.h"
#include "tests/support/command.h"
#include "ui/answers/moves/present_words.h"

static Scenario typed(const char *key, const char *text) {
    Scenario scenario = scenario_defaults(TEST_NOW);
    Problem problem;
    if (!settings_set(&scenario, key, text, &problem)) {
        fail_msg("%s", problem.message);
    }
    return scenario;
}

static void assert_reads_as(const char *key, const char *text, const char *plain) {
    const Scenario scenario = typed(key, text);
    char value[FIELD_TEXT_MAX];
    field_format(fields_find(SETTINGS, key), &scenario, value, sizeof value);
    assert_string_equal(value, plain);
}

static void assert_refused(const char *key, const char *text, const char *cause) {
    Scenario scenario = scenario_defaults(TEST_NOW);
    Problem problem;
    assert_false(settings_set(&scenario, key, text, &problem));
    assert_contains(problem.message, cause);
}

TEST(an_amount_reads_in_every_form_that_is_printed) {
    static const char *const forms[] = {"1200000",
                                        "1,200,000",
                                        "1,200,000.0",
                                        "1.2e6",
                                        "1.2E+6",
                                        "1.2 million",
                                        "1.2Million",
                                        "1.2M",
                                        "1.2 m",
                                        "1200k",
                                        " 1.2 million cookies ",
                                        "1.2 million per second"};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        assert_reads_as("bank", forms[i], "1200000");
    }
    assert_reads_as("towers", "1,040", "1040");
    assert_reads_as("bank", "1.2 quadrillion", "1200000000000000");
    assert_reads_as("bank", "1.2Qa", "1200000000000000");
    assert_reads_as("bank", "3Dc", "3e+33");
    assert_reads_as("bank", "3 UnD", "3e+36");
    assert_reads_as("bank", "1.2 T", "1200000000000");
    assert_reads_as("bank", "3 QaV", "3e+75");
    assert_reads_as("bank", "3 quattuortrigintillion", "3e+105");
    assert_reads_as("bank", "3 novemnonagintillion", "3e+300");
    assert_reads_as("production", "Auto", "auto");
}

TEST(every_large_number_that_is_printed_reads_back) {
    for (int exponent = 0; exponent <= 308; exponent++) {
        const double amount = floor(1.234 * pow(10, exponent));
        assert_near(typed("bank", format_cookies(amount).text).bank / amount, 1, 0.005);
    }
    for (int power = 1; power <= NAMED_POWERS; power++) {
        const Label named = label_of("1 %s", power_name(power).text);
        assert_near(log10(typed("bank", named.text).bank), 3 * power, 1e-9);
    }
}

TEST(what_may_mean_two_things_is_refused_with_an_example) {
    static const char *const commas[] = {"1,5",    "0,500",   "1,200 million", "1200,000",
                                         "1,2000", "1.200,5", ",500"};
    for (int i = 0; i < COUNT_OF(commas); i++) {
        assert_refused("bank", commas[i],
                       "may stand for a decimal point; write decimals with a point, as in 1.5");
    }
    assert_refused("bank", "1.2 zillion", "as in 1,200,000 or 1.2 million");
    assert_refused("bank", "million", "not allowed");
    assert_refused("bank", "10%", "not allowed");
    assert_refused("bank", "1 in 4", "not allowed");
    assert_refused("towers", "1.2345k", "whole number");
    assert_refuses("show --bank 1.2 million", 2, "If 'million' is part of the value before it");
}

static double share_in(const char *text, NumberMeasure measure) {
    double share = NAN;
    Problem problem;
    typed_number_parse(slice_of(text), (NumberKind){0, 20, false, measure}, &share, &problem);
    return share;
}

TEST(a_chance_may_be_a_percentage_or_one_in_some) {
    assert_near(share_in("10%", MEASURE_SHARE), 0.1, 0);
    assert_near(share_in("0.299 %", MEASURE_SHARE), 0.00299, 0);
    assert_near(share_in("1 in 2,000", MEASURE_SHARE), 0.0005, 0);
    assert_near(share_in("2%", MEASURE_PERCENT), 2, 0);
    assert_true(isnan(share_in("1 in 0", MEASURE_SHARE)));
    assert_prints("lab tries --chance 50% --tries 2", "75.00%");
    assert_refuses("lab tries --chance 10", 1, "as in 0.1 or 10%");
}

TEST(names_read_as_the_game_and_the_screen_write_them) {
    assert_reads_as("auras", "Dragon's Curve + Reality Bending", "dragons-curve,reality-bending");
    assert_reads_as("auras", "Curve+Bend", "dragons-curve,reality-bending");
    assert_reads_as("auras", "Radiant Appetite and Breath of Milk",
                    "radiant-appetite,breath-of-milk");
    assert_reads_as("pantheon", "Holobore, Spirit of Asceticism", "holobore,none,none");
    assert_reads_as("pantheon",
                    "Mokalsium, Mother Spirit, Spirit of Ruin, Rigidel, Spirit of Order",
                    "mokalsium,godzamok,rigidel");
    assert_reads_as("buffs", "Dragonflight, Sugar blessing, and Magic adept",
                    "dragonflight,sugar-blessing,magic-adept");
    assert_refused("auras", "Curve + Bend + Intel", "only 2 slots");
}

TEST(every_setting_reads_back_from_how_it_is_shown) {
    QuickRandom random = quick_random(3, 0);
    for (int round = 0; round < 20; round++) {
        const Scenario scenario = random_scenario(&random);
        Scenario read = scenario_defaults(0);
        for (const Field *field = SETTINGS.rows; field < SETTINGS.rows + SETTINGS.count; field++) {
            char shown[FIELD_TEXT_MAX];
            Problem problem;
            field_show(field, &scenario, shown, sizeof shown);
            assert_true(field_parse(field, &read, shown, &problem));
        }
        assert_false(settings_differ(&scenario, &read));
    }
}

TEST(times_of_day_read_on_either_clock) {
    assert_reads_as("visits", "8am, 6:30 pm", "08:00,18:30");
    assert_reads_as("visits", "8:00 18:00", "08:00,18:00");
    assert_reads_as("visits", "12 AM; 12:15 p.m. and 24:00", "00:00,12:15");
    assert_reads_as("visits", "7,19", "07:00,19:00");
    static const char *const bad[] = {"13pm", "0am",  "8.30", "8:60",    "24:01",
                                      "0800", "8-18", "noon", "8:00:00", "8amx"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_refused("visits", bad[i],
                       label_of("'%s' is no time of day; write it as 08:00", bad[i]).text);
    }
}

static void set_zone(const char *zone) {
    setenv("TZ", zone, 1);
    tzset();
}

// New York's clocks go back on 2026-11-01 at 06:00 UTC, and forward on 2026-03-08 at 07:00 UTC.
#define NEW_YORK "EST5EDT,M3.2.0,M11.1.0"
#define CLOCKS_BACK INT64_C(1793512800000)
#define CLOCKS_FORWARD INT64_C(1772953200000)

TEST(a_visit_keeps_its_time_of_day_when_the_clocks_change) {
    const int64_t hour = MS_PER_HOUR;
    const Scenario scenario = typed("visits", "08:00,23:00");
    set_zone(NEW_YORK);
    assert_int_equal(visit_after(&scenario, local_time(CLOCKS_BACK - 2 * hour)),
                     CLOCKS_BACK + 7 * hour);
    assert_int_equal(visit_at_or_before(&scenario, local_time(CLOCKS_BACK + hour)),
                     CLOCKS_BACK - 3 * hour);
    assert_int_equal(visit_after(&scenario, local_time(CLOCKS_FORWARD - hour)),
                     CLOCKS_FORWARD + 5 * hour);
    const Run run = run_command("today --now 1793503800000 --visits 08:00,23:00");
    assert_contains(run.out, "Sun 08:00");
    assert_null(strstr(run.out, "Sun 07:00"));
    run_free(run);
    set_zone("UTC");
}

TEST(a_visit_in_the_changed_hour_comes_once) {
    const int64_t half_hour = MS_PER_HOUR / 2;
    set_zone(NEW_YORK);
    const Scenario repeated = typed("visits", "01:30");
    assert_int_equal(visit_after(&repeated, local_time(CLOCKS_BACK - 2 * half_hour)),
                     CLOCKS_BACK - half_hour);
    assert_int_equal(visit_after(&repeated, local_time(CLOCKS_BACK + 1)),
                     CLOCKS_BACK + MS_PER_DAY + half_hour);
    const Scenario skipped = typed("visits", "02:30");
    assert_int_equal(visit_after(&skipped, local_time(CLOCKS_FORWARD - 1)), CLOCKS_FORWARD);
    set_zone("UTC");
}

TEST(no_sentence_has_a_dash_for_a_number_or_ends_unmarked) {
    assert_prints("today --production 1e305", "Bank over 1.8e+308 cookies");
    assert_prints("today --visits 1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22",
                  "22:00.");
    char text[8];
    TEXT_SET(text, "1234567");
    assert_string_equal(text, "1234567");
    TEXT_APPEND(text, "8");
    assert_string_equal(text, "1234...");
    TEXT_SET(text, "123é5678");
    assert_string_equal(text, "123...");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_amount_reads_in_every_form_that_is_printed),
        cmocka_unit_test(every_large_number_that_is_printed_reads_back),
        cmocka_unit_test(what_may_mean_two_things_is_refused_with_an_example),
        cmocka_unit_test(a_chance_may_be_a_percentage_or_one_in_some),
        cmocka_unit_test(names_read_as_the_game_and_the_screen_write_them),
        cmocka_unit_test(every_setting_reads_back_from_how_it_is_shown),
        cmocka_unit_test(times_of_day_read_on_either_clock),
        cmocka_unit_test(a_visit_keeps_its_time_of_day_when_the_clocks_change),
        cmocka_unit_test(a_visit_in_the_changed_hour_comes_once),
        cmocka_unit_test(no_sentence_has_a_dash_for_a_number_or_ends_unmarked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
