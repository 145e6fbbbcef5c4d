// The lumps that a run of imports can lead to, one fall after another, with a rough weight for each
// way there. Nothing here is replayed: it only tells import_search.c which first imports to try.
#pragma once

#include "model/lumps/at_visits/allowed_paces.h"
#include "model/lumps/at_visits/lump_import.h"

enum {
    IMPORTS_MAX = 5, // in one plan; each may take several tries
    FALLS_MAX = IMPORTS_MAX + CLOSED_HOURS_MAX / 24,
};

typedef struct {
    double born;
    float closed_hours;
    float weight;
    int16_t first_pace; // among the allowed ones
    int16_t first_falls;
    int8_t imports;
    uint8_t power; // of the last
} ImportPath;

typedef struct {
    ImportPath *list;
    int count;
} ImportPaths;

// Starts with its first four members, and the rest zeroed.
typedef struct {
    const ImportStart *start;
    const AllowedPaces *paces;
    double most_closed_hours;
    int most_imports;                 // may be lowered on the way
    int falls;                        // looked ahead so far
    ImportPaths after[FALLS_MAX + 1]; // so many falls: the lightest, to go on from
} ImportOutlook;

// Looks one fall further, and gives the paths that end there with a lump of that type in one of
// those phases, lightest first. Free their list.
ImportPaths outlook_extend(ImportOutlook *outlook, LumpType type, BitSet phases);
void outlook_free(ImportOutlook *outlook);

// The harvests of a first import, which also takes the lumps that have fallen already.
int first_harvests(const ImportStart *start, double fall, int falls);
