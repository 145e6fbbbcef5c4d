// What a player can change to steer the next lump, and the conditions that a change may meet.
#pragma once

#include "model/bakery/lump_timing.h"
#include "model/bakery/prices.h"

// The auras that touch lumps, as bits. The first two set the power of Dragon's Curve.
enum {
    WITH_CURVE = 1,
    WITH_BENDING = 2,
    WITH_INTELLECT = 4,
    LUMP_AURA_COUNT = 3,
    POWER_BITS = WITH_CURVE | WITH_BENDING,
    POWER_COUNT = 4,
    EVERY_PHASE = (1 << PHASE_COUNT) - 1,
    EQUIVALENTS_MAX = 8,
};
extern const Aura LUMP_AURAS[LUMP_AURA_COUNT]; // in the order of their bits

typedef enum {
    RIGIDEL_DIAMOND,
    RIGIDEL_RUBY,
    RIGIDEL_JADE,
    RIGIDEL_OFF,
    RIGIDEL_COUNT
} RigidelPlace;
extern const Name RIGIDEL_PLACES[RIGIDEL_COUNT];

typedef struct {
    int32_t grandmas;
    unsigned auras;
    RigidelPlace rigidel;
    Phase phase;
} LumpSetup;

typedef enum {
    CONDITION_KEEP_PHASE,
    CONDITION_KEEP_PANTHEON,
    CONDITION_KEEP_AURAS,
    CONDITION_KEEP_BOTH,
    CONDITION_BUDGET,
    CONDITION_KEEP_ALL,
    CONDITION_UNLOCKED,
    CONDITION_COUNT
} LumpCondition;
extern const Name LUMP_CONDITIONS[CONDITION_COUNT];

// What a bakery has and can afford, worked out once to judge many set-ups.
typedef struct {
    LumpSetup current;
    RigidelPlace rigidel_slot; // where he sits, even while the total switches him off
    bool grandmas_matter;      // Sugar aging process
    bool has_pantheon;
    bool has_swaps;
    Phase highest_phase;
    int affordable_grandmas;
    BitSet trained_auras; // sets of aura combinations
    BitSet affordable_auras;
} LumpMeans;

// All set-ups with the same shortening and power let the lump fall at the same ms.
typedef struct {
    int shortening;
    unsigned power; // WITH_CURVE and WITH_BENDING
} LumpPace;

static inline double lump_power(unsigned auras) {
    return (auras & WITH_CURVE ? 1 : 0) + (auras & WITH_BENDING ? 0.1 : 0);
}

double lump_pace_fall(const Scenario *scenario, LumpPace pace);
// The dragon level that these auras need.
int lump_dragon_level_for(unsigned auras);

LumpMeans lump_means(const Scenario *scenario);
BitSet lump_conditions_met(const LumpMeans *means, LumpSetup setup);

// The ways to one pace in any of some phases.
typedef struct {
    BitSet phases; // in which some set-up meets all that is required
    BitSet met;    // the conditions that one or another of those set-ups meets
    int count;
    LumpSetup setups[EQUIVALENTS_MAX]; // each in its easiest phase; least change first
} LumpWays;

LumpWays lump_ways(const LumpMeans *means, LumpPace pace, BitSet phases, BitSet required);
// Whether lump_ways would find any, in any phase.
bool lump_pace_is_open(const LumpMeans *means, LumpPace pace, BitSet required);
