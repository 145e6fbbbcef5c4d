// The paces that a search has to try.
#pragma once

#include "model/lumps/lump_ways.h"

typedef struct {
    LumpPace pace;
    double fall;
    int harvests; // of the first window that can still be used
} ReachablePace;

typedef struct {
    ReachablePace *list; // free it
    int count;
    int too_late; // left out, since setting one up would make the growing lump fall at once
} ReachablePaces;

// Every pace that some set-up reaches while meeting `required`. `now` is as in a LumpQuery.
ReachablePaces reachable_paces(const Scenario *scenario, const LumpMeans *means, BitSet required,
                               int64_t now);
