// What Ruin and a backfired Conjure Baked Goods take from the bank: the lesser of a share of it and
// some seconds of production, and a baker's dozen more.
#pragma once

#include <math.h>

#define RUIN_SHARE 0.05
#define CONJURE_LOSS_SHARE 0.15
enum { RUIN_SECONDS = 600, CONJURE_LOSS_SECONDS = 900, BAKERS_DOZEN = 13 };

static inline double bank_loss(double bank, double share, double cap) {
    return fmin(bank, fmin(bank * share, cap) + BAKERS_DOZEN);
}

static inline double ruin_takes(double bank, double production) {
    return bank_loss(bank, RUIN_SHARE, production * RUIN_SECONDS);
}

static inline double conjure_takes(double bank, double production) {
    return bank_loss(bank, CONJURE_LOSS_SHARE, production * CONJURE_LOSS_SECONDS);
}
