// The order in which a route search spends its steps.
#pragma once

#include "model/fate/burst_search.h"

// Looks for the highest multiplier, tries to prove it, and then looks for an easier way to the
// same. Returns whether nothing better can exist.
bool search_in_passes(BurstSearch *search, int64_t steps);
