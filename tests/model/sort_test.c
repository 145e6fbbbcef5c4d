// The sort that every platform shares.
#include "model/base/sort.h"
#include "tests/support/check.h"

typedef struct {
    int rank;
    int arrival;
} Entry;

static int by_rank(const void *left, const void *right) {
    return ((const Entry *)left)->rank - ((const Entry *)right)->rank;
}

TEST(equals_keep_their_order_at_every_length) {
    enum { LONGEST = 70, RANKS = 7 };
    for (int count = 0; count <= LONGEST; count++) {
        Entry entries[LONGEST];
        for (int i = 0; i < count; i++) {
            entries[i] = (Entry){(i * i + 5 * (count - i)) % RANKS, i};
        }
        Entry expected[LONGEST];
        int taken = 0;
        for (int rank = 0; rank < RANKS; rank++) {
            for (int i = 0; i < count; i++) {
                if (entries[i].rank == rank) {
                    expected[taken++] = entries[i];
                }
            }
        }
        sort_stably(entries, (size_t)count, sizeof *entries, by_rank);
        assert_memory_equal(entries, expected, (size_t)count * sizeof *entries);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(equals_keep_their_order_at_every_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
