// The growing lump, and what becomes of it if nothing is changed.
#pragma once

#include "model/lumps/lump_ways.h"

// A load harvests a fallen lump before a pledge can run out or a swap come back, so plans for one
// start from the bakery as it was saved. Any other bakery is returned as it is.
Scenario lump_scenario_at(const Scenario *scenario, int64_t now);
// As this very save is when it is loaded after the fall. Unless its `harvests` are given, they
// are at least those of a load at `now`.
Scenario lump_scenario_loaded(const Scenario *scenario, int64_t now, bool harvests_given);

typedef struct {
    double matures; // ms since 1970
    double ripens;
    double falls;
    int fallen;    // how many a load at `now` would harvest
    LumpType next; // of lump_scenario_loaded
} GrowingLump;

GrowingLump growing_lump_of(const Scenario *scenario, int64_t now, bool harvests_given);

// With Dragon's Curve and Reality Bending as the power says, and a dragon that can hold both.
void lump_set_power(Scenario *scenario, unsigned power);
