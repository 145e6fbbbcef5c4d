// The attempts that the plot could make at a missing seed, from this visit on.
//
// An attempt is a recipe, where its parents come from, and when they have their chance. Each parent
// stands on the plot already, is sown now, or is sown at a later visit. For every such choice,
// attempt_timing.h finds the best time, and the attempts with the best scores are kept.
#pragma once

#include "model/gardeners/at_visits/attempt_timing.h"

enum { ATTEMPTS_MAX = 20 };

// Where an attempt gets one of its parents.
typedef struct {
    Plant plant;
    int needed; // around a spot
    ParentTime time;
    TileSet standing; // plants on the plot that will be mature at the right time
    int gaps_to_wait; // before it is sown
} ParentSource;

typedef struct {
    Plant target;
    RecipeKind kind;
    int parent_count;
    ParentSource parents[PARENTS_MAX];

    int gaps;          // until it has had its chance
    double per_spot;   // the expected sprouts that end as a seed, on each tile where it can sprout
    double late_share; // of those, after mold or weeds would have overgrown the plot
    double score;      // its rough worth for each gap, for ranking
} Attempt;

typedef struct {
    int count;
    Attempt all[ATTEMPTS_MAX]; // the best score first
} Attempts;

// `still_missing` is, for each seed, the chance that no plant now growing will give it.
void attempts_find(const GardenView *view, const double still_missing[PLANT_COUNT],
                   Attempts *attempts);
