// The most that a burst can still gain. It is the exact best of an easier game, in which passing a
// cast is free, Fate falls on whichever side it ever could, and a gamble is paid for when thrown.
#pragma once

#include "model/fate/burst.h"

// For each set of gains, one more than the most specials that can come with it; 0 if it cannot.
typedef struct {
    uint8_t specials[GAIN_SETS];
    uint32_t stamp;
} Reach;

typedef struct {
    BitSet cast;   // the gains that Fate can give here
    BitSet landed; // and through a gamble
    const Ways *gambles;
    bool is_elder_ahead; // here or later, so cookies on screen may be wanted
} BoundRow;

typedef struct {
    BurstRules *rules;
    // A fee in the air lowers the magic, and with it the prices, yet may come back. For each one,
    // the bound takes prices to be those at this many halves less. At 0 it is no longer sure.
    int allowance;
    int most_stored; // such fees
    int lowest;      // of magic: debts can wait for a refill
    int span;
    int most_pending;
    const Cast *casts; // for which the reaches with this stamp hold
    uint32_t stamp;
    int64_t worked; // reaches, since the search last counted them
    BoundRow rows[ROUTE_ROWS_MAX + 1];
    Reach *reaches;
} Bound;

// For the rules' count of rows, and an expert's casts. Free its reaches.
Bound bound_start(BurstRules *rules);
// Call it before each search. A sure bound is never too low.
void bound_reset(Bound *bound, bool is_sure);
// The highest multiplier that the burst could end with.
double bound_of(Bound *bound, const Burst *burst);
