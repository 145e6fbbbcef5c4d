// What a player asks of the planner.
#pragma once

#include "model/base/field.h"
#include "model/lumps/lump_ways.h"

enum { LUMP_WAIT_MAX = 365, STREAK_MIN = 2, STREAK_MAX = 7 };

typedef enum { DEMAND_IGNORE, DEMAND_OBSERVE, DEMAND_REQUIRE, DEMAND_COUNT } LumpDemand;
typedef enum { RANK_SOONEST, RANK_FORGIVING, RANK_EASIEST, RANK_BEST, RANK_COUNT } LumpRank;
typedef enum { GOAL_LUMPS, GOAL_GOLDEN, GOAL_SOONEST_GOLDEN, GOAL_COUNT } StreakGoal;

extern const Vocabulary DEMAND_WORDS;
extern const Vocabulary RANK_WORDS;
extern const Vocabulary GOAL_WORDS;

typedef struct {
    BitSet want;
    LumpDemand demands[CONDITION_COUNT];
    int32_t wait; // how many harvests to search
    LumpRank rank;
    int32_t length; // of a streak
    StreakGoal goal;
    // With a clock, each set-up is planned for its first window that has not closed. Without one
    // (0), for the scenario's `harvests`.
    int64_t now;
} LumpQuery;

// The conditions that stand at this demand.
BitSet lump_query_conditions(const LumpQuery *query, LumpDemand demand);
