// When a sugar lump matures, ripens and falls, and when the next one is born.
#pragma once

#include "model/bakery/scenario.h"
#include "model/base/reckoning.h"

// A shortening counts in grandmas, each worth 6 s; one rank of Rigidel is worth 200 of them.
enum { LUMP_GRANDMAS_MAX = 600, GRANDMAS_PER_RANK = 200, SHORTENING_MAX = 1200 };

// Ages of a lump, in ms.
typedef struct {
    double mature;
    double ripe;
    double fall;
} LumpAges;

// What Rigidel takes off at this rank (0: he is not worshipped).
int rigidel_shortening(int rank);
// He works only while the total of buildings is a multiple of 10.
bool rigidel_is_active(const Scenario *scenario);
// Steam restarts on an import, and a starting game harvests the lump before it loads the pantheon.
bool rigidel_counts_on_import(const Scenario *scenario);

// With the scenario's upgrades, but this shortening and power of Dragon's Curve.
LumpAges lump_ages_with(const Scenario *scenario, int shortening, double power);
// As an import reckons them, and as a running game does. They differ only on Steam.
LumpAges lump_ages(const Scenario *scenario);
LumpAges lump_ages_running(const Scenario *scenario);
// When the growing lump falls in a running game, in ms since 1970.
int64_t lump_falls_running(const Scenario *scenario);

// What each thing takes off the 24 hours that a lump takes to fall, in ms. They add up exactly.
typedef struct {
    double stevia;
    double grandmas;
    double rigidel;
    double curve; // Dragon's Curve, whole or through Reality Bending
    double fall;  // what is left
} FallParts;

FallParts lump_fall_parts(const Scenario *scenario);
// The same in the order that the game works it out, in seconds.
Reckoning lump_fall_steps(const Scenario *scenario);

// When the next lump is born, if a save is loaded after `harvests` lumps have fallen.
static inline double lump_born(int64_t lump_time, int discrepancy, int harvests, double fall) {
    return (double)(lump_time + discrepancy) + harvests * fall;
}
// The same, with everything as the scenario has it.
double lump_next_born(const Scenario *scenario);

// How many lumps a load at `now` would harvest.
int lump_harvests_at(const Scenario *scenario, double fall, int64_t now);

// The times between which a load harvests exactly that many lumps, both included.
typedef struct {
    int64_t opens;
    int64_t closes;
} LumpWindow;

LumpWindow lump_window(const Scenario *scenario, int harvests, double fall);
