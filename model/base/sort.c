#include "model/base/sort.h"

#include <stdlib.h>
#include <string.h>

#include "model/base/basics.h"

typedef struct {
    size_t item_size;
    Ordering *ordering;
    char *spare; // for the first half of whatever is being merged
} Sorter;

static void merge_sort(const Sorter *sorter, char *items, size_t count) {
    if (count < 2) {
        return;
    }
    const size_t size = sorter->item_size;
    const size_t half = count / 2;
    char *right = items + half * size;
    const char *right_end = items + count * size;
    merge_sort(sorter, items, half);
    merge_sort(sorter, right, count - half);
    const char *left = memcpy(sorter->spare, items, half * size);
    const char *left_end = left + half * size;
    // Once the first half is used up, the rest of the second is in its place already.
    for (char *to = items; left < left_end; to += size) {
        if (right < right_end && sorter->ordering(left, right) > 0) {
            memcpy(to, right, size);
            right += size;
        } else {
            memcpy(to, left, size);
            left += size;
        }
    }
}

void sort_stably(void *items, size_t count, size_t item_size, Ordering *ordering) {
    if (count >= 2) {
        const Sorter sorter = {item_size, ordering, allocate(count / 2, item_size)};
        merge_sort(&sorter, items, count);
        free(sorter.spare);
    }
}
