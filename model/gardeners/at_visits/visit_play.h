// The schedule of a player who comes only at set times: it plays visit_gardener.h in the simulator.
#pragma once

#include "model/bakery/holidays.h"
#include "model/base/progress.h"
#include "model/garden/simulator.h"
#include "model/gardeners/at_visits/visit_gardener.h"
#include "model/gardeners/common/methods.h"
#include "model/gardeners/common/play.h"

// A play is cut off after so many visits, or so many ticks with no new seed.
enum { PLAY_MAX_VISITS = 2000, PLAY_STALL_TICKS = 20000 };

// For a player who is at the game now.
Gap gap_from(const Scenario *scenario, LocalTime now);
// Lets the garden run through a gap, from a visit at which it was tended. Returns the ticks made.
int garden_run_through(Simulator *simulator, const AgeingTable *ageing, Garden *garden, Gap gap);

typedef struct {
    const Scenario *scenario;
    const AgeingTable *ageing;
    const MethodList *list;
    LocalTime now; // of the first visit
    TileSet pins;
    const Progress *progress; // of one play; a cancelled one ends where it is
} VisitSchedule;

// Its minutes are the calendar's, whether or not the game ran.
Play play_at_visits(Simulator *simulator, const VisitSchedule *schedule, Garden garden);
