// The lump planner: every set-up that gives a wanted type, over one harvest or many.
//
// A lump's type is seeded by its millisecond of birth, which grandmas, auras and Rigidel move.
// Set-ups that move it equally are one pace (reachable_paces.h). For each pace and each harvest,
// the search works out the birth and rolls its type in all four phases at once (lump_sweep.h).
// Where that is a wanted type, it finds the easiest set-up with that pace (lump_ways.h), and ranks
// the plan.
#pragma once

#include "model/base/progress.h"
#include "model/lumps/lump_plan.h"

enum { LUMP_PLANS_MAX = 100000 };

typedef struct {
    int keep;           // how many rows; 0 for LUMP_PLANS_MAX
    bool until_found;   // search past the query's `wait`, up to a year, while no plan is likely
    bool doubtful_last; // whatever the rank, for a list whose followable rows are to lead
    int threads;        // 0: one for each core
    const Progress *progress;
    // Called on the caller's thread whenever more is still to come. May be NULL.
    void (*show)(void *context, const LumpPlans *so_far);
    void *context;
} LumpSearch;

// If cancelled, the plans cover only the first `searched` harvests. Free them.
LumpPlans lump_search(const Scenario *scenario, const LumpQuery *query, LumpSearch how);
