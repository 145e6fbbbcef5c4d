// The way to the seeds still missing, measured by playing it many times in the simulator.
#pragma once

#include "model/garden/playbook.h"

enum { ROUTE_MAX_RUNS = 20000 };

typedef struct {
    int32_t runs;
    int64_t seed;
    int32_t threads; // 0: one for each core. It never changes the result.
} RoutePlan;

typedef struct {
    Plant plant;
    bool growing;      // on the plot already
    Method method;     // the one most used; its layout has no plants if the plot is too small
    double by_product; // the share of plays in which it came while the plot worked for another
    Plant comes_with;  // most often that other; PLANT_NONE if it never did
    double work_ticks; // mean, over the plays that worked for it
    double grow_ticks; // mean, from sprout (or its age now) to seed, with no neighbours
    int start_tick;    // medians from here on
    int unlock_tick;
    double unlock_hours;
} RouteStep;

typedef struct {
    int ticks;
    double hours;
} RouteTime;

typedef struct {
    int runs;
    int unfinished; // plays that were cut off
    RouteTime median;
    RouteTime slow;     // the 90th percentile
    double seed_hours;  // of production, spent on seeds; median
    Soil growing_soil;  // while nothing can sprout
    BitSet unreachable; // on a plot of this size
    int step_count;
    RouteStep steps[PLANT_COUNT]; // in the order of starting
} Route;

// Starts from the scenario's seeds, plot and soil. NULL if cancelled. Release it with free().
Route *route_of(const Scenario *scenario, const RoutePlan *plan, const Progress *progress);
// The same bakery with an empty plot and baker's wheat alone, as after sacrificing the garden.
Scenario route_fresh_start(const Scenario *scenario);
