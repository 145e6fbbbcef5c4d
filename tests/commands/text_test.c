// Times, numbers and names, as they are read and shown.
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "tests/support/command.h"
#include "ui/answers/text/format.h"

// Rules spelled out, so that no zone files are needed.
#define LORD_HOWE "<+1030>-10:30<+11>-11,M10.1.0,M4.1.0"

static void assert_clock(const char *zone, int64_t ms, int64_t now, const char *text) {
    setenv("TZ", zone, 1);
    tzset();
    assert_string_equal(format_clock((double)ms, now).text, text);
}

TEST(a_time_that_repeats_carries_its_zone) {
    const int64_t back = INT64_C(1761440400000); // 2025-10-26 01:00 UTC
    assert_clock(BERLIN, back - MS_PER_HOUR - 1, back, "Sun 01:59");
    assert_clock(BERLIN, back - MS_PER_HOUR, back, "Sun 02:00 CEST");
    assert_clock(BERLIN, back - 1, back, "Sun 02:59 CEST");
    assert_clock(BERLIN, back, back, "Sun 02:00 CET");
    assert_clock(BERLIN, back + MS_PER_HOUR - 1, back, "Sun 02:59 CET");
    assert_clock(BERLIN, back + MS_PER_HOUR, back, "Sun 03:00");
    const int64_t forward = INT64_C(1743296400000);
    assert_clock(BERLIN, forward, forward, "Sun 03:00");
    const int64_t half_back = INT64_C(1743865200000);
    assert_clock(LORD_HOWE, half_back, half_back, "Sun 01:30 +1030");
    assert_clock(LORD_HOWE, half_back + MS_PER_HOUR / 2, half_back, "Sun 02:00");
}

TEST(a_far_time_carries_its_date) {
    const int64_t day = MS_PER_DAY;
    assert_clock("UTC0", TEST_NOW + 4 * day, TEST_NOW, "Sat 15:00");
    assert_clock("UTC0", TEST_NOW + 6 * day, TEST_NOW, "Mon 09 Jun 15:00");
    assert_clock("UTC0", TEST_NOW - 6 * day, TEST_NOW, "Wed 28 May 15:00");
    assert_clock("UTC0", TEST_NOW + 365 * day, TEST_NOW, "2026-06-03 15:00");
    assert_string_equal(format_clock(INFINITY, TEST_NOW).text, "–");
}

TEST(a_save_from_the_future_gives_its_times_with_their_dates) {
    static const char *const commands[] = {"lump predict", "lump plan", "lump plan --row 1"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        const Run run = run_command("%s --save saves/2.052-late.txt --now %lld", commands[i],
                                    (long long)TEST_NOW);
        assert_contains(run.out, "2030-09-14 ");
        assert_null(strstr(run.out, "Sat "));
        run_free(run);
    }
}

TEST(utf_16_reads_in_both_orders_with_pairs_and_lone_halves) {
    static const char little[] = "\xFF\xFE"
                                 "a\0"
                                 "\x3C\xD8\x6A\xDF"
                                 "\xE9\0"
                                 "\x3C\xD8"
                                 "z\0";
    char big[sizeof little];
    for (size_t i = 0; i + 1 < sizeof little; i++) {
        big[i] = little[i ^ 1U];
    }
    const char *const forms[] = {little, big};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        char *text = text_from_file_bytes((Slice){forms[i], sizeof little - 1});
        assert_string_equal(text, "a🍪é\uFFFDz");
        free(text);
    }
}

TEST(an_exact_name_beats_one_in_another_case) {
    static const Name names[] = {{"Sword", "Long sword"}, {"sword", "long sword"}};
    const Vocabulary words = VOCABULARY(names);
    assert_int_equal(vocabulary_find(&words, slice_of("sword")), 1);
    assert_int_equal(vocabulary_find(&words, slice_of(" long sword")), 1);
    assert_int_equal(vocabulary_find(&words, slice_of("SWORD")), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_time_that_repeats_carries_its_zone),
        cmocka_unit_test(a_far_time_carries_its_date),
        cmocka_unit_test(a_save_from_the_future_gives_its_times_with_their_dates),
        cmocka_unit_test(utf_16_reads_in_both_orders_with_pairs_and_lone_halves),
        cmocka_unit_test(an_exact_name_beats_one_in_another_case),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
