// The set-ups that are worth simulating for a goal.
#pragma once

#include "model/cookies/ranking.h"

// Those that change one part compete among themselves, under that part's number.
enum { HEAT_MIXED = SET_UP_PARTS, HEAT_PRESENT, HEATS };
enum { MERITS = 2 * COOKIE_COLOURS, POOL_POWERS = 3, POOL_KINDS = POOL_POWERS * POOL_POWERS * 2 };

typedef struct {
    RankedSetUp ranked;
    int heat;
    int distance; // from the present set-up
    int pool_kind;
    double wrath_chance;
    double merits[MERITS]; // for an overlap: frequency and buff time of each colour
    double estimate;       // for income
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

// Each has the present set-up among them, even if it is cancelled.
Contenders overlap_contenders(const Scenario *scenario, const RankingQuery *query);
Contenders income_contenders(const Scenario *scenario, const RankingQuery *query);

// For those two: one more set-up is considered. `changed` is the scenario with it applied.
Contender contender_of(Contenders *contenders, const Scenario *scenario, const CookieSetUp *set_up,
                       const Scenario *changed);
void contenders_free(Contenders *contenders);
