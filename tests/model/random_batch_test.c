#include "model/chance/random_batch.h"

#include <stdlib.h>
#include <string.h>

#include "model/chance/game_random.h"
#include "tests/support/check.h"

static void assert_same_draws(const char *const seeds[], int count, int draws) {
    double *got = allocate((size_t)count * (size_t)draws, sizeof *got);
    random_batch(seeds, count, draws, got);
    for (int s = 0; s < count; s++) {
        GameRandom random = game_random(seeds[s]);
        for (int draw = 0; draw < draws; draw++) {
            assert_near(got[s * draws + draw], game_random_draw(&random), 0);
        }
    }
    free(got);
}

// Enough draws to meet the rare ones that take nine bytes, a hundred times over.
TEST(every_length_of_batch_draws_as_the_single_generator) {
    enum { SEEDS = 3001 };
    static Label texts[SEEDS];
    static const char *seeds[SEEDS];
    for (int draws = 1; draws <= RANDOM_BATCH_MAX_DRAWS; draws++) {
        for (int s = 0; s < SEEDS; s++) {
            texts[s] = label_of("%.*s/%d", draws, "abcdefghijklmnop", s * s);
            seeds[s] = texts[s].text;
        }
        assert_same_draws(seeds, SEEDS - draws, draws);
    }
}

TEST(keys_may_be_empty_long_or_beyond_ascii) {
    const char *const odd[] = {"", "x", "crème/1", "🍪/2", "\xff\xfe"};
    assert_same_draws(odd, COUNT_OF(odd), 12);
    char text[301] = "";
    for (size_t length = 0; length < sizeof text - 1; length++) {
        text[length] = (char)('!' + length % 89);
        assert_same_draws((const char *[]){text}, 1, 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_length_of_batch_draws_as_the_single_generator),
        cmocka_unit_test(keys_may_be_empty_long_or_beyond_ascii),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
