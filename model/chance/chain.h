// A rule that looks at its previous pick makes the picks a Markov chain.
#pragma once

#include "model/base/progress.h"
#include "model/chance/odds.h"

typedef struct {
    int item_count;
    Odds first;    // with no previous pick
    Odds long_run; // how often each item is the last pick, in the long run from `first`
    Odds after[];  // by previous pick
} Chain;

// Release it with free().
NEVER_NULL Chain *chain_of(const Rule *rule);
// For a user's rule, which can take seconds. If cancelled, its numbers mean nothing.
NEVER_NULL Chain *chain_unless_cancelled(const Rule *rule, const Progress *progress);

// `last` may be NO_ITEM.
const Odds *chain_after(const Chain *chain, int last);
// The odds of the last pick one roll later. A roll that picks nothing leaves it as it was, and
// `nothing` stands for "no pick yet".
Odds chain_advance(const Chain *chain, const Odds *now);
// Whether the item is ever picked.
bool chain_reaches(const Chain *chain, int item);
