// Telling from a later save whether moves were made.
#pragma once

#include "model/moves/script.h"

// Whether the bakery is as the script leaves it. False for one that leaves no trace in a save.
// `spells_cast` is the count when it began.
bool script_shows_in(const Script *script, int64_t spells_cast, const Scenario *later);
