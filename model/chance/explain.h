// Takes one number of a rule's odds apart, using nothing but the rule's own steps.
#pragma once

#include "model/base/progress.h"
#include "model/chance/odds.h"

enum {
    OUTCOME_ANY = -2,     // that anything at all is picked
    OUTCOME_DEFAULT = -3, // left to the explainer: what the seed rolls, or else the likeliest
};

typedef enum {
    ASK_NEXT,     // the chance of the outcome after `last`
    ASK_LONG_RUN, // its share of all picks in the long run
} AskKind;

// Which number.
typedef struct {
    AskKind kind;
    int outcome; // an item, NO_ITEM for "nothing", or one of the above
    int last;    // the previous pick, or NO_ITEM
} Asked;

static inline Asked asked_about(int outcome) {
    return (Asked){ASK_NEXT, outcome, NO_ITEM};
}

// The chance of an item, of NO_ITEM or of OUTCOME_ANY.
double odds_of(const Odds *odds, int outcome);
// The likeliest item, or NO_ITEM if none is possible.
int odds_likeliest(const Odds *odds);

// A large rule takes seconds here, so these can be cancelled; the result then means nothing.
// How much each previous pick counts in the number; `nothing` stands for "no pick yet".
Odds asked_lasts(const Rule *rule, Asked asked, const Progress *progress);
// The rule's odds, summed over those previous picks.
Odds odds_over(const Rule *rule, const Odds *lasts, const Progress *progress);

// Some pools, and what they give to the outcome.
typedef struct {
    double chance; // that one pass forms them
    double share;  // that one pass forms them and picks the outcome
    double in_all; // their part of the number, counting every pass
} Part;

typedef struct {
    Part part;
    int size;
    uint8_t copies[RULE_MAX_ITEMS];
} PoolPart;

typedef struct {
    double value;
    Part total;
    Part by_size[POOL_MAX_SIZE + 1];
    bool is_listed; // false if more than POOLS_MAX pools can form
    int pool_count;
    PoolPart *pools; // the largest part first; free them
} Explanation;

Explanation explain(const Rule *rule, const Odds *lasts, int outcome, const Progress *progress);

// Whether a step splits the rule into two cases that are worth seeing apart: a replaced pool, the
// no-repeat rule, or a choice between two kinds.
bool step_makes_cases(const Rule *rule, int index);
// One pass of the rule, with that step certain to happen when reached, or certain not to.
void rule_with_case(const Rule *rule, int index, bool happens, Rule *changed);
// The rule with its shared draw made separate, or with the separate draws of its rounds shared.
// False if it has neither.
bool rule_with_draws_swapped(const Rule *rule, Rule *changed, bool *was_shared);
