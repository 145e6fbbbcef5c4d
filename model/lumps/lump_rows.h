// Plans with the verdict of their replay. Only the rows that are to be shown are replayed.
#pragma once

#include "model/lumps/lump_checklist.h"

typedef struct {
    LumpPlan plan;
    Obstacle obstacle;
    double price;
    double buy_back; // of what it sells
    double refund;
    double production_change; // from the start to the export
    int changes;              // the moves before the export
    bool sets_clock;
    bool is_variant; // another set-up for the row above
    BitSet lines;    // in a summary
} LumpRow;

typedef struct {
    LumpRow *list; // free it
    int count;
} LumpRows;

static inline bool lump_row_is_followable(const LumpRow *row) {
    return row->obstacle.kind == OBSTACLE_NONE;
}

// With the plan's own set-up.
LumpRow lump_row(const Playthrough *start, const LumpPlan *plan);
// The same, but if that cannot be followed, with the easiest equivalent that can.
LumpRow lump_row_easiest(const Playthrough *start, const LumpMeans *means, BitSet required,
                         const LumpPlan *plan);

// The rows that a search should keep beyond `limit`, in case a replay sends some to the end.
enum { LUMP_SPARE_ROWS = 200 };

typedef struct {
    BitSet required;
    int limit; // of plans; 0 for all
    bool followable_first;
} LumpListing;

LumpRows lump_rows(const Playthrough *start, const LumpPlans *plans, LumpListing how);
// Some of those rows, each followed by its equivalent set-ups.
LumpRows lump_rows_unfolded(const Playthrough *start, const LumpRow rows[], int count,
                            BitSet required);
// The followable row of most merit; NULL if there is none.
const LumpRow *lump_rows_best(LumpRows rows);
void lump_rows_add(LumpRows *rows, LumpRow row);
