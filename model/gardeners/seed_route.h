// The way to the seeds still missing, and how long it takes.
//
// It is measured, not worked out. One of the two gardeners (at_visits/ and every_tick/) plays from
// the scenario's plot until it has every seed, many times over in the simulator. Each seed's times
// are the medians of those plays.
#pragma once

#include "model/bakery/holidays.h"
#include "model/gardeners/common/methods.h"

enum { SEED_ROUTE_MAX_PLAYS = 20000 };
// Enough for a median that is good to a twentieth, and few enough for plays at visits, which take a
// quarter of a second each.
#define SEED_ROUTE_PLAYS 50

typedef struct {
    int32_t runs;
    int64_t seed;
    int32_t threads; // 0: one for each core. It never changes the result.
    TileSet pins;
    LocalTime now; // of the first visit, if the scenario has visits
    // Gets a first guess at the SeedRoute, and then ever more plays. May be NULL.
    void (*show)(void *context, const void *so_far);
    void *context;
} SeedRouteQuery;

typedef struct {
    Plant plant;
    bool growing;      // on the plot already
    Method method;     // the one most used; its layout has no plants if the plot is too small
    double by_product; // the share of plays in which it came while the plot worked for another
    Plant comes_with;  // most often that other; PLANT_NONE if it never did
    Plot plot;         // the method's layout, around what must be kept
    double grow_ticks; // mean, from sprout (or its age now) to seed, with no neighbours
    int work_ticks;    // medians from here on
    int start_tick;
    double start_hours;
    int unlock_tick;
    double unlock_hours;
} SeedStep;

typedef struct {
    int ticks;
    double hours;
} PlayTime;

typedef struct {
    int runs;       // 0 for a first guess, which has only the steps' hours and the median
    int unfinished; // plays that were cut off
    BitSet stuck;   // the seeds that most plays were cut off without
    bool has_pebbles;
    bool at_visits; // else the plot is tended after every tick
    PlayTime quick; // the 10th percentile
    PlayTime median;
    PlayTime slow; // the 90th percentile
    double mean_hours;
    double loop_hours;  // mean, from one sacrifice to the next; infinite if there can be none
    double lumps_a_day; // from those sacrifices
    double seed_hours;  // of production, spent on seeds; median
    Soil growing_soil;  // while nothing can sprout
    BitSet unreachable; // on a plot of this size
    int step_count;
    SeedStep steps[PLANT_COUNT]; // in the order of starting
} SeedRoute;

// Whether the route is played at the scenario's visits: a game that is closed between them has
// some.
bool seed_route_is_at_visits(const Scenario *scenario);
// Starts from the scenario's seeds, plot and soil. NULL if cancelled. Release it with free().
SeedRoute *seed_route_of(const Scenario *scenario, const SeedRouteQuery *plan,
                         const Progress *progress);
// The same bakery with an empty plot and baker's wheat alone, as after sacrificing the garden.
Scenario garden_fresh_start(const Scenario *scenario);
