// The types of the lumps that would be born at neighbouring moments.
#pragma once

#include "model/bakery/scenario.h"

enum { STRIP_LENGTH = 600 };

// What steps from one lump of a strip to the next.
typedef enum { STRIP_MILLISECONDS, STRIP_GRANDMAS, STRIP_DAYS } StripKind;

typedef struct {
    double born[STRIP_LENGTH];
    LumpType types[STRIP_LENGTH];
    int tally[LUMP_COUNT];
} LumpStrip;

// Milliseconds have the next birth in their middle. Grandmas run from 1, with the total of
// buildings unchanged. Days are the lumps left to fall, from the first that `now` still allows.
LumpStrip lump_strip(const Scenario *scenario, StripKind kind, int64_t now);

// The plain bakery, timed so that its next lump is normal, selling one grandma changes that, and
// selling `sold` makes it golden, but only at its own discrepancy.
Scenario bakery_near_golden(int sold);
