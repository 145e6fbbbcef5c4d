// One way to a wanted lump, and a ranked list of them.
#pragma once

#include "model/lumps/lump_query.h"
#include "model/lumps/lump_sweep.h"

enum {
    USUAL_DISCREPANCIES = 3, // 0, 1 and 2 ms
    // A summary has a line for each condition, and this one for the earliest plan of all.
    LINE_FASTEST = CONDITION_COUNT,
    LINE_COUNT
};

typedef struct {
    double born;
    int64_t import_by; // in a streak, to leave time for the next step; 0 for the whole window
    LumpPace pace;
    int harvests; // 0 stands for "no such plan"
    LumpType type;
    LumpSetup setup;   // of those that meet all that is required, the one needing least change
    int32_t effort;    // of that set-up, as lump_ways judges it
    float merit;       // what RANK_BEST goes by
    uint8_t phases;    // every phase in which some set-up gives the type
    uint8_t met;       // the conditions that some set-up meets on top of the required ones
    uint8_t forgiving; // how many of the usual discrepancies give a wanted type
    LumpOutcome at_discrepancy[USUAL_DISCREPANCIES];
} LumpPlan;

typedef struct {
    LumpPlan *rows; // the best, in rank order
    int count;
    int found;    // however many were kept
    int locked;   // how many more there would be if `unlocked` were not required
    int too_late; // as in ReachablePaces
    int searched; // harvests
    LumpPlan earliest[LUMP_COUNT][LINE_COUNT];
} LumpPlans;

// Fills in `at_discrepancy` and `forgiving`.
void lump_plans_try_discrepancies(const Scenario *scenario, BitSet want, LumpPlan rows[],
                                  int count);
// What the plan's own set-up gives at one of the usual discrepancies.
LumpType lump_plan_type_at(const LumpPlan *plan, int discrepancy);
// The lumps that the plan is worth, less something for each change, risk and day of waiting.
// `now` is as in a LumpQuery.
float lump_plan_merit(const Scenario *scenario, const LumpPlan *plan, int64_t now);
// By birth, then auras, then type.
bool lump_plan_is_sooner(const LumpPlan *a, const LumpPlan *b);

// Takes `added` in, in any order, and keeps the best `keep` rows.
typedef struct {
    LumpRank rank;
    bool doubtful_last;
    int keep;
} LumpOrder;

void lump_plans_add(LumpPlans *plans, LumpPlan added[], int count, LumpOrder order);
void lump_plans_free(LumpPlans *plans);
