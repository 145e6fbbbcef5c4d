#include "model/base/reckoning.h"

#include <math.h>
#include <stdlib.h>

void reckon(Reckoning *reckoning, TermKind kind, double amount, const char *name) {
    const double was = reckoning->value;
    const double results[] = {
        [TERM_START] = amount,
        [TERM_TIMES] = was * amount,
        [TERM_OVER] = was / amount,
        [TERM_PLUS] = was + amount,
        [TERM_MINUS] = was - amount,
        [TERM_FROM] = amount - was,
        [TERM_POWER] = kind == TERM_POWER ? pow(was, amount) : 0, // the only one that is slow
    };
    if (kind != TERM_START && kind != TERM_FROM && amount == (term_is_factor(kind) ? 1 : 0)) {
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
