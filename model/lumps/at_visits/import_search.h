// The plan for a lump that fits a player's visits and wishes, and leaves the bakery as it was.
//
// A golden lump comes before any other, and the one that is fewest falls away before a later one.
// Of those, the plan that costs least wins. Another wanted type is sought only for the next lump.
//
// Nothing is remembered, and yet a plan is kept: the rest of a plan is whatever this same search
// gives from the bakery that the first import leaves. So asking again tomorrow finds that rest.
#pragma once

#include "model/base/progress.h"
#include "model/lumps/at_visits/lump_import.h"

typedef struct {
    Wishes wishes;
    BitSet want;
    BitSet required; // conditions
    int64_t begun;   // the birth that the player is known to be working towards; 0 if none
    const Progress *progress;
} ImportQuery;

typedef struct {
    int imports; // 0 if there is no plan
    LumpImport first;
    LumpType type;   // of the last lump
    double due;      // its birth
    ImportCost cost; // of every import together
} ImportPlan;

ImportPlan import_search(const ImportStart *start, const ImportQuery *query);
