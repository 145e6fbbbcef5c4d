// Saves of the tests' own making.
#pragma once

#include "tests/support/check.h"

// Writes the scenario as the game would save it at its `origin.saved_at`, decoded, to a temporary
// file that lasts until the next call or the test's end. It has what lumps, spells, seasons and
// production need; its achievements are the first ones, so a few of them give no milk.
const char *save_file_of(const Scenario *scenario);
// The demo bakery, changed as for scenario_with, saved at TEST_NOW. Its counts add up.
Scenario bakery_with(const char *settings);
