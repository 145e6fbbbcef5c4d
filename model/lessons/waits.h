// The wait for a golden cookie, beside one that is as long on average but has a constant chance.
#pragma once

#include "model/cookies/spawn.h"

typedef enum { WAIT_STEADY, WAIT_RISING } WaitKind;

typedef struct {
    SpawnWindow window;
    SpawnTimes times;
    double steady_chance; // on each frame
} Waits;

Waits waits_of(const Scenario *scenario);
// The chance on the frame that comes after so long a wait.
double wait_frame_chance(const Waits *waits, WaitKind kind, double seconds);
// The chance that a wait which has lasted `waited` seconds ends within `more`.
double wait_ends_within(const Waits *waits, WaitKind kind, double waited, double more);
// The time by which this share of waits is over.
double wait_time_for(const Waits *waits, WaitKind kind, double share);
// The times at which cookies come until `span`, if each is clicked at once. Returns how many.
int wait_arrivals(const Waits *waits, WaitKind kind, uint64_t seed, double span, double *times,
                  int most);
