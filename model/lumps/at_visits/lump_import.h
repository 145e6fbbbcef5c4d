// One planned lump as a player lives it: the changes and the export at one visit, then the import
// and putting everything back at another. It is replayed, priced and weighed as a whole.
#pragma once

#include "model/lumps/at_visits/closure.h"
#include "model/lumps/lump_checklist.h"
#include "model/moves/put_back.h"
#include "model/moves/wishes.h"

typedef struct {
    Playthrough game;
    LocalTime place;  // for its clocks
    UsualSetUp usual; // to go back to
    bool is_the_save; // the game is a save that the player holds, and so can import as it is
} ImportStart;

typedef struct {
    double closed_seconds;
    double lost;  // cookies, by that
    double spent; // less what sales bring in
    BitSet touches;
    bool is_lasting; // something cannot be put back, or only at great cost
    double weight;   // all of it as one figure, in hours of production
} ImportCost;

// A plain value.
typedef struct {
    bool is_simple; // it can be followed with no long wait, no lump spent and no covenant changed
    LumpPlan plan;
    bool exports; // else the save is imported as it is
    Closure closure;
    int64_t deadline; // for the export
    double change;    // of production, by the changes
    double change_back;
    bool wakes_rigidel; // with the last move of putting back
    ImportCost cost;
    Playthrough end; // with everything put back
} LumpImport;

typedef struct {
    Script changes; // with the export last; empty if there is none
    Script import;
    Script put_back;
} ImportScripts;

// `scripts` may be NULL. Free them.
LumpImport lump_import(const ImportStart *start, const LumpPlan *plan, ImportScripts *scripts);
void import_scripts_free(ImportScripts *scripts);

// The soonest that the growing lump would fall, before or after the changes.
int64_t export_deadline(const Scenario *scenario, int64_t lump_time, double planned_fall);
// Whether the save, if it were a plan's export, would be one that is made already.
bool save_may_be_the_export(const ImportStart *start);
// The most that one import may spend, put back and all, and not count as a lasting change.
double import_spending_limit(const Scenario *scenario);
bool wishes_allow(const Wishes *wishes, const ImportCost *cost);
