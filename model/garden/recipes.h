// The ways to get each plant, and what each plant opens.
#pragma once

#include "model/bakery/scenario.h"
#include "model/production/prices.h"

enum { RECIPES_MAX = 8 }; // of one plant
enum { PARENTS_MAX = 2 }; // kinds, in one recipe

#define ALL_PLANTS (bit_of(PLANT_COUNT) - 1)
#define PEBBLES_SEED_CHANCE 0.35 // that a plant which dies on pebbles unlocks its seed
#define UPROOT_CHANCE 0.2        // that meddleweed uprooted at age 100 leaves a fungus

typedef enum {
    RECIPE_MUTATION,
    RECIPE_WEED,   // sprouts on a tile with no neighbours
    RECIPE_UPROOT, // is left behind by uprooted meddleweed
} RecipeKind;

typedef struct {
    RecipeKind kind;
    Plant target;
    BitSet parents;
    Needs needs; // of a mutation
    double chance;
} Recipe;

typedef struct {
    int count;
    Recipe all[RECIPES_MAX];
} Recipes;

Recipes recipes_of(Plant target);
// "2+ mature Baker's wheat"
Label recipe_describe(const Recipe *recipe);
// "Baker's wheat + Thumbcorn", or "no plants".
Label plants_describe(BitSet plants);
// The other plants that have a recipe with this one as a parent.
BitSet plant_opens(Plant parent);
// Whether one of its recipes has all of its parents in `sowable`.
bool plant_within_reach(Plant target, BitSet sowable);
// All that could ever sprout, over any number of generations, on a plot left with these plants.
BitSet plants_descending_from(BitSet present);

// With no count of farms to go by, every soil is taken to be unlocked.
BitSet soils_unlocked(const Scenario *scenario);
// The soil that ticks fastest, of those unlocked.
Soil soil_for_growing(const Scenario *scenario);
// The one on which a recipe sprouts soonest.
Soil soil_for_sprouting(const Scenario *scenario, RecipeKind kind);
// Baker's wheat is known from the start, whatever the setting says.
BitSet seeds_known(const Scenario *scenario);
// Those of `seeds` that the game lets a player plant.
BitSet seeds_sowable(BitSet seeds);
