// The game's mechanisms, cut down to their smallest and taken apart for drawing.
#pragma once

#include "model/bakery/scenario.h"
#include "model/chance/chain.h"
#include "model/chance/explain.h"

// A bakery that is the same on every day, with nothing that hurries cookies and an empty plot.
Scenario plain_bakery(void);

// Wheat, thumbcorn and bakeberry, as many as `count`, each joining the pool with its own chance.
void recipes_rule(const double *chances, int count, double passes, Rule *rule);
// The tile between two mature wheats, on this bakery's soil.
void two_wheats_rule(const Scenario *scenario, Rule *rule);
// The empty tile on which the most recipes compete. False if none has `least` of them.
bool busiest_tile_rule(const Scenario *scenario, int least, Rule *rule, int *x, int *y);
// The `nth` (from 0) of the items that can be picked, or the last of them; NO_ITEM if none can.
int nth_possible(const Odds *odds, int nth);

enum { SHARING_SIZES = 7 };

// How an outcome fares in the passes whose pool holds it.
typedef struct {
    double joins;
    double picked;
    Part by_size[SHARING_SIZES]; // from a pool of 1; the last has the larger ones too
} Sharing;

// All zeroes if the pools are too many to list.
Sharing sharing_of(const Explanation *explanation, int item);
// For a rule that has no previous pick. It lists no pools, so there is nothing to free.
Explanation explain_sharing(const Rule *rule, int item, Sharing *sharing);

// Frenzy and Lucky, a rare Click frenzy if wanted, and a no-repeat rule of this strength.
void small_cookie_rule(bool has_rare, double removal, Rule *rule);
// The long-run share of picks that are the same as the one before.
double chain_repeats(const Chain *chain);
// The odds of the pick that comes `rolls` after `start`.
Odds chain_later(const Chain *chain, int start, int rolls);

enum { WALK_TAPE = 512 };

// One run of a chain. A longer walk with the same seed begins with the shorter one.
typedef struct {
    int count;
    int last; // NO_ITEM before the first pick
    int repeats;
    int tally[RULE_MAX_ITEMS];
    uint8_t tape[WALK_TAPE]; // the first picks
} Walk;

// For a rule whose pool is never empty.
Walk walk_of(const Rule *rule, uint64_t seed, int count);

// The plain bakery, timed so that its next lump is normal, selling one grandma changes that, and
// selling `sold` makes it golden, but only at its own discrepancy.
Scenario bakery_near_golden(int sold);
