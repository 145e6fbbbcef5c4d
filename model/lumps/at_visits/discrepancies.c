#include "model/lumps/at_visits/discrepancies.h"

#include <string.h>

#include "model/base/field.h"

enum {
    CLEAR_LEAD = 2,
    // One that comes a fifth of the time has shown by then five times in six.
    TRIES_TO_GIVE_UP = 8,
};

void discrepancies_add(Discrepancies *seen, int discrepancy) {
    if (seen->count == DISCREPANCIES_KEPT) {
        seen->count--;
        memmove(seen->latest, seen->latest + 1, (size_t)seen->count * sizeof *seen->latest);
    }
    seen->latest[seen->count] = discrepancy;
    seen->count++;
}

static int times_seen(const Discrepancies *seen, int discrepancy) {
    int times = 0;
    for (int i = 0; i < seen->count; i++) {
        times += seen->latest[i] == discrepancy;
    }
    return times;
}

int usual_discrepancy(const Discrepancies *seen, int expected) {
    int commonest = expected;
    for (int i = 0; i < seen->count; i++) {
        if (times_seen(seen, seen->latest[i]) > times_seen(seen, commonest)) {
            commonest = seen->latest[i];
        }
    }
    return times_seen(seen, commonest) >= times_seen(seen, expected) + CLEAR_LEAD ? commonest
                                                                                  : expected;
}

bool discrepancy_never_comes(const Discrepancies *seen, int expected) {
    return seen->count >= TRIES_TO_GIVE_UP && times_seen(seen, expected) == 0;
}

bool discrepancies_parse(const char *text, Discrepancies *seen, Problem *problem) {
    Discrepancies read = {.count = 0};
    Slice rest = slice_of(text);
    for (Slice entry; !list_is_none(text) && slice_take_part(&rest, ',', &entry);) {
        double ms = 0;
        if (!number_parse(entry, 0, MS_PER_SECOND, true, &ms, problem)) {
            return false;
        }
        discrepancies_add(&read, (int)ms);
    }
    *seen = read;
    return true;
}

void discrepancies_format(const Discrepancies *seen, char *out, size_t size) {
    text_set(out, size, "%s", seen->count > 0 ? "" : "none");
    for (int i = 0; i < seen->count; i++) {
        text_append(out, size, "%s%d", i > 0 ? "," : "", seen->latest[i]);
    }
}
