// What a player can change to steer the next lump, and the conditions that a change may meet.
#pragma once

#include "model/bakery/lump_timing.h"

// The auras that touch lumps, as bits. The first two set the power of Dragon's Curve.
enum {
    WITH_CURVE = 1,
    WITH_BENDING = 2,
    WITH_INTELLECT = 4,
    LUMP_AURA_COUNT = 3,
    POWER_BITS = WITH_CURVE | WITH_BENDING,
    EVERY_AURA = POWER_BITS | WITH_INTELLECT, // which no dragon can hold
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
    bool rigidel_counts;       // not on Steam
    bool has_pantheon;
    Phase highest_phase;
    int32_t buildings;
    // Within the budget.
    int affordable_grandmas;
    BitSet affordable_auras; // sets of aura combinations
    bool affordable_total;   // buildings can be bought or sold to switch Rigidel
    // Within reach at all.
    int most_grandmas;
    BitSet trained_auras;
    BitSet reachable_auras; // with the slots that can be changed
    bool can_swap;
    bool has_swaps;
    bool can_pledge;
    bool is_calmed; // by a pledge or the covenant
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
// How many changes of aura lead from one set to another.
int lump_aura_changes(unsigned from, unsigned to);

// The most that one purchase within the budget may cost.
double lump_budget(const Scenario *scenario);
// Whether a price is over the budget of this bank.
bool lump_is_dear(double price, double bank);
// The cheapest way to make the total a multiple of 10, or to make it none. It sells where buying
// would be over the budget. Grandmas would change the timing, and wizard towers the grimoire.
typedef struct {
    Building building;
    int32_t more; // or fewer, if negative
} TotalChange;

TotalChange lump_total_change(const Scenario *scenario, bool to_multiple, double budget);

LumpMeans lump_means(const Scenario *scenario);
// Whether Rigidel would be the wrong way round once the grandmas and auras are changed.
bool lump_needs_total_change(const LumpMeans *means, LumpSetup setup);
BitSet lump_conditions_met(const LumpMeans *means, LumpSetup setup);
