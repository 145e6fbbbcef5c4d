// What one spot yields, when given parents stand around it at a given time.
#pragma once

#include "model/gardeners/at_visits/garden_view.h"

// About how long one of a parent's own offspring holds a tile.
enum { STRAY_LIFE_TICKS = 10 };

typedef enum { PARENT_STANDING, PARENT_SOWN_NOW, PARENT_SOWN_LATER } ParentTime;

// Parents of one kind and about one age, which are timed as one.
typedef struct {
    Need need;
    ParentTime time;
    int age;
    int spread; // the standard deviation of their ages
    TileSet tiles;
} ParentGroup;

// A recipe, with a group chosen for each of its parents.
typedef struct {
    const GardenView *view;
    const Recipe *recipe;
    int count;
    ParentGroup groups[PARENTS_MAX];
} Crossing;

// The parents grow for some gaps, and then have their chance in a window of one gap or more.
typedef struct {
    int wait_gaps;
    double grown[PARENTS_MAX];   // the ticks that each group has grown when the window opens
    int sown_after[PARENTS_MAX]; // gaps
    int window_gaps;
    int window_ticks;
    Soil soil;      // in the window
    int next_visit; // of the day, at which the window closes
} Timing;

typedef struct {
    double per_spot; // the expected sprouts that end as a seed
    double late;     // the part of those that comes after mold would have overgrown the plot
    int best_tick;
} Yield;

// Until the group counts as a parent: at once, for a recipe that takes it at any age.
double ticks_until_parent(const AgeingTable *ageing, const ParentGroup *group);
// The chance that a plant of this group's kind, now of this age, is a parent after some ticks.
double crossing_plant_chance(const Crossing *crossing, int group, int age, int ticks);
// The same for a plant of the group itself.
double crossing_group_chance(const Crossing *crossing, int group, int ticks);
Yield crossing_yield(const Crossing *crossing, const Timing *timing);
