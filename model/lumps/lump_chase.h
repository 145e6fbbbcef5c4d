// The soonest golden lump for a player who keeps playing: any set-up for each lump on the way, and
// any number of falls before each load.
//
// Births are tried in the order of time, so the first golden one whose moves can be replayed is the
// soonest. What can follow a lump depends only on the whole millisecond of its birth, so the search
// goes on from each millisecond only once.
#pragma once

#include "model/lumps/lump_streak.h"

// Every step can be followed, and none sets the clock. The count is 0 if nothing was found within
// STREAK_MAX loads and a year. Of the query, only `now` and the required conditions count.
LumpStreak lump_chase(const Playthrough *start, const LumpQuery *query, const Progress *progress);
