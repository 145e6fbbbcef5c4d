#include "model/bakery/influence.h"

double garden_boost(const Scenario *scenario) {
    return 1 + 0.05 * scenario_aura_power(scenario, AURA_SUPREME_INTELLECT);
}

double garden_vigour(const Scenario *scenario, Tile tile) {
    const double mature = plant_mature_age(tile.plant, scenario->seedless);
    const double stage = tile.age >= mature           ? 1
                         : tile.age >= mature * 0.666 ? 0.5
                         : tile.age >= mature * 0.333 ? 0.25
                                                      : 0.1;
    return SOILS[scenario->soil].strength * stage;
}

static double at_vigour(double factor, double vigour, RuleSet rules) {
    if (factor >= 1) {
        return (factor - 1) * vigour + 1;
    }
    if (!RULE_SETS[rules].harm_needs_vigour) {
        return factor;
    }
    return vigour >= 1 ? factor / vigour : 1 - (1 - factor) * vigour;
}

Influence garden_influence_of(const Scenario *scenario, Tile tile, int *reach) {
    static const struct {
        int reach;
        Influence full;
    } sources[PLANT_COUNT] = {
        [PLANT_ELDERWORT] = {1, {1.03, 1, false}},  [PLANT_ICHORPUFF] = {1, {0.5, 0.5, false}},
        [PLANT_NURSETULIP] = {1, {1, 1.2, false}},  [PLANT_JUICY_QUEENBEET] = {1, {1, 0.8, false}},
        [PLANT_SHRIEKBULB] = {1, {1, 0.95, false}}, [PLANT_EVERDAISY] = {1, {1, 1, true}},
        [PLANT_TIDYGRASS] = {2, {1, 1, true}},
    };
    *reach = tile.plant == PLANT_NONE ? 0 : sources[tile.plant].reach;
    if (*reach == 0) {
        return (Influence){1, 1, false};
    }
    const Influence full = sources[tile.plant].full;
    const double vigour = garden_vigour(scenario, tile);
    return (Influence){at_vigour(full.ageing, vigour, scenario->rules),
                       at_vigour(full.potency, vigour, scenario->rules), full.sheltered};
}

static void spread_from(const Scenario *scenario, int x, int y, PlotInfluence *influence) {
    int reach = 0;
    const Influence source = garden_influence_of(scenario, scenario->plot.at[y][x], &reach);
    for (int ny = max_int(0, y - reach); ny <= min_int(PLOT_SIDE - 1, y + reach); ny++) {
        for (int nx = max_int(0, x - reach); nx <= min_int(PLOT_SIDE - 1, x + reach); nx++) {
            if (nx != x || ny != y) {
                Influence *tile = &influence->at[ny][nx];
                tile->ageing *= source.ageing;
                tile->potency *= source.potency;
                tile->sheltered = tile->sheltered || source.sheltered;
            }
        }
    }
}

PlotInfluence garden_influence(const Scenario *scenario) {
    PlotInfluence influence;
    for (int i = 0; i < PLOT_TILES; i++) {
        influence.at[i / PLOT_SIDE][i % PLOT_SIDE] = (Influence){1, 1, false};
    }
    const PlotBounds open = plot_bounds(scenario->farm_level);
    for (int y = open.y0; y < open.y1; y++) {
        for (int x = open.x0; x < open.x1; x++) {
            spread_from(scenario, x, y, &influence);
        }
    }
    return influence;
}
