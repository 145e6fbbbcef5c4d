// Set-ups for several lumps in a row.
//
// What can follow a lump depends only on the whole millisecond of its birth. So the search goes
// lump by lump, keeps the best path to each millisecond, and drops a path that could not beat the
// best streak so far even if every lump to come were golden and as fast as can be. It holds only so
// many paths at a time, and is repeated with more room until none is lost, which proves the result.
#pragma once

#include "model/base/progress.h"
#include "model/lumps/lump_rows.h"

// A plain value.
typedef struct {
    int count; // 0 if there is none, or the search was cancelled at once
    LumpRow steps[STREAK_MAX];
    Playthrough starts[STREAK_MAX]; // the game as each step finds it
    Playthrough end;
    int golden;
    int idle_falls; // those still to come that no import follows, so that their days are lost
    double lumps;   // expected, from these lumps
    double lumps_a_day;
    bool proved; // no sequence is better
} LumpStreak;

// The best sequence for the query's `goal` and `length`. The required conditions refer to the
// bakery as it is at the start.
LumpStreak lump_streak(const Playthrough *start, const LumpQuery *query, const Progress *progress);

// The first obstacle in any step.
Obstacle lump_streak_obstacle(const LumpStreak *streak);
