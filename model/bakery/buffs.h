// The buffs that are on, and the time left on them. They run down only while the game runs.
// `buffs` and `other_buffs` say what is on; `buff_timers` says until when, where that is known.
#pragma once

#include "model/bakery/scenario.h"

enum { FRAMES_PER_SECOND = 30, BUFF_SECONDS_MAX = 1000000000 };

#define STRETCH_BACKFIRE_SHARE 0.2 // of each buff's time left, which a backfired Stretch Time takes

static inline bool buff_has_building(Buff buff) {
    return buff == BUFF_BUILDING_SPECIAL || buff == BUFF_BUILDING_DEBUFF;
}

// In seconds: 0 if the buff is off, and INFINITY if it is on with no known end.
double buff_seconds_left(const Scenario *scenario, Buff buff);
bool buffs_any(const Scenario *scenario);

// What the buffs that are on do together.
typedef struct {
    double production;   // a factor
    double clicks;       // another, on top of that
    double cursed_click; // what a click pays instead under a Cursed finger; else 0
} BuffsPower;

BuffsPower buffs_power(const Scenario *scenario);

void buffs_clear(Scenario *scenario);
// Puts a buff on beside the others, even one of its own kind.
void buff_add(Scenario *scenario, BuffTimer timer);
// As a spell gives one: a buff that is already on lasts for the longer of the two times.
void buff_renew(Scenario *scenario, Buff buff, double seconds);
void buff_end(Scenario *scenario, Buff buff);
void buffs_run_down(Scenario *scenario, double seconds);
// What Stretch Time does to every buff.
void buffs_stretch(Scenario *scenario, bool backfires);
