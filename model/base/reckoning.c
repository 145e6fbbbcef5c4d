#include "model/base/reckoning.h"

#include <stdlib.h>

void reckon(Reckoning *reckoning, TermKind kind, double amount, const char *name) {
    const double was = reckoning->value;
    const double results[] = {
        [TERM_START] = amount,      [TERM_TIMES] = was * amount, [TERM_OVER] = was / amount,
        [TERM_PLUS] = was + amount, [TERM_MINUS] = was - amount, [TERM_FROM] = amount - was,
    };
    const bool is_factor = kind == TERM_TIMES || kind == TERM_OVER;
    if (kind != TERM_START && kind != TERM_FROM && amount == (is_factor ? 1 : 0)) {
        return;
    }
    if (reckoning->count == TERMS_MAX) {
        abort();
    }
    Term *term = &reckoning->terms[reckoning->count];
    reckoning->count++;
    *term = (Term){.kind = kind, .amount = amount, .so_far = results[kind]};
    TEXT_SET(term->name, "%s", name);
    reckoning->value = term->so_far;
}
