// What a player should know about the save behind an answer.
#pragma once

#include "model/bakery/present.h"
#include "ui/answers/moves/move_words.h"

// A moment, in this computer's time zone.
LocalTime local_time(int64_t ms);

// How old the save is and what was assumed; empty for a fresh save on which nothing was.
Sentence assumed_words(const Assumed *assumed);
// Cheats and Born again; empty if there is neither.
Sentence scenario_warning_words(const Scenario *scenario);
