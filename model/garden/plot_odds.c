#include "model/garden/plot_odds.h"

#include <math.h>
#include <string.h>

#include "model/garden/quick_sprout.h"

static TileSet empty_tiles(const Scenario *scenario) {
    return tiles_open(scenario->farm_level) & tiles_holding(&scenario->plot, PLANT_NONE);
}

static double chance_of(const double chances[PLANT_COUNT], Plant target) {
    double sum = 0;
    for (Plant plant = 0; plant < PLANT_COUNT; plant++) {
        sum += target == ANY_PLANT || plant == target ? chances[plant] : 0;
    }
    return sum;
}

void plot_odds(const Scenario *scenario, PlotOdds *odds) {
    *odds = (PlotOdds){.empty = empty_tiles(scenario)};
    for (TileSet rest = odds->empty; rest;) {
        const int tile = take_member(&rest);
        const Surroundings around = garden_surroundings(scenario, tile_x(tile), tile_y(tile));
        const Odds exact = sprout_odds(scenario, &around);
        memcpy(odds->of[tile], exact.of, sizeof odds->of[tile]);
    }
}

double plot_odds_at(const PlotOdds *odds, int tile, Plant target) {
    return chance_of(odds->of[tile], target);
}

double plot_odds_sum(const PlotOdds *odds, Plant target) {
    double sum = 0;
    for (TileSet rest = odds->empty; rest;) {
        sum += plot_odds_at(odds, take_member(&rest), target);
    }
    return sum;
}

double plot_sprouts(const Scenario *scenario, Plant target) {
    PlotOdds odds;
    plot_odds(scenario, &odds);
    return plot_odds_sum(&odds, target);
}

static double chance_with_passes(const Scenario *scenario, Plant target, double passes) {
    double some = 0;
    for (TileSet rest = empty_tiles(scenario); rest;) {
        const int tile = take_member(&rest);
        const Surroundings around = garden_surroundings(scenario, tile_x(tile), tile_y(tile));
        const SproutChances chances = quick_sprout(&around, scenario->soil, passes);
        some += (1 - some) * chance_of(chances.of, target);
    }
    return some;
}

double plot_chance(const Scenario *scenario, Plant target) {
    const double fewer = floor(garden_passes(scenario));
    const double more = garden_passes(scenario) - fewer;
    return (1 - more) * chance_with_passes(scenario, target, fewer) +
           more * chance_with_passes(scenario, target, fewer + 1);
}

Reckoning plot_chance_steps(const Scenario *scenario, Plant target) {
    PlotOdds odds;
    plot_odds(scenario, &odds);
    Reckoning steps = {.value = 0};
    reckon(&steps, TERM_START, 1, "Before any tile");
    for (TileSet rest = odds.empty; rest;) {
        const int tile = take_member(&rest);
        reckon(&steps, TERM_TIMES, 1 - plot_odds_at(&odds, tile, target),
               label_of("A miss in %s",
                        tile_describe(scenario->farm_level, tile_x(tile), tile_y(tile)).text)
                   .text);
    }
    reckon(&steps, TERM_FROM, 1, "Not all miss");
    if (garden_passes(scenario) != floor(garden_passes(scenario))) {
        reckon(&steps, TERM_MINUS, steps.value - plot_chance(scenario, target),
               "All tiles share the tick's extra pass");
    }
    return steps;
}

double ticks_per_hour(Soil soil) {
    return 60.0 / SOILS[soil].minutes_per_tick;
}

double ticks_in_ms(Soil soil, double ticks) {
    return ticks * SOILS[soil].minutes_per_tick * MS_PER_MINUTE;
}

int plot_likeliest_tile(const Scenario *scenario, Plant target) {
    PlotOdds odds;
    plot_odds(scenario, &odds);
    int best = -1;
    for (TileSet rest = odds.empty; rest;) {
        const int tile = take_member(&rest);
        if (best < 0 || plot_odds_at(&odds, tile, target) > plot_odds_at(&odds, best, target)) {
            best = tile;
        }
    }
    return best;
}

double ticks_until(double chance, double sure) {
    return chance <= 0 ? INFINITY : chance >= 1 ? 1 : ceil(log1p(-sure) / log1p(-chance));
}
