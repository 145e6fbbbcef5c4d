// The best sequence of set-ups for the next few lumps.
#pragma once

#include "model/base/progress.h"
#include "model/lumps/lump_plan.h"

typedef struct {
    int count; // 0 if no set-up meets what is required, or the search was cancelled at once
    LumpPlan plans[STREAK_MAX];
    Scenario starts[STREAK_MAX]; // the bakery as each step finds it
    int golden;
    double lumps; // expected, from these lumps
    double lumps_a_day;
    bool proved; // no sequence is better
} LumpStreak;

// Follows the query's `length`, `goal` and required conditions, which refer to `scenario` as it is.
LumpStreak lump_streak(const Scenario *scenario, const LumpQuery *query, const Progress *progress);
