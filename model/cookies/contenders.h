// The set-ups that are worth simulating for a goal.
#pragma once

#include "model/cookies/ranking.h"

// Those that change one part compete among themselves, under that part's number.
enum { HEAT_MIXED = SET_UP_PARTS, HEAT_PRESENT, HEATS };
enum { MERITS = 3 * COOKIE_COLOURS, POOL_POWERS = 3, POOL_KINDS = POOL_POWERS * POOL_POWERS * 2 };

typedef struct {
    RankedSetUp ranked;
    int heat;
    int distance; // from the present set-up
    int pool_kind;
    double wrath_chance;
    double merits[MERITS]; // frequency, buff time and gain of each colour; more is better
    int index;             // among all set-ups, to break ties
    double standing;       // its mean score over the rounds so far
    double cookies;        // played in those
} Contender;

typedef struct {
    int considered;
    int count;
    Contender *all;
    EffectOdds *odds[POOL_KINDS]; // set-ups with the same pool share them
} Contenders;

Contenders contenders_of(const Scenario *scenario, const CookieGoal *goal, BitSet parts);
void contenders_free(Contenders *contenders);
