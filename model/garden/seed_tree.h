// The 34 plants as a tree, and the one to go for next.
#pragma once

#include "model/garden/recipes.h"

typedef struct {
    int generation[PLANT_COUNT]; // by plant: the crossings that it lies from baker's wheat
    Plant order[PLANT_COUNT];    // every plant once, each under the parent that is last to be had
    int depths[PLANT_COUNT];     // by place in `order`
} SeedTree;

SeedTree seed_tree(void);
// The rarest missing seed that the plot can give, since that is what it was planted for; or else
// the first that the known seeds can.
Plant suggested_target(const Scenario *scenario);
