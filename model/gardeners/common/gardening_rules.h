// The rules of thumb that both gardeners follow.
#pragma once

#include "model/garden/recipes.h"
#include "model/garden/tiles.h"
#include "model/gardeners/common/weights.h"

// Whether a plant is left to ripen and then harvested: for its seed, or for a sugar lump.
static inline bool plant_is_awaited(Plant plant, BitSet seeds) {
    return !has_bit(seeds, plant) || plant == PLANT_JUICY_QUEENBEET;
}

// The tiles from which a fungus or a weed could take this plant over.
static inline TileSet tiles_that_threaten(Plant plant, int tile) {
    return PLANTS[plant].resists_takeover ? 0 : tiles_beside(tile);
}

// Each elderwort beside a juicy queenbeet ages it a little faster, but takes 164 ticks to mature.
static inline bool juicy_repays_a_ring(const GardenWeights *weights, int age) {
    return age < weights->ring_until_age;
}

// What each missing seed takes by itself, and which seeds cannot be begun before it.
typedef struct {
    double own[PLANT_COUNT];
    BitSet children[PLANT_COUNT];
} SeedWork;

// A seed is as urgent as the longest chain of work that starts with it.
double longest_chain_from(const SeedWork *work, Plant plant);
