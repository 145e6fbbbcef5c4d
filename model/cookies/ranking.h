// Ranks a bakery's set-ups for a goal. They race: each round plays the survivors for longer.
#pragma once

#include "model/cookies/income.h"
#include "model/cookies/overlap.h"
#include "model/cookies/set_ups.h"

typedef enum { COOKIE_GOAL_OVERLAP, COOKIE_GOAL_INCOME } CookieGoalKind;

typedef struct {
    CookieGoalKind kind;
    WantedBuffs wanted;
    Clicking clicking;
} CookieGoal;

// The share of time that the overlap holds; or income, as a multiple of unbuffed production.
typedef struct {
    Measured score;
    Measured per_hour; // of an overlap
    bool is_too_rare;  // an overlap that was seen too seldom to measure
    double from[INCOME_SOURCES];
} GoalScore;

typedef struct {
    CookieSetUp set_up;
    BitSet changes; // SetUpPart; none for the present set-up
    GoalScore result;
} RankedSetUp;

// The leaders of all, the leaders among those that change one part only, and the present set-up.
enum {
    RANKED_MIXED = 6,
    RANKED_A_PART = 3,
    RANKED_MAX = RANKED_MIXED + SET_UP_PARTS * RANKED_A_PART + 1
};

typedef struct {
    int considered;
    int played; // the rest do just what another does, or are no better than it in any way
    int count;
    int present;
    RankedSetUp rows[RANKED_MAX]; // best first
} SetUpRanking;

typedef struct {
    CookieGoal goal;
    BitSet parts; // that may change
    uint64_t seed;
    int threads;
    const Progress *progress;                                // may be NULL
    void (*show)(void *context, const SetUpRanking *so_far); // may be NULL
    void *context;
} RankingQuery;

// For a bakery in which cookies appear, and for income one that produces something.
void rank_set_ups(const Scenario *scenario, const RankingQuery *query, SetUpRanking *ranking);
// The score that a finished ranking gives a scenario.
GoalScore goal_score(const Scenario *scenario, const CookieGoal *goal, uint64_t seed);
// Whether the first is ahead by more than chance explains.
bool score_is_ahead(const GoalScore *first, const GoalScore *second);
// How many times the other's it is; NaN if either is too rare to tell.
double score_against(const GoalScore *score, const GoalScore *other);
// In cookies, for a score of income.
double income_an_hour(const Scenario *scenario, const GoalScore *income);
