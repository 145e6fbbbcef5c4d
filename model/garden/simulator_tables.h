// What the simulator works out once. Private to it.
#pragma once

#include "model/garden/simulator.h"

enum { SPROUT_CACHE_BITS = 12, AGE_LIMIT = 160 }; // no tick takes a plant to that age

typedef struct {
    double age_base;
    double age_spread; // for a draw of 32 bits
    int age_cap;
    int mature_age;
    uint64_t marks[2]; // young, mature: random, so that their sums tell neighbourhoods apart
    bool influences;   // its neighbours' ageing or shelter
    bool can_be_taken;
    uint8_t next_turn[AGE_LIMIT]; // the next age at which it matures, dies or changes its influence
} Species;

// A draw of 32 bits below `below[i]`, and no earlier entry, gives `plants[i]`.
typedef struct {
    uint64_t key;
    uint32_t any; // no plant from this draw up
    uint32_t below[PLANT_COUNT];
    int8_t plants[PLANT_COUNT];
} Outcomes;

struct Simulator {
    Scenario scenario;
    double boost;
    Species species[PLANT_COUNT];
    Outcomes takeovers[SOIL_COUNT];
    // By a 64-bit hash of neighbours, shelter, soil and passes.
    Outcomes sprouts[1 << SPROUT_CACHE_BITS];
};

void outcomes_set(Outcomes *outcomes, const double chances[PLANT_COUNT]);

static inline Plant outcomes_pick(const Outcomes *outcomes, uint32_t draw) {
    if (draw >= outcomes->any) {
        return PLANT_NONE;
    }
    int i = 0;
    while (draw >= outcomes->below[i]) {
        i++;
    }
    return (Plant)outcomes->plants[i];
}
