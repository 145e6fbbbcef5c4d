// How long the next golden cookie takes to appear. That depends on the colour of the last one,
// since the garden hurries the two apart.
#pragma once

#include "model/bakery/buffs.h"
#include "model/bakery/cookie_factors.h"
#include "model/cookies/cookie_rule.h"

enum { SPAWN_CURVE_POINTS = 256 };
enum { SPAWN_EARLIEST_MINUTES = 5, SPAWN_LATEST_MINUTES = 15 }; // before the modifiers

typedef struct {
    bool happens;    // false while the golden switch is on
    bool is_cheated; // a cheat fixes the wait, whatever the modifiers
    int min_frames;
    int max_frames;
    CookieFactors modifiers; // on the waiting time
} SpawnWindow;

typedef struct {
    double mean_seconds;
    double latest_seconds;
    double seconds_at[100]; // by percentile; [0] is the earliest time
    // The chance that it has appeared, at even steps from 0 to `span_seconds`.
    double appeared[SPAWN_CURVE_POINTS];
    double span_seconds;
} SpawnTimes;

SpawnWindow spawn_window_after(const Scenario *scenario, CookieColour last);
// After a cookie of the bakery's usual colour.
SpawnWindow spawn_window(const Scenario *scenario);
// One end of a window, from that end in minutes before its modifiers.
int spawn_frames(const SpawnWindow *window, double minutes);
// The chance that it appears on this frame, if it has not yet.
double spawn_chance_on_frame(const SpawnWindow *window, int frame);
SpawnTimes spawn_times(const SpawnWindow *window);
// Their mean alone, more quickly.
double spawn_mean_seconds(const SpawnWindow *window);
// After a cookie of either colour, each as often as it comes.
SpawnTimes spawn_times_overall(const Scenario *scenario);
// The wait in the middle of each of `count` equally likely parts, in frames.
void spawn_quantiles(const SpawnWindow *window, int32_t frames[], int count);
// From one link of a cookie chain to the next.
int spawn_link_frames(const Scenario *scenario);
