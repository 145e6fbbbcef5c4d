#include "ui/explorer/app/history.h"

#include <stdlib.h>
#include <string.h>

void history_push(History *history, const Moment *moment) {
    const Moment pushed = *moment; // it may be one of those about to move
    int kept = history->count > 0 ? history->current + 1 : 0;
    if (kept == HISTORY_DEPTH) {
        kept--;
        memmove(history->moments, history->moments + 1, (size_t)kept * sizeof pushed);
    }
    history->moments = reallocate(history->moments, (size_t)kept + 1, sizeof pushed);
    history->moments[kept] = pushed;
    history->count = kept + 1;
    history->current = kept;
}

bool history_step(History *history, int direction) {
    const int wanted = history->current + direction;
    history->current = clamp_int(wanted, 0, history->count - 1);
    return history->current == wanted;
}

Moment *history_now(const History *history) {
    return &history->moments[history->current];
}

void history_free(History *history) {
    free(history->moments);
}
