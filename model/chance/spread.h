// Follows every way that a rule can go at once. A "spread" is a probability distribution over
// pools; odds.c and pools.c each keep one in their own form and share this walk.
#pragma once

#include "model/chance/rule.h"

typedef struct {
    void *(*copy)(const void *spread);
    void (*release)(void *spread);
    // Makes an add, replace or remove step happen to every pool.
    void (*apply)(void *spread, const Step *step);
    // spread = keep * spread + weight * other
    void (*blend)(void *spread, double keep, const void *other, double weight);
} SpreadForm;

// Takes `spread` through one pass of the rule.
void spread_through(const SpreadForm *form, void *spread, const Rule *rule);
