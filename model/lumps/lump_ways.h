// The set-ups that lead to one pace, easiest first. Effort is judged without a replay, so that
// thousands of rows can be ordered before any is replayed.
#pragma once

#include "model/lumps/lump_setup.h"

// An effort counts changes in units of EFFORT_CHANGE. From EFFORT_DOUBTFUL on, something will
// probably stand in the way.
enum { EFFORT_CHANGE = 10000, EFFORT_DOUBTFUL = 100 * EFFORT_CHANGE };

// The ways to one pace in any of some phases.
typedef struct {
    BitSet phases; // in which some set-up meets all that is required
    BitSet met;    // the conditions that one or another of those set-ups meets
    int count;
    LumpSetup setups[EQUIVALENTS_MAX]; // each in its easiest phase; least effort first
    int efforts[EQUIVALENTS_MAX];      // 0 only for changing nothing
} LumpWays;

LumpWays lump_ways(const LumpMeans *means, LumpPace pace, BitSet phases, BitSet required);
// Whether lump_ways would find any, in any phase.
bool lump_pace_is_open(const LumpMeans *means, LumpPace pace, BitSet required);
// The phases in which this pace can probably be followed.
BitSet lump_likely_phases(const LumpMeans *means, LumpPace pace, BitSet required);
// The phase that the grandmas stay in when left alone.
Phase lump_settled_phase(const LumpMeans *means);
