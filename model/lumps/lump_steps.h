// Builds a streak step by step, for the two searches that find one.
#pragma once

#include "model/lumps/lump_streak.h"

// Plans and replays one more lump from `streak->end`, which starts as the game at the outset.
void lump_streak_add(LumpStreak *streak, BitSet required, LumpPace pace, int harvests,
                     LumpType type);
