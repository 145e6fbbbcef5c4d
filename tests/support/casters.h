// Bakeries to cast spells in, and a way to hand a script to the follower.
#pragma once

#include "model/moves/script.h"
#include "tests/support/follower.h"

// Any grimoire, season and bank, with one obstacle or another now and then.
Scenario random_caster(QuickRandom *random);
// Starts at TEST_NOW. The follower gets the moves as printed JSON, and nothing else.
Followed follow_script(const Scenario *scenario, const Script *script, double pace);
