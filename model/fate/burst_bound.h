// The most that a burst can still gain, so that the search can drop one that cannot win.
//
// It is the exact best of an easier game, in which passing a cast is free, Fate falls on whichever
// side it ever could, and a gamble is paid for when it is thrown. That game has few states, so what
// can be gained from each is worked out once and kept.
#pragma once

#include "model/fate/burst.h"
#include "model/fate/tower_changes.h"

// What can be gained from one state of the easier game.
typedef struct {
    // For each set of gains, one more than the most specials that can come with it; 0 if it cannot.
    uint8_t specials[GAIN_SETS];
    uint32_t stamp; // it holds only while this is the bound's
} Reachable;

typedef struct {
    BitSet by_cast;   // the gains that Fate can give here
    BitSet by_gamble; // and when a gamble lands it here
    const BestChanges *gambles;
    bool is_elder_ahead; // here or later, so cookies on screen may be wanted
} BoundRow;

typedef struct {
    const BurstRules *rules;
    TowerChanges *changes;
    // A fee in the air lowers the magic, and with it the prices, yet may come back. For each one,
    // the bound takes prices to be those at this many halves less. At 0 it is no longer sure.
    int allowance;

    // The limits of a state
    int most_fees;
    int most_fates;
    int least_magic; // below 0 for an expert, whose debts can wait for a refill
    int most_magic;

    const Cast *casts; // that the rows and the stamp are for
    uint32_t stamp;
    BoundRow rows[ROUTE_ROWS_MAX + 1];
    Reachable **lines; // of the table of states worked out; NULL until one is needed
    size_t line_count;
    int64_t worked; // states, since the search last counted them
} GainBound;

// For the rules' count of rows, and an expert's casts.
GainBound bound_start(const BurstRules *rules, TowerChanges *changes);
void bound_free(GainBound *bound);
// Call it before each search. A sure bound is never too low.
void bound_reset(GainBound *bound, bool is_sure);
// The highest multiplier that the burst could end with.
double bound_of(GainBound *bound, const Burst *burst);
