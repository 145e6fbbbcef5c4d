// The layout that gives the most sprouts of a target per tick.
//
// With one or two kinds of parent, a tile has so few states that the best layout is found row by
// row, and proved (layout_proof.c). With more, the search starts from the best layout of any one
// recipe and improves it by simulated annealing, which proves nothing.
#pragma once

#include "model/base/progress.h"
#include "model/garden/recipes.h"
#include "model/garden/tiles.h"

typedef enum { TIES_FEWEST, TIES_CHEAPEST, TIES_COUNT } TieBreak;

extern const Vocabulary TIES_WORDS;

typedef struct {
    Plant target;
    BitSet parents;
    TileSet pins; // kept as they are in the scenario's plot, planted or empty
    TieBreak ties;
} LayoutGoal;

typedef struct {
    Plot plot; // the pins, and every parent just mature
    BitSet parents;
    double per_tick; // expected sprouts of the target
    bool optimal;    // proved; else it is the best found
    int plants;      // to sow
    double price;    // of their seeds
} Layout;

typedef struct {
    int count;
    Layout all[RECIPES_MAX];
} Layouts;

// Meddleweed that is uprooted just before it could die has about this age, after these ticks.
enum { UPROOT_MEAN_AGE = 90, UPROOT_ROUND_TICKS = 7 };

// Meddleweed on every tile but the pins, for the fungi that uprooting it leaves.
Layout layout_weed_bed(const Scenario *scenario, TileSet pins);
// Proves its answer for up to two parents. False if cancelled.
bool layout_best(const Scenario *scenario, const LayoutGoal *goal, const Progress *progress,
                 Layout *layout);
// A layout for each recipe of the target whose parents are all in `goal->parents`, best first.
bool layouts_by_recipe(const Scenario *scenario, const LayoutGoal *goal, const Progress *progress,
                       Layouts *layouts);
