// The moves that take a bakery to a set-up. lump_checklist.c tries them in several ways.
#pragma once

#include "model/lumps/lump_plan.h"
#include "model/moves/script.h"

typedef struct {
    Script script;
    Playthrough game;
    double budget;
    int64_t deadline; // the soonest that the lump would fall at any point so far
    // The game's clock keeps the slowest pace. A quick player may still find this much, in ms, of a
    // pledge that was running at the start.
    int64_t pledge_left;
} Draft;

typedef struct {
    bool hurried; // spend a lump rather than wait for a swap, and cookies rather than sit out a
                  // pledge
    int order;    // of the changes
} ChangeManner;

// The first are in the plainest order, in which the steps that lengthen the fall come first.
enum { PLAIN_ORDER_APPROACHES = 2, APPROACH_COUNT = 14 };
ChangeManner approach_numbered(int number);

// Whether the bakery has the set-up's grandmas, auras and Rigidel.
bool lump_setup_is_kept(const Scenario *scenario, LumpSetup setup);
void draft_changes(Draft *draft, const LumpPlan *plan, ChangeManner how);
