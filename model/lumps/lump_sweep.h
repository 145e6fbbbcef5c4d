// The hot loop: the types of many lumps at once. It is lump_seeded_rule, specialised.
#pragma once

#include "model/lumps/lump_setup.h"

typedef struct {
    double born;
    unsigned power; // WITH_CURVE and WITH_BENDING
} LumpBirth;

// The phase changes no draw, so one seed gives the type in all four.
typedef struct {
    uint8_t in_phase[PHASE_COUNT];
} LumpOutcome;

// Of the scenario, only the seed and Sucralosia Inutilis count.
void lump_sweep(const Scenario *scenario, const LumpBirth births[], int count, LumpOutcome out[]);

// The phases in which the outcome is this type.
BitSet lump_outcome_phases(LumpOutcome outcome, LumpType type);
