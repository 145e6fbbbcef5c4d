// What the plants on the plot do to golden cookies, drops, production and prices.
#pragma once

#include "model/bakery/scenario.h"

typedef enum {
    PLOT_GOLDEN_FREQUENCY, // divides the wait that follows a golden cookie
    PLOT_GOLDEN_GAIN,
    PLOT_GOLDEN_EFFECT_TIME,
    PLOT_GOLDEN_STAY,
    PLOT_WRATH_FREQUENCY, // divides the wait that follows a wrath cookie
    PLOT_WRATH_GAIN,
    PLOT_DROPS,
    PLOT_REINDEER_FREQUENCY,
    PLOT_WRINKLER_SPAWN,
    PLOT_PRODUCTION,
    PLOT_CLICKS,
    PLOT_CURSORS,
    PLOT_GRANDMAS,
    PLOT_MILK,
    PLOT_WRINKLER_APPETITE,
    PLOT_PRICES,
    PLOT_EFFECT_COUNT
} PlotEffect;

typedef struct {
    double factor[PLOT_EFFECT_COUNT];
} PlotEffects;

// Every factor is 1 while the garden is frozen.
PlotEffects plot_effects(const Scenario *scenario);
bool plant_raises(Plant plant, PlotEffect effect);
