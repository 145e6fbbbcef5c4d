#include "model/bakery/plot_effects.h"

#include "model/bakery/influence.h"

// At full strength. As in the game, a gain is added to the factor and a loss is a share of it.
static const double CHANGES[PLANT_COUNT][PLOT_EFFECT_COUNT] = {
    [PLANT_BAKERS_WHEAT] = {[PLOT_PRODUCTION] = 0.01},
    [PLANT_THUMBCORN] = {[PLOT_CLICKS] = 0.02},
    [PLANT_CRONERICE] = {[PLOT_GRANDMAS] = 0.03},
    [PLANT_GILDMILLET] = {[PLOT_GOLDEN_GAIN] = 0.01, [PLOT_GOLDEN_EFFECT_TIME] = 0.001},
    [PLANT_ORDINARY_CLOVER] = {[PLOT_GOLDEN_FREQUENCY] = 0.01},
    [PLANT_GOLDEN_CLOVER] = {[PLOT_GOLDEN_FREQUENCY] = 0.03},
    [PLANT_SHIMMERLILY] =
        {[PLOT_GOLDEN_FREQUENCY] = 0.01, [PLOT_GOLDEN_GAIN] = 0.01, [PLOT_DROPS] = 0.01},
    [PLANT_ELDERWORT] =
        {[PLOT_WRATH_FREQUENCY] = 0.01, [PLOT_WRATH_GAIN] = 0.01, [PLOT_GRANDMAS] = 0.01},
    [PLANT_BAKEBERRY] = {[PLOT_PRODUCTION] = 0.01},
    [PLANT_CHOCOROOT] = {[PLOT_PRODUCTION] = 0.01},
    [PLANT_WHITE_CHOCOROOT] = {[PLOT_GOLDEN_GAIN] = 0.01},
    [PLANT_WHITE_MILDEW] = {[PLOT_PRODUCTION] = 0.01},
    [PLANT_BROWN_MOLD] = {[PLOT_PRODUCTION] = -0.01},
    [PLANT_WHISKERBLOOM] = {[PLOT_MILK] = 0.002},
    [PLANT_CHIMEROSE] = {[PLOT_REINDEER_FREQUENCY] = 0.01},
    [PLANT_NURSETULIP] = {[PLOT_PRODUCTION] = -0.02},
    [PLANT_DROWSYFERN] =
        {[PLOT_GOLDEN_FREQUENCY] = -0.1, [PLOT_PRODUCTION] = 0.03, [PLOT_CLICKS] = -0.05},
    [PLANT_WARDLICHEN] = {[PLOT_WRATH_FREQUENCY] = -0.02, [PLOT_WRINKLER_SPAWN] = -0.15},
    [PLANT_KEENMOSS] = {[PLOT_DROPS] = 0.03},
    [PLANT_QUEENBEET] = {[PLOT_GOLDEN_EFFECT_TIME] = 0.003, [PLOT_PRODUCTION] = -0.02},
    [PLANT_JUICY_QUEENBEET] = {[PLOT_PRODUCTION] = -0.1},
    [PLANT_GLOVEMOREL] = {[PLOT_CLICKS] = 0.04, [PLOT_CURSORS] = 0.01, [PLOT_PRODUCTION] = -0.01},
    [PLANT_CHEAPCAP] = {[PLOT_PRICES] = -0.002},
    [PLANT_WRINKLEGILL] = {[PLOT_WRINKLER_SPAWN] = 0.02, [PLOT_WRINKLER_APPETITE] = 0.01},
    [PLANT_SHRIEKBULB] = {[PLOT_PRODUCTION] = -0.02},
    [PLANT_FOOLS_BOLETE] = {[PLOT_GOLDEN_FREQUENCY] = 0.02,
                            [PLOT_GOLDEN_GAIN] = -0.05,
                            [PLOT_GOLDEN_EFFECT_TIME] = -0.02,
                            [PLOT_GOLDEN_STAY] = -0.02},
    [PLANT_GREEN_ROT] =
        {[PLOT_GOLDEN_FREQUENCY] = 0.01, [PLOT_GOLDEN_STAY] = 0.005, [PLOT_DROPS] = 0.01},
};

bool plant_raises(Plant plant, PlotEffect effect) {
    return CHANGES[plant][effect] > 0;
}

static void add_plant(PlotEffects *effects, Plant plant, double strength) {
    for (int effect = 0; effect < PLOT_EFFECT_COUNT; effect++) {
        const double change = CHANGES[plant][effect] * strength;
        double *factor = &effects->factor[effect];
        *factor = change < 0 ? *factor * (1 + change) : *factor + change;
    }
}

// Row by row, since sums and products are mixed and their order counts.
PlotEffects plot_effects(const Scenario *scenario) {
    const PlotInfluence influence = garden_influence(scenario);
    const PlotBounds open = plot_bounds(scenario->frozen ? 0 : scenario->farm_level);
    PlotEffects effects;
    for (int effect = 0; effect < PLOT_EFFECT_COUNT; effect++) {
        effects.factor[effect] = 1;
    }
    for (int y = open.y0; y < open.y1; y++) {
        for (int x = open.x0; x < open.x1; x++) {
            const Tile tile = scenario->plot.at[y][x];
            if (tile.plant != PLANT_NONE) {
                add_plant(&effects, tile.plant,
                          garden_vigour(scenario, tile) * influence.at[y][x].potency);
            }
        }
    }
    return effects;
}
