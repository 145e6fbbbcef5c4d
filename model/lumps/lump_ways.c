#include "model/lumps/lump_ways.h"

#include <stdlib.h>

Phase lump_settled_phase(const LumpMeans *means) {
    return means->is_calmed || means->current.grandmas == 0 ? PHASE_APPEASED : means->highest_phase;
}

// `phases` are those that would do.
static int phase_effort(const LumpMeans *means, LumpSetup setup, BitSet phases) {
    const Phase highest = means->highest_phase;
    const int lowest = max_int((int)means->current.phase, PHASE_AWOKEN);
    const BitSet drift = means->is_calmed || highest == PHASE_APPEASED
                             ? bit_of((int)means->current.phase)
                             : bit_of(max_int((int)highest, lowest) + 1) - bit_of(lowest);
    if (setup.grandmas == 0 || (has_bit(drift, (int)setup.phase) && (drift & ~phases) == 0)) {
        return setup.phase == means->current.phase ? 0 : 1;
    }
    if (setup.phase == highest) {
        return (1 + means->is_calmed) * EFFORT_CHANGE;
    }
    // A phase on the way up can be caught only as a pledge runs out, half an hour later.
    const int changes = setup.phase == PHASE_APPEASED ? 1 : 4;
    return changes * EFFORT_CHANGE + EFFORT_CHANGE / 10 + !means->can_pledge * EFFORT_DOUBTFUL;
}

// By what stands in the way, then by how many things change, then by how much.
static int effort(const LumpMeans *means, LumpSetup setup, BitSet phases, BitSet met) {
    // A swap, an aura and each grandma sold are a loss as well as a change.
    enum { SWAP = 3000, AURA = 2000, GRANDMA_SOLD = 30 };
    const LumpSetup now = means->current;
    if (has_bit(met, CONDITION_KEEP_ALL)) {
        return 0;
    }
    const bool swap = !has_bit(met, CONDITION_KEEP_PANTHEON);
    const int auras = lump_aura_changes(now.auras, setup.auras);
    const int obstacles = 4 * !has_bit(met, CONDITION_UNLOCKED) +
                          (setup.grandmas > means->most_grandmas) + (swap && !means->can_swap) +
                          !has_bit(means->reachable_auras, (int)setup.auras);
    const int burdens = !has_bit(met, CONDITION_BUDGET) + (swap && !means->has_swaps) +
                        (setup.grandmas == 0 && now.grandmas > 0);
    const int changes =
        (setup.grandmas != now.grandmas) + swap + auras + lump_needs_total_change(means, setup);
    return obstacles * EFFORT_DOUBTFUL + (changes + 3 * burdens) * EFFORT_CHANGE +
           phase_effort(means, setup, phases) + swap * SWAP + auras * AURA +
           min_int(abs(setup.grandmas - now.grandmas), LUMP_GRANDMAS_MAX) *
               (setup.grandmas < now.grandmas ? GRANDMA_SOLD : 1);
}

// Given its auras, Rigidel and phase, finds the grandmas that bring a set-up to the shortening.
static bool complete(const LumpMeans *means, int shortening, LumpSetup *setup) {
    const int slot = (int)setup->rigidel;
    const int rank = setup->auras & WITH_INTELLECT ? max_int(slot, 1) : slot + 1;
    const int rest = shortening - rigidel_shortening(setup->rigidel == RIGIDEL_OFF ? 0 : rank);
    const int fewest = setup->phase == PHASE_APPEASED ? 0 : 1;
    if (!means->grandmas_matter) {
        // For want of a pledge, the grandmas are appeased by selling them all.
        const bool sold =
            fewest == 0 && means->current.phase != PHASE_APPEASED && !means->can_pledge;
        setup->grandmas = sold ? 0 : max_int(means->current.grandmas, fewest);
        return rest == 0;
    }
    setup->grandmas = rest == LUMP_GRANDMAS_MAX ? max_int(rest, means->current.grandmas) : rest;
    return rest >= fewest && rest <= LUMP_GRANDMAS_MAX;
}

// Option 0 .. EQUIVALENTS_MAX - 1 is a place for Rigidel, without and then with Supreme Intellect.
// Returns the conditions that it meets, with FITS; 0 if it does not fit or meet what is required.
enum { FITS = 1 << CONDITION_COUNT };
static BitSet try_option(const LumpMeans *means, LumpPace pace, int option, Phase phase,
                         BitSet required, LumpSetup *setup) {
    *setup = (LumpSetup){.auras = pace.power | (option < RIGIDEL_COUNT ? 0U : WITH_INTELLECT),
                         .rigidel = (RigidelPlace)(option % RIGIDEL_COUNT),
                         .phase = phase};
    const bool needs_rigidel = setup->rigidel != RIGIDEL_OFF;
    if (setup->auras == EVERY_AURA || (needs_rigidel && !means->rigidel_counts) ||
        !complete(means, pace.shortening, setup)) {
        return 0;
    }
    const BitSet met = lump_conditions_met(means, *setup);
    return (met & required) == required ? met | FITS : 0;
}

static void insert_by_effort(LumpWays *ways, LumpSetup setup, int own) {
    int at = ways->count;
    ways->count++;
    for (; at > 0 && ways->efforts[at - 1] > own; at--) {
        ways->setups[at] = ways->setups[at - 1];
        ways->efforts[at] = ways->efforts[at - 1];
    }
    ways->setups[at] = setup;
    ways->efforts[at] = own;
}

LumpWays lump_ways(const LumpMeans *means, LumpPace pace, BitSet phases, BitSet required) {
    LumpWays ways = {0};
    for (int option = 0; option < EQUIVALENTS_MAX; option++) {
        LumpSetup easiest = {0};
        int least = INT32_MAX;
        for (int phase = 0; phase < PHASE_COUNT; phase++) {
            LumpSetup setup;
            const BitSet met = has_bit(phases, phase)
                                   ? try_option(means, pace, option, (Phase)phase, required, &setup)
                                   : 0;
            const int own = met ? effort(means, setup, phases, met) : INT32_MAX;
            ways.phases |= met ? bit_of(phase) : 0;
            ways.met |= met & ~(BitSet)FITS;
            if (own < least) {
                easiest = setup;
                least = own;
            }
        }
        if (least < INT32_MAX) {
            insert_by_effort(&ways, easiest, least);
        }
    }
    return ways;
}

bool lump_pace_is_open(const LumpMeans *means, LumpPace pace, BitSet required) {
    for (int i = 0; i < EQUIVALENTS_MAX * PHASE_COUNT; i++) {
        LumpSetup setup;
        if (try_option(means, pace, i % EQUIVALENTS_MAX, (Phase)(i / EQUIVALENTS_MAX), required,
                       &setup)) {
            return true;
        }
    }
    return false;
}

BitSet lump_likely_phases(const LumpMeans *means, LumpPace pace, BitSet required) {
    BitSet likely = 0;
    for (int phase = 0; phase < PHASE_COUNT; phase++) {
        for (int option = 0; option < EQUIVALENTS_MAX && !has_bit(likely, phase); option++) {
            LumpSetup setup;
            const BitSet met = try_option(means, pace, option, (Phase)phase, required, &setup);
            if (met && effort(means, setup, bit_of(phase), met) < EFFORT_DOUBTFUL) {
                likely |= bit_of(phase);
            }
        }
    }
    return likely;
}
