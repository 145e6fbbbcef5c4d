// What can sprout on an empty tile in one tick.
#pragma once

#include "model/bakery/scenario.h"
#include "model/chance/odds.h"

#define WEED_CHANCE 0.002 // on a tile with no neighbours, before the soil's factor

// All that an empty tile's odds depend on, besides soil and auras.
typedef struct {
    uint8_t any[PLANT_COUNT]; // neighbours of any age
    uint8_t mature[PLANT_COUNT];
    int total;
    bool sheltered;
} Surroundings;

Surroundings garden_surroundings(const Scenario *scenario, int x, int y);

bool mutation_holds(const Mutation *mutation, const Surroundings *around);
// Its chance to join the pool on this soil; 0 if shelter keeps it out.
double mutation_chance(const Mutation *mutation, Soil soil, bool sheltered);
// "2+ mature Baker's wheat"
Label needs_describe(const Needs *needs);

// The rule's items are the plants.
void sprout_rule(const Scenario *scenario, const Surroundings *around, Rule *rule);
Odds sprout_odds(const Scenario *scenario, const Surroundings *around);
