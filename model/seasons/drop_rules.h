// What each season drops, from what, and how often.
#pragma once

#include "model/cookies/spawn.h"
#include "model/seasons/collection.h"

typedef enum { SOURCE_COOKIE, SOURCE_WRINKLER, SOURCE_REINDEER, SOURCE_COUNT } DropSource;
extern const Name DROP_SOURCES[SOURCE_COUNT];

typedef struct {
    const char *name; // "Easter eggs"
    const char *item; // "egg"
    Season season;
    DropSource source; // what a try is; Easter's wrinklers drop eggs too
    int first_id;      // of its upgrades, which stand in a row with the rare ones last
    Collection collection;
    const char *const *item_names;
} HuntRules;

extern const HuntRules HUNTS[HUNT_COUNT];

// HUNT_COUNT for a season that drops nothing.
Hunt hunt_of_season(Season season);
// The items that are neither bought nor in the store, by their place in the set.
BitSet hunt_lacks(const Scenario *scenario, Hunt hunt);
Items hunt_missing(const Scenario *scenario, Hunt hunt);

// The chance that one try draws an item, new or not, step by step. A wrinkler is an ordinary one.
Reckoning hunt_roll_steps(const Scenario *scenario, Hunt hunt, DropSource source);

SpawnWindow reindeer_window(const Scenario *scenario);
// The mean time from one to the next, for a player who clicks each as soon as it counts.
// INFINITY if none comes.
double source_wait_seconds(const Scenario *scenario, DropSource source);
