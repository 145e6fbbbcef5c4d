// Takes one number of a rule's odds apart, using nothing but the rule's own steps.
#pragma once

#include "model/chance/odds.h"

enum {
    OUTCOME_ANY = -2,     // that anything at all is picked
    OUTCOME_DEFAULT = -3, // left to the explainer: what the seed rolls, or else the likeliest
};

typedef enum {
    ASK_NEXT,     // the chance of the outcome after `last`
    ASK_LONG_RUN, // its share of all picks in the long run
    ASK_PAIR,     // the long-run share of `last` followed by the outcome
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
