// What a layout gives when it is sown from seed, by a player who tends it every tick.
#pragma once

#include "model/garden/layout.h"

typedef struct {
    Layout layout;
    RecipeKind kind;
    bool is_known; // every parent's seed
    Plant second;  // a parent that is sown late, and again as it dies; or PLANT_NONE
    int delay;     // its ticks after the first
    Soil growing_soil;
    Soil sprouting_soil; // from `ripe_tick` on
    int ripe_tick;
    bool lasts;             // its parents outlive a day
    double sprouts;         // of one planting, or of its first day
    double chance;          // of at least one
    double replant_minutes; // after sowing, for the most in a day
    double per_day;
} Sowing;

typedef struct {
    int count;
    Sowing all[RECIPES_MAX];
} Sowings;

double sowing_minutes_until(const Sowing *sowing, int tick);
Sowing sowing_of(const Scenario *scenario, const LayoutGoal *goal, const Layout *layout);
// One for each recipe of the target whose parents are all in `goal->parents`: those of known seeds
// first, then the most in a day. False if cancelled.
bool sowings_by_recipe(const Scenario *scenario, const LayoutGoal *goal, const Progress *progress,
                       Sowings *sowings);
