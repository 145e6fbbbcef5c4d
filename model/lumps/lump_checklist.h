// The changes that take a bakery from how it stands to a set-up, in the order to make them.
#pragma once

#include "model/lumps/lump_setup.h"

enum { LUMP_TASKS_MAX = 10 };

typedef enum {
    TASK_TRAIN,    // the dragon, to level `to`; what it sacrifices is bought back
    TASK_TEMPLE,   // raise it to level 1
    TASK_RESEARCH, // until it allows the phase `to`
    TASK_AURA,     // replace the aura `from` by `to`, sacrificing one `building`
    TASK_RIGIDEL,  // move him to the slot `to`, with `from` swaps left
    TASK_GRANDMAS, // buy or sell, `from` so many `to` so many
    TASK_TOTAL,    // buy `building`s until the total goes `from` so many `to` so many
    TASK_PHASE,    // go `from` one phase `to` another, by `way`
} LumpTaskKind;

typedef enum {
    WAY_PLEDGE,         // to Appeased
    WAY_WAIT,           // the grandmas grow angrier by themselves
    WAY_REVOKE,         // the same, once the Elder Covenant is revoked
    WAY_COVENANT_TRICK, // down to Appeased by the Elder Covenant, then up again
    WAY_SELLING_TRICK,  // the same by selling every grandma, for want of the Elder Pact
} PhaseWay;

typedef struct {
    LumpTaskKind kind;
    int from;
    int to;
    Building building; // BUILDING_COUNT if there is none, or the counts are unknown
    PhaseWay way;
    double price; // in cookies before discounts; 0 if free or unknown
} LumpTask;

typedef struct {
    LumpTask tasks[LUMP_TASKS_MAX];
    int count;
    Scenario result; // once all are done
} LumpChecklist;

LumpChecklist lump_checklist(const Scenario *scenario, LumpSetup setup);
// Whether the phase will move on by itself if the game is left running.
bool phase_is_passing(const Scenario *scenario);
