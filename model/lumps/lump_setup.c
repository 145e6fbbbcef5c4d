#include "model/lumps/lump_setup.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

#define BUDGET_SHARE 0.01

enum { EVERY_AURA = POWER_BITS | WITH_INTELLECT, AURA_SACRIFICE = 100, SLOT_SACRIFICE = 200 };

const Aura LUMP_AURAS[LUMP_AURA_COUNT] = {AURA_DRAGONS_CURVE, AURA_REALITY_BENDING,
                                          AURA_SUPREME_INTELLECT};

const Name RIGIDEL_PLACES[RIGIDEL_COUNT] = {
    {"diamond", "Diamond"}, {"ruby", "Ruby"}, {"jade", "Jade"}, {"off", "Off"}};

const Name LUMP_CONDITIONS[CONDITION_COUNT] = {
    {"keep-phase", "same phase"}, {"keep-pantheon", "same pantheon"},
    {"keep-auras", "same auras"}, {"keep-both", "same pantheon and auras"},
    {"budget", "within budget"},  {"keep-all", "all the same"},
    {"unlocked", "unlocked"},
};

double lump_pace_fall(const Scenario *scenario, LumpPace pace) {
    return lump_ages_with(scenario, pace.shortening, lump_power(pace.power)).fall;
}

static int aura_count(unsigned auras) {
    return (int)((auras & 1) + (auras >> 1 & 1) + (auras >> 2 & 1));
}

int lump_dragon_level_for(unsigned auras) {
    int level = 0;
    for (int i = 0; i < LUMP_AURA_COUNT; i++) {
        level = has_bit(auras, i) ? (int)LUMP_AURAS[i] + 4 : level;
    }
    return aura_count(auras) > 1 ? SECOND_AURA_LEVEL : level;
}

static double price_to_own(const Scenario *scenario, Building building, int32_t wanted) {
    return building_price(scenario, building, scenario_building_count(scenario, building), wanted);
}

// The dearest single purchase that training for these auras needs.
static double training_price(const Scenario *scenario, unsigned auras) {
    static const Building sacrifices[LUMP_AURA_COUNT] = {
        BUILDING_FRACTAL_ENGINE, BUILDING_JAVASCRIPT_CONSOLE, BUILDING_CORTEX_BAKER};
    double price = 0;
    if (aura_count(auras) > 1 && scenario->dragon_level < SECOND_AURA_LEVEL) {
        for (int building = 0; building < BUILDING_COUNT; building++) {
            price += price_to_own(scenario, (Building)building, SLOT_SACRIFICE);
        }
    }
    for (int i = 0; i < LUMP_AURA_COUNT; i++) {
        if (has_bit(auras, i) && !scenario_has_trained(scenario, LUMP_AURAS[i])) {
            price = fmax(price, price_to_own(scenario, sacrifices[i], AURA_SACRIFICE));
        }
    }
    return price;
}

static int most_grandmas_within(const Scenario *scenario, double budget) {
    int grandmas = scenario->grandmas;
    while (grandmas < LUMP_GRANDMAS_MAX &&
           price_to_own(scenario, BUILDING_GRANDMA, grandmas + 1) <= budget) {
        grandmas++;
    }
    return grandmas;
}

LumpMeans lump_means(const Scenario *scenario) {
    const int slot = scenario_god_slot(scenario, GOD_RIGIDEL);
    const double budget = scenario->bank * BUDGET_SHARE;
    LumpMeans means = {
        .current = {.grandmas = scenario->grandmas,
                    .rigidel = rigidel_is_active(scenario) ? (RigidelPlace)slot : RIGIDEL_OFF,
                    .phase = scenario->phase},
        .rigidel_slot = slot >= 0 ? (RigidelPlace)slot : RIGIDEL_OFF,
        .grandmas_matter = scenario_owns(scenario, UPGRADE_SUGAR_AGING_PROCESS),
        .has_pantheon = scenario->temple_level >= 1,
        .has_swaps = scenario->swaps > 0,
        .highest_phase = scenario_highest_phase(scenario),
        .affordable_grandmas = most_grandmas_within(scenario, budget),
    };
    for (int i = 0; i < LUMP_AURA_COUNT; i++) {
        means.current.auras |= scenario_has_aura(scenario, LUMP_AURAS[i]) ? 1U << i : 0;
    }
    for (unsigned auras = 0; auras < EVERY_AURA; auras++) {
        const bool trained = scenario->dragon_level >= lump_dragon_level_for(auras);
        means.trained_auras |= (BitSet)trained << auras;
        means.affordable_auras |= (BitSet)(training_price(scenario, auras) <= budget) << auras;
    }
    return means;
}

BitSet lump_conditions_met(const LumpMeans *means, LumpSetup setup) {
    const LumpSetup now = means->current;
    const bool off = setup.rigidel == RIGIDEL_OFF;
    const bool phase = setup.phase == now.phase;
    const bool pantheon = off || setup.rigidel == means->rigidel_slot;
    const bool auras = setup.auras == now.auras;
    const bool all =
        phase && auras && setup.rigidel == now.rigidel && setup.grandmas == now.grandmas;
    const bool budget = setup.grandmas <= means->affordable_grandmas &&
                        has_bit(means->affordable_auras, (int)setup.auras);
    const bool unlocked = has_bit(means->trained_auras, (int)setup.auras) &&
                          (off || means->has_pantheon) && setup.phase <= means->highest_phase;
    return (BitSet)phase << CONDITION_KEEP_PHASE | (BitSet)pantheon << CONDITION_KEEP_PANTHEON |
           (BitSet)auras << CONDITION_KEEP_AURAS |
           (BitSet)(pantheon && auras) << CONDITION_KEEP_BOTH | (BitSet)budget << CONDITION_BUDGET |
           (BitSet)all << CONDITION_KEEP_ALL | (BitSet)unlocked << CONDITION_UNLOCKED;
}

// Orders set-ups: by what stands in their way, then by how many things change, then by how much.
static int effort(const LumpMeans *means, LumpSetup setup) {
    enum { OBSTACLE = 100000, CHANGE = 10000, SWAP = 900, AURA = 800, PASSING_PHASE = 700 };
    const LumpSetup now = means->current;
    const BitSet met = lump_conditions_met(means, setup);
    if (has_bit(met, CONDITION_KEEP_ALL)) {
        return 0;
    }
    const bool swap = !has_bit(met, CONDITION_KEEP_PANTHEON);
    const bool new_phase = setup.phase != now.phase;
    const bool appeasing = new_phase && setup.phase == PHASE_APPEASED && setup.grandmas > 0;
    const bool passing =
        new_phase && setup.phase != PHASE_APPEASED && setup.phase < means->highest_phase;
    const int auras =
        max_int(aura_count(setup.auras & ~now.auras), aura_count(now.auras & ~setup.auras));
    const int obstacles = 4 * !has_bit(met, CONDITION_UNLOCKED) + !has_bit(met, CONDITION_BUDGET) +
                          (swap && !means->has_swaps) +
                          (appeasing && means->highest_phase != PHASE_ANGERED);
    const int changes =
        (setup.grandmas != now.grandmas) + (setup.rigidel != now.rigidel) + auras + new_phase;
    return obstacles * OBSTACLE + changes * CHANGE + swap * SWAP + auras * AURA +
           passing * PASSING_PHASE + min_int(abs(setup.grandmas - now.grandmas), LUMP_GRANDMAS_MAX);
}

// Given its auras, Rigidel and phase, finds the grandmas that bring a set-up to the shortening.
static bool complete(const LumpMeans *means, int shortening, LumpSetup *setup) {
    const int slot = (int)setup->rigidel;
    const int rank = setup->auras & WITH_INTELLECT ? max_int(slot, 1) : slot + 1;
    const int rest = shortening - rigidel_shortening(setup->rigidel == RIGIDEL_OFF ? 0 : rank);
    const int fewest = setup->phase == PHASE_APPEASED ? 0 : 1;
    if (!means->grandmas_matter) {
        setup->grandmas = max_int(means->current.grandmas, fewest);
        return rest == 0;
    }
    setup->grandmas = rest == LUMP_GRANDMAS_MAX ? max_int(rest, means->current.grandmas) : rest;
    return rest >= fewest && rest <= LUMP_GRANDMAS_MAX;
}

// Option 0 .. EQUIVALENTS_MAX - 1 is a place for Rigidel, without and then with Supreme Intellect.
static bool option_fits(const LumpMeans *means, LumpPace pace, int option, Phase phase,
                        BitSet required, LumpSetup *setup) {
    *setup = (LumpSetup){.auras = pace.power | (option < RIGIDEL_COUNT ? 0U : WITH_INTELLECT),
                         .rigidel = (RigidelPlace)(option % RIGIDEL_COUNT),
                         .phase = phase};
    return setup->auras != EVERY_AURA && complete(means, pace.shortening, setup) &&
           (lump_conditions_met(means, *setup) & required) == required;
}

static void insert_by_effort(const LumpMeans *means, LumpWays *ways, LumpSetup setup) {
    const int own = effort(means, setup);
    int at = ways->count++;
    for (; at > 0 && effort(means, ways->setups[at - 1]) > own; at--) {
        ways->setups[at] = ways->setups[at - 1];
    }
    ways->setups[at] = setup;
}

LumpWays lump_ways(const LumpMeans *means, LumpPace pace, BitSet phases, BitSet required) {
    LumpWays ways = {0};
    for (int option = 0; option < EQUIVALENTS_MAX; option++) {
        LumpSetup easiest = {0};
        bool found = false;
        for (int phase = 0; phase < PHASE_COUNT; phase++) {
            LumpSetup setup;
            if (has_bit(phases, phase) &&
                option_fits(means, pace, option, (Phase)phase, required, &setup)) {
                ways.phases |= bit_of(phase);
                ways.met |= lump_conditions_met(means, setup);
                easiest = !found || effort(means, setup) < effort(means, easiest) ? setup : easiest;
                found = true;
            }
        }
        if (found) {
            insert_by_effort(means, &ways, easiest);
        }
    }
    return ways;
}

bool lump_pace_is_open(const LumpMeans *means, LumpPace pace, BitSet required) {
    for (int i = 0; i < EQUIVALENTS_MAX * PHASE_COUNT; i++) {
        LumpSetup setup;
        if (option_fits(means, pace, i % EQUIVALENTS_MAX, (Phase)(i / EQUIVALENTS_MAX), required,
                        &setup)) {
            return true;
        }
    }
    return false;
}
