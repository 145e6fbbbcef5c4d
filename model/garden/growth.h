// How long a plant takes to mature and to die, exactly.
#pragma once

#include "model/bakery/scenario.h"
#include "model/base/reckoning.h"

// Only a slow plant among several ichorpuffs needs more ticks than this.
enum { WAIT_HORIZON = 4096, WAIT_UNKNOWN = -1 };

enum { STEP_MAX = 64 }; // Fool's bolete among eight elderworts ages by 43 at most

// How much one tick ages a plant.
typedef struct {
    int least;
    int most;
    double chance[STEP_MAX];
} AgeSteps;

// The distribution of the ticks until something happens.
typedef struct {
    bool never;
    double mean; // exact, even past the horizon; 0 if never
    int length;  // of `by_tick`; from there on nothing changes, or nothing is known
    double by_tick[WAIT_HORIZON]; // the chance that it has happened after this many ticks
} Wait;

typedef struct {
    Wait mature;
    Wait death;
} Growth;

typedef struct {
    double mean;
    int early; // the 5th percentile, or WAIT_UNKNOWN
    int median;
    int late; // the 95th
} WaitSummary;

// When to come back for one plant.
typedef struct {
    int x, y;
    Tile tile;
    double ageing; // the neighbours' factor, as they stand
    bool immortal;
    WaitSummary mature;
    WaitSummary death;
    int best_tick; // the first with the best chance to find it mature, or WAIT_UNKNOWN
    double best_chance;
    int alike; // other plants that this one stands for; see plant_lives_fold
} PlantLife;

typedef struct {
    Plant slower;
    Plant faster;
    int delay;            // ticks to wait before planting the faster
    bool forever;         // both are immortal
    double together;      // the ticks that both are expected to be mature
    double with_no_delay; // the same when planted at once
} Stagger;

AgeSteps age_steps(const Scenario *scenario, Plant plant, double ageing);
// `ageing` is the neighbours' factor, taken to stay as it is. Release the result with free().
NEVER_NULL Growth *growth_of(const Scenario *scenario, Tile tile, double ageing);
// The chance that the plant is alive and mature after this many ticks.
double growth_mature_at(const Growth *growth, int tick);
// The mean age that one tick adds, factor by factor.
Reckoning growth_pace_steps(const Scenario *scenario, Plant plant, double ageing);
double growth_mean_ticks(const Scenario *scenario, Tile tile);

double wait_chance_by(const Wait *wait, int tick);
// The first tick by which it has happened with this chance, or WAIT_UNKNOWN.
int wait_quantile(const Wait *wait, double chance);
WaitSummary wait_summary(const Wait *wait);

// One for each plant on an open tile, the soonest to mature first. Returns how many.
int plant_lives(const Scenario *scenario, PlantLife lives[PLOT_TILES]);
// For a plant that is not on the plot; its x and y are -1.
PlantLife life_of_new(const Scenario *scenario, Tile tile);
// Keeps one of the plants that will fare the same. Returns how many are left.
int plant_lives_fold(PlantLife lives[], int count);
// The shortest delay that comes within a thousandth of the longest time together.
Stagger growth_stagger(const Scenario *scenario, Plant a, Plant b);
