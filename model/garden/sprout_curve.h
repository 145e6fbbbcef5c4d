// The chance that an untended plot has sprouted a target by each tick, as its plants age and die.
#pragma once

#include "model/garden/plot_odds.h"

enum { CURVE_TICKS_MAX = 1000 };

typedef struct {
    int last_tick;   // of `by`
    bool is_settled; // nothing more can come after that
    double by[CURVE_TICKS_MAX + 1];
} SproutCurve;

// Quick enough for a frame. Each simulated run gives the exact chance for the way that its plants
// happened to grow, so a few runs do what counting sprouts would need thousands for.
void sprout_curve(const Scenario *scenario, Plant target, int ticks, SproutCurve *curve);
typedef struct {
    SproutCurve on[SOIL_COUNT];
} SoilCurves;

void sprout_curves(const Scenario *scenario, Plant target, SoilCurves *curves);
// The first tick by which the chance has reached this; -1 if it never does.
int sprout_curve_tick(const SproutCurve *curve, double chance);
