// What fuzzing found, and a seeded run of random keys. A target aborts when something is wrong.
#include <glob.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/check.h"
#include "tests/support/fuzz_targets.h"

TEST(every_kept_input_holds_up) {
    for (const FuzzTarget *target = FUZZ_TARGETS; target < FUZZ_TARGETS + FUZZ_TARGET_COUNT;
         target++) {
        char pattern[1024];
        glob_t found;
        TEXT_SET(pattern, "%s/fuzz/%s/*", TEST_DATA, target->name);
        assert_int_equal(glob(pattern, 0, NULL, &found), 0);
        for (size_t i = 0; i < found.gl_pathc; i++) {
            const Slice bytes = test_file(found.gl_pathv[i] + strlen(TEST_DATA "/"));
            target->run(bytes);
            free((void *)bytes.start);
        }
        globfree(&found);
    }
}

static size_t add_random_press(char *at, QuickRandom *random) {
    static const char *const common[] = {"v",    "v",    "v",  "\r",      "\r",     " ",
                                         "\033", "\033", "e",  "j",       "j",      "k",
                                         "l",    "h",    "\t", "\033[3~", "\033[F", "\033[6~"};
    const int kind = quick_random_below(random, 40);
    const int a = 1 + quick_random_below(random, 120);
    const int b = 1 + quick_random_below(random, 40);
    const Label press = kind == 0   ? label_of("\xff%c%c", a, b)
                        : kind < 4  ? label_of("\033[<0;%d;%dM", a % 80, b % 24)
                        : kind < 22 ? label_of("%s", common[a % COUNT_OF(common)])
                                    : label_of("%c", ' ' + a % 95);
    memcpy(at, press.text, strlen(press.text) + 1);
    return strlen(press.text) + 1;
}

TEST(random_keys_at_random_sizes_hold_up) {
    enum { PRESSES = 250 };
    const char *wanted = getenv("RANDOM_KEY_RUNS");
    const long runs = wanted ? strtol(wanted, NULL, 10) : 5;
    for (long run = 0; run < runs; run++) {
        QuickRandom random = quick_random(11, (uint64_t)run);
        char bytes[PRESSES * 16] = {(char)('1' + run % 5)};
        size_t length = 2;
        for (int i = 0; i < PRESSES; i++) {
            length += add_random_press(bytes + length, &random);
        }
        fuzz_keys((Slice){bytes, length});
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_kept_input_holds_up),
                                       cmocka_unit_test(random_keys_at_random_sizes_hold_up)};
    setlocale(LC_CTYPE, "C.UTF-8");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
