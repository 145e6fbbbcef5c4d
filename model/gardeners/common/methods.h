// A method is a recipe with its best layout and soil. The list is made once, before any play: the
// gardener who tends every tick plants from it, and a seed route names its steps by it.
#pragma once

#include "model/garden/layout.h"

enum { ORIENTATIONS_MAX = 8, METHODS_MAX = 64 };

typedef struct {
    Plant plant;
    int needed; // around a spot
    bool must_mature;
    double ticks;       // from sowing until it counts
    double useful_life; // the share of its life in which it counts
} Parent;

// Where each parent stands.
typedef struct {
    TileSet of[PARENTS_MAX];
} Beds;

typedef struct {
    Recipe recipe;
    int parent_count;
    Parent parents[PARENTS_MAX]; // the slower first
    int second_at_age;           // the second is sown when the first is this old
    Soil soil;                   // while sprouts are possible
    Layout layout;
    int orientation_count;
    Beds orientations[ORIENTATIONS_MAX];
    double estimate; // ticks to a sprout: rough, for ranking; infinite if the plot is too small
} Method;

typedef struct {
    Soil growing_soil;
    int method_count;
    Method methods[METHODS_MAX]; // the most urgent target first, and its quickest method first
    BitSet reachable;            // the missing seeds that this plot can get
    // In ticks, if there were a plot for every seed:
    double soonest_start[PLANT_COUNT];
    double soonest_seed[PLANT_COUNT];
} MethodList;

// NULL if cancelled. Release it with free().
MethodList *method_list_of(const Scenario *scenario, int threads, const Progress *progress);

// The same at once, with each layout's yield guessed and no layout in it.
NEVER_NULL MethodList *method_list_rough(const Scenario *scenario);

// Which of `tiles` have enough of each parent around them, and how many.
TileSet method_spot_tiles(const Method *method, Beds beds, TileSet tiles);
int method_spots(const Method *method, Beds beds, TileSet tiles);
// Its layout, turned to fit around the tiles that stay as they are in the scenario's plot.
Plot method_plot_around(const Method *method, const Scenario *scenario, TileSet kept);
