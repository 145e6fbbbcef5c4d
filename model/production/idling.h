// What becomes of production while nobody plays: wrinklers, and a closed game.
#pragma once

#include "model/bakery/scenario.h"

typedef struct {
    double withered; // the share of production that they keep from the bank
    double payback;  // what popping them gives for it, as a share of production
    double holding;  // the cookies that popping them all would give now
} Wrinklers;

Wrinklers wrinklers_of(const Scenario *scenario);
// What a cookie of production comes to in the end, once the wrinklers are popped.
double wrinklers_factor(const Scenario *scenario);

// How many can feed at once.
int wrinklers_most(const Scenario *scenario);

// The share of production that a game is paid for being closed this long.
double closed_share(const Scenario *scenario, double seconds);
