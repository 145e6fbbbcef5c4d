// What a gardener who comes only at set times works out once: how each plant will have aged by a
// later visit, and the chance of getting its seed all the same.
#pragma once

#include "model/garden/recipes.h"
#include "model/gardeners/common/weights.h"

enum { AGEING_TICKS = 640 }; // more than a day holds

// The time until the next visit.
typedef struct {
    int minutes; // for which the game runs
    int next;    // which of the day's visits ends it
} Gap;

typedef struct {
    int mature_age;
    double pace;     // age a tick
    double crowding; // the chance a pass that its own offspring take a tile beside it
    BitSet children; // of a later generation
    Recipes recipes;
    int last_tick;                       // of `gained`; later ones are no different
    float (*gained)[PLANT_MAX_AGE + 1];  // by tick: the chance to have aged at least this much
    float (*seed_chance)[PLANT_MAX_AGE]; // see chance_of_seed: by visit and age
    float (*sprout_seed_chance)[AGEING_TICKS]; // and alive: by next visit and ticks to it
} PlantAgeing;

typedef struct {
    GardenWeights weights;
    int visit_count;
    int minutes_after[VISITS_MAX]; // each visit
    int loading_ticks;             // a game that was closed makes one as it opens
    BitSet soils;
    double boost;
    PlantAgeing plants[PLANT_COUNT];
} AgeingTable;

NEVER_NULL AgeingTable *ageing_table_of(const Scenario *scenario, const GardenWeights *weights);
void ageing_table_free(AgeingTable *ageing); // which may be NULL

Gap gap_after(const AgeingTable *ageing, int visit);
// Freezing gains only by trading a gap for a shorter one. Keeping to that, no garden is frozen for
// ever.
bool gap_may_be_frozen(const AgeingTable *ageing, Gap gap);
double ticks_in_gap(const AgeingTable *ageing, Gap gap, Soil soil);

// The chance that, after this many ticks, a plant or else one of its offspring counts as a parent.
double chance_as_parent(const AgeingTable *ageing, Tile tile, bool must_mature, int ticks);
// The chance to get the seed of a plant that grows for `ticks` until the visit `next`, and is then
// seen through as well as the soils allow. One that needs a soil to itself is marked down.
double chance_of_seed(const AgeingTable *ageing, Tile tile, int ticks, int next, Soil soil);
// The same from age 0, quickly.
double chance_of_sprouts_seed(const AgeingTable *ageing, Plant plant, int ticks, int next,
                              Soil soil);
// How well its offspring keep a plant's kind alive on an untended plot, from 0 to 1.
double plant_persistence(Plant plant, Soil soil);
