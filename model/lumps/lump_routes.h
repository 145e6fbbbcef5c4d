// The paces that a search has to try.
#pragma once

#include "model/lumps/lump_ways.h"

typedef struct {
    LumpPace pace;
    double fall;
    int harvests; // of the first window that can still be used
} LumpRoute;

typedef struct {
    LumpRoute *list; // free it
    int count;
    int too_late; // left out, since setting one up would make the growing lump fall at once
} LumpRoutes;

// Every pace that some set-up reaches while meeting `required`. `now` is as in a LumpQuery.
LumpRoutes lump_routes(const Scenario *scenario, const LumpMeans *means, BitSet required,
                       int64_t now);
