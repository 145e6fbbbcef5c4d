// Many simulated runs of one plot: what stands on it in the end, and when a target first sprouts.
#pragma once

#include "model/base/progress.h"
#include "model/garden/plot_odds.h"

enum {
    TRIALS_MAX_TICKS = 100000,
    TRIALS_MAX_RUNS = 10000000,
    // A run that could still yield the target is followed this long, or `ticks` if that is more.
    TRIALS_LIFETIME = 1000,
};

typedef struct {
    Plant target; // or ANY_PLANT
    int32_t ticks;
    int32_t runs;
    bool tended; // sprouts other than the target are uprooted at once
    int64_t seed;
    int32_t threads; // 0: one for each core. It never changes the result.
} TrialPlan;

// With its 95% confidence interval.
typedef struct {
    double value;
    double low;
    double high;
} Estimate;

typedef struct {
    int runs;
    int horizon;
    Estimate standing[PLANT_COUNT]; // the mean count after `ticks`
    int undecided;                  // runs that had not yielded by the horizon, but still could
    int yielded_by[];               // runs, for each tick from 0 to the horizon
} Trials;

// NULL if cancelled. Release it with free().
Trials *trials_run(const Scenario *scenario, const TrialPlan *plan, const Progress *progress);
// The chance that the target has sprouted by this tick.
Estimate trials_chance_by(const Trials *trials, int tick);
// The share of plantings that ever yield it.
Estimate trials_chance_ever(const Trials *trials);
