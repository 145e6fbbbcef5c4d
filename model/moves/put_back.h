// Undoing what a plan changed: the auras, the gods, and the buildings that it sold or sacrificed.
#pragma once

#include "model/moves/script.h"

typedef struct {
    Aura auras[AURA_SLOTS];
    God gods[PANTHEON_SLOTS];
    int32_t counts[BUILDING_COUNT]; // the fewest; what was bought beyond them stays
} UsualSetUp;

UsualSetUp usual_set_up_of(const Scenario *scenario);
// Adds those of the moves back to it that can be made, and says whether that is all of them.
bool put_back(Script *script, Playthrough *game, const UsualSetUp *usual);
// Whether nothing is left to put back.
bool set_up_is_usual(const Scenario *scenario, const UsualSetUp *usual);
