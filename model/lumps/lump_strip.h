// The types of the lumps that would be born at neighbouring moments.
#pragma once

#include "model/bakery/scenario.h"

enum { STRIP_LENGTH = 600 };

// What steps from one lump of a strip to the next.
typedef enum { STRIP_MILLISECONDS, STRIP_GRANDMAS, STRIP_DAYS } StripKind;

typedef struct {
    StripKind kind;
    int yours; // the lump that comes if nothing is changed
    double born[STRIP_LENGTH];
    LumpType types[STRIP_LENGTH];
    int tally[LUMP_COUNT];
} LumpStrip;

// Milliseconds have the next birth in their middle. Grandmas run from 1, with no other
// building bought or sold. Days are the lumps left to fall, from the first that `now` still allows.
LumpStrip lump_strip(const Scenario *scenario, StripKind kind, int64_t now);
// By grandmas if they move the birth in this bakery, and else by days.
LumpStrip lump_strip_of_choices(const Scenario *scenario, int64_t now);
// The cell of this type that is nearest to the player's; -1 if there is none.
int lump_strip_nearest(const LumpStrip *strip, LumpType type);
