// The paces that a player's wishes probably allow, judged without a replay.
#pragma once

#include "model/lumps/lump_ways.h"
#include "model/moves/wishes.h"

typedef struct {
    LumpPace pace;
    double fall;
    int effort; // as lump_ways has it
} AllowedPace;

typedef struct {
    LumpMeans means;
    BitSet required;   // the conditions that were asked for, and those that follow from the wishes
    AllowedPace *list; // fastest first; free it
    int count;
} AllowedPaces;

AllowedPaces allowed_paces(const Scenario *scenario, const Wishes *wishes, BitSet required);
