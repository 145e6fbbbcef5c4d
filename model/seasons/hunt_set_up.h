// The set-up that a player has for finishing a season's set soonest.
//
// Only the draws a second matter. One part of the set-up after another is changed for its best
// choice, until no change helps.
#pragma once

#include "model/cookies/set_ups.h"
#include "model/seasons/hunt.h"

typedef struct {
    CookieSetUp set_up;
    BitSet changes; // its parts that differ from the present ones
    Quantiles seconds;
    double production_change;
    bool is_followable; // with the bank and the swaps as they are
} HuntSetUp;

HuntSetUp best_hunt_set_up(const Scenario *in_season, HuntQuery query);
