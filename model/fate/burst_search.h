// Branch and bound over bursts, depth first. From each start it takes every step that
// burst_steps.h lists, the most hopeful first. It drops a burst whose bound (burst_bound.h) cannot
// beat the best so far, and one that is no better off than a burst that it has seen.
#pragma once

#include "model/fate/burst_bound.h"

enum { BURST_STARTS_MAX = ROUTE_ROWS_MAX + 1 };

typedef struct {
    Burst burst;
    Approach approach;
    bool is_at_once; // with the magic and buffs in hand, and no wait
    int moves_before;
} BurstStart;

typedef struct {
    double multiplier; // by the buildings as they are owned
    int64_t effort;    // a lump, then the actions in one second, then the moves
    BurstStart start;
    Burst end;
    Move moves[BURST_MOVES_MAX];
} BestBurst;

typedef enum {
    PASS_QUICK,    // for a higher multiplier, under the tighter bound
    PASS_THOROUGH, // the same under the sure one
    PASS_IDEAL,    // for the ceiling
    PASS_EASE,     // for the same without a lump, or with fewer actions in a second
    PASS_POLISH    // for fewer moves too
} SearchPass;

typedef struct SeenState SeenState;
typedef struct Choice Choice;

typedef struct {
    BurstRules rules;
    TowerChanges changes;
    GainBound bound;
    int start_count;
    BurstStart starts[BURST_STARTS_MAX];
    BestBurst best;
    double ceiling; // the highest multiplier that an ideal pass has seen
    // Called now and then, and with `has_improved` on each higher multiplier. False cancels.
    bool (*check_in)(void *context, bool has_improved);
    void *context;
    bool is_cancelled;
    int64_t tried; // steps, in all passes

    SearchPass pass;
    int64_t last_try;
    int64_t next_check;
    uint64_t salt;
    const BurstStart *start;
    size_t seen_mask;
    SeenState *seen;
    int depth;
    Choice *choices; // a list for each depth
} BurstSearch;

// Once the rules have their count of rows. `steps` is about the most that a pass will try.
void burst_search_start(BurstSearch *search, int64_t steps);
void burst_search_free(BurstSearch *search);
// False if it had to stop after that many steps, or was cancelled.
bool burst_search_run(BurstSearch *search, SearchPass pass, int64_t steps);
