// sprout_odds without building a rule, for searches and simulations. A test holds the two equal.
#pragma once

#include "model/garden/sprout.h"

typedef struct {
    double of[PLANT_COUNT];
} SproutChances;

// `passes` may be fractional, and is then rounded randomly.
SproutChances quick_sprout(const Surroundings *around, Soil soil, double passes);
// The passes of an ordinary tick.
double garden_passes(const Scenario *scenario);
void surroundings_add(Surroundings *around, Plant plant, bool mature, int count);
