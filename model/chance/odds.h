// The exact odds of a rule, in time polynomial in its size.
#pragma once

#include "model/chance/rule.h"

typedef struct {
    double of[RULE_MAX_ITEMS];
    double nothing; // every pass left the pool empty
} Odds;

// One pass, split by the size of the pool that is picked from.
typedef struct {
    double chance[POOL_MAX_SIZE + 1]; // that the pool has this size
    double share[POOL_MAX_SIZE + 1];  // that it has this size and the item is picked
} OddsBySize;

// `last` is the previous pick, or NO_ITEM.
Odds rule_odds(const Rule *rule, int last);
OddsBySize rule_odds_by_size(const Rule *rule, int last, int item);

// The chance that pass `pass` (from 0) is made, when a pass leaves the pool empty with `empty`.
double rule_pass_reached(const Rule *rule, int pass, double empty);
// The expected number of passes made: what one pass's odds are multiplied by.
double rule_expected_passes(const Rule *rule, double empty);

// The chance of at least one success in `tries` independent tries; exact for tiny chances too.
double chance_within(double chance, double tries);
