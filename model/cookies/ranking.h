// Ranks a bakery's set-ups for a goal.
//
// There are too many to play them all, so a few contenders are picked first (contenders.h): for an
// overlap, those that no other outdoes; for income, those that a quick estimate ranks high. These
// then race. Each round plays the simulated clicker (clicker.h) for every survivor and drops the
// worst, so that the next round can play the rest for longer.
#pragma once

#include "model/cookies/income.h"
#include "model/cookies/overlap.h"
#include "model/cookies/set_up_choices.h"

typedef struct {
    CookieGoalKind kind;
    WantedBuffs wanted;
    Clicking clicking;
} CookieGoal;

// The share of time that the overlap holds; or income, as a multiple of the present production.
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
    double production_change;
} RankedSetUp;

// The leaders of all, the leaders among those that change one part only, and the present set-up.
enum {
    RANKED_MIXED = 6,
    RANKED_A_PART = 3,
    RANKED_MAX = RANKED_MIXED + SET_UP_PARTS * RANKED_A_PART + 1
};

typedef struct {
    int considered;
    int played; // the rest were outdone, or were estimated to earn less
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

// For income, the bakery must produce something. The present set-up then comes first unless
// the leader is ahead of it by more than chance explains.
void rank_set_ups(const Scenario *scenario, const RankingQuery *query, SetUpRanking *ranking);
// The score that a finished ranking gives a set-up.
GoalScore goal_score(const Scenario *scenario, const CookieSetUp *set_up, const CookieGoal *goal,
                     uint64_t seed);
// Whether the first is ahead by more than chance explains.
bool score_is_ahead(const GoalScore *first, const GoalScore *second);
// How many times the other's it is; NaN if either is too rare to tell.
double score_against(const GoalScore *score, const GoalScore *other);
// In cookies, for a score of income.
double income_an_hour(const Scenario *scenario, const GoalScore *income);
