// A plan as moves, from the bakery as it stands to the import.
#pragma once

#include "model/lumps/lump_plan.h"
#include "model/moves/script.h"

typedef struct {
    Script script; // free it
    int changes;   // the moves before the export
    bool sets_clock;
    int64_t deadline;  // for the export: the lump could fall, or a running pledge end
    bool needs_pledge; // the export has to come before a pledge that is still to be bought runs out
    bool phase_is_brief; // the export has to catch the phase before it moves on
    Scenario exported;
    Playthrough end; // after the import
} LumpChecklist;

// The plan's own set-up, by the first order of moves that can be followed. If there is none, it is
// the plainest order, with its obstacle.
LumpChecklist lump_checklist(const Playthrough *start, const LumpPlan *plan);

// The bakery with the plan's set-up, to try it out. What it lacks for that is granted.
Scenario lump_plan_applied(const Playthrough *start, const LumpPlan *plan);

// Whether the bakery already lets the lump fall at this pace.
bool lump_pace_is_kept(const Scenario *scenario, LumpPace pace);
