// Finds when a crossing's parents should have their chance: in the coming gap, or after a wait on
// one of the soils. Each timing is scored by the chance of a seed for the gaps that it takes.
#pragma once

#include "model/gardeners/at_visits/attempt_yield.h"

typedef struct {
    Timing timing;
    Yield yield;
    double score; // 0 if no timing gives anything
} BestTiming;

// What each gap earns of a plan that takes so many. It is less than an even share, since a later
// visit may need another soil, or find better work.
double share_of_one_gap(const AgeingTable *ageing, int gaps);
BestTiming crossing_best_timing(const Crossing *crossing);
