#include "model/lumps/lump_sweep.h"

#include <string.h>

#include "model/chance/dice.h"
#include "model/chance/js_timestamp.h"
#include "model/chance/random_batch.h"
#include "model/lumps/lump_type.h"

enum { BATCH = 64, ROUND_DRAWS = 4, ROUNDS_MAX = 3, DRAWS_MAX = ROUNDS_MAX * ROUND_DRAWS + 2 };

typedef struct {
    double bifurcated;
    double meaty[PHASE_COUNT];
    size_t prefix; // the length of "<seed>/", which every text starts with
    char texts[BATCH][SEED_SIZE + sizeof(JsNumber)];
    const char *seeds[BATCH];
} Sweeper;

static int most_rounds(unsigned power) {
    return 1 + (power & WITH_CURVE ? 1 : 0) + (power & WITH_BENDING ? 1 : 0);
}

// Each type is written past the pool's end, and the end moves over it only if it joins.
static uint8_t pick(const Sweeper *sweeper, const double *draw, int rounds, int phase) {
    uint8_t pool[ROUNDS_MAX * ROUND_DRAWS + 1] = {LUMP_NORMAL};
    int size = 1;
    for (int round = 0; round < rounds; round++, draw += ROUND_DRAWS) {
        pool[size] = LUMP_BIFURCATED;
        size += draw[0] < sweeper->bifurcated;
        pool[size] = LUMP_GOLDEN;
        size += draw[1] < GOLDEN_LUMP_CHANCE;
        pool[size] = LUMP_MEATY;
        size += draw[2] < sweeper->meaty[phase];
        pool[size] = LUMP_CARAMELIZED;
        size += draw[3] < CARAMELIZED_LUMP_CHANCE;
    }
    return pool[(int)(*draw * size)];
}

static void sweep_batch(Sweeper *sweeper, const LumpBirth births[], int count, LumpOutcome out[]) {
    int rounds = 1;
    for (int i = 0; i < count; i++) {
        js_timestamp(births[i].born, sweeper->texts[i] + sweeper->prefix);
        rounds = max_int(rounds, most_rounds(births[i].power));
    }
    const int each = rounds * ROUND_DRAWS + 2;
    double draws[BATCH * DRAWS_MAX];
    random_batch(sweeper->seeds, count, each, draws);
    for (int i = 0; i < count; i++) {
        const double *own = draws + i * each;
        const int own_rounds = round_randomly(1 + lump_power(births[i].power), own[0]);
        for (int phase = 0; phase < PHASE_COUNT; phase++) {
            out[i].in_phase[phase] = pick(sweeper, own + 1, own_rounds, phase);
        }
    }
}

void lump_sweep(const Scenario *scenario, const LumpBirth births[], int count, LumpOutcome out[]) {
    Sweeper sweeper;
    sweeper.bifurcated = lump_bifurcated_chance(scenario);
    sweeper.prefix = strlen(scenario->seed) + 1;
    for (int phase = 0; phase < PHASE_COUNT; phase++) {
        sweeper.meaty[phase] = lump_meaty_chance((Phase)phase);
    }
    for (int i = 0; i < min_int(count, BATCH); i++) {
        memcpy(sweeper.texts[i], scenario->seed, SEED_SIZE);
        sweeper.texts[i][sweeper.prefix - 1] = '/';
        sweeper.seeds[i] = sweeper.texts[i];
    }
    for (int first = 0; first < count; first += BATCH) {
        sweep_batch(&sweeper, births + first, min_int(BATCH, count - first), out + first);
    }
}

BitSet lump_outcome_phases(LumpOutcome outcome, LumpType type) {
    BitSet phases = 0;
    for (int phase = 0; phase < PHASE_COUNT; phase++) {
        phases |= (BitSet)(outcome.in_phase[phase] == type) << phase;
    }
    return phases;
}
