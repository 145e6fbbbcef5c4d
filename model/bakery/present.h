// What the clock alone does to a bakery.
#pragma once

#include "model/bakery/holidays.h"
#include "model/bakery/settings.h"

// What bringing a save up to the present took for granted.
typedef struct {
    int64_t age;       // of the save, in ms; 0 without a save, or if it lies in the future
    Season season_was; // the same as `season` if that did not change
    Season season;
    bool season_ran_out; // a bought one; otherwise a change is the calendar's
    bool pledge_ran_out;
    bool swap_came_back;
} Assumed;

// The bakery as a game that was closed since the save would have it when started at `now`. So
// buffs, magic, the garden and the wait for a refill stand still. `given` is the set of settings
// (see settings.h) that stay as they are. A scenario that came from no save only learns the time.
Assumed bring_to_present(Scenario *scenario, LocalTime now, SettingSet given);
// Undoes that for the pledge and the swaps: the bakery as a load at an earlier time would find it.
void turn_back(Scenario *scenario, int64_t now, int64_t earlier);

// When the next worship swap comes back; 0 if none is missing, or the time is unknown.
int64_t next_swap_time(const Scenario *scenario);
// Each returns whether it had run out by `time`, and lets it end.
bool season_run_to(Scenario *scenario, int64_t time);
bool pledge_run_to(Scenario *scenario, int64_t time);
// Whether the grandmas are free to grow angry, pledges aside.
bool grandmas_can_stir(const Scenario *scenario);
