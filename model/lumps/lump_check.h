// What a load did to the lump, read from the saves exported before and after it.
#pragma once

#include "model/bakery/lump_timing.h"

typedef enum {
    VERDICT_AS_PLANNED,
    VERDICT_DISCREPANCY_DIFFERS,
    VERDICT_PANTHEON_NOT_LOADED,
    VERDICT_UNRELATED,
    VERDICT_COUNT
} LumpVerdict;
extern const Name LUMP_VERDICTS[VERDICT_COUNT];

typedef struct {
    LumpVerdict verdict;
    int expected;  // the later scenario's `discrepancy`
    LumpType type; // now growing
    // The rest means nothing if the saves are unrelated.
    int discrepancy;
    int harvests;
    LumpType planned_type; // had the load gone as expected
} LumpCheck;

LumpCheck lump_check(const Scenario *loaded, const Scenario *after);
