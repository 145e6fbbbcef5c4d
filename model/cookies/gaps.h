// The gaps between overlaps, and from them the wait from a random moment in a gap. Such a moment
// is likelier to fall in a long gap, so this is not the length of a typical gap.
#pragma once

#include "model/cookies/stretches.h"

enum { GAP_BINS_AN_OCTAVE = 16, GAP_BINS = 56 * GAP_BINS_AN_OCTAVE };

typedef struct {
    double count;
    double sum;
    double squares;
} GapBin;

// Starts zeroed. Everything is in frames.
typedef struct {
    GapBin bins[GAP_BINS];
} Gaps;

void gaps_add(Gaps *gaps, int64_t frames);
// The chance that the wait is over by then.
double gaps_over_by(const Gaps *gaps, double frames);
// The wait that is over with this chance. Its interval takes the gaps as independent.
Measured gaps_wait(const Gaps *gaps, double chance);
