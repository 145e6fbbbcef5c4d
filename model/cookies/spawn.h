// How long the next golden cookie takes to appear.
#pragma once

#include "model/bakery/scenario.h"

enum { FRAMES_PER_SECOND = 30, SPAWN_MAX_MODIFIERS = 16, SPAWN_CURVE_POINTS = 256 };
enum { SPAWN_EARLIEST_MINUTES = 5, SPAWN_LATEST_MINUTES = 15 }; // before the modifiers

typedef struct {
    const char *name;
    double factor; // on the waiting time
} SpawnModifier;

typedef struct {
    bool happens; // false while the golden switch is on
    int min_frames;
    int max_frames;
    int modifier_count;
    SpawnModifier modifiers[SPAWN_MAX_MODIFIERS];
} SpawnWindow;

typedef struct {
    double mean_seconds;
    double seconds_at[100]; // by percentile; [0] is the earliest time
    // The chance that it has appeared, at even steps from 0 to `span_seconds`.
    double appeared[SPAWN_CURVE_POINTS];
    double span_seconds;
} SpawnTimes;

SpawnWindow spawn_window(const Scenario *scenario);
// The chance that it appears on this frame of the wait, if it has not yet.
double spawn_chance_on_frame(const SpawnWindow *window, int frame);
SpawnTimes spawn_times(const SpawnWindow *window);
