#include "model/garden/juicy.h"

#include <math.h>
#include <stdlib.h>

#include "model/bakery/influence.h"
#include "model/garden/growth.h"

#define MISSED_AT_MOST 0.01

static double ageing_at(const Scenario *scenario, int tile) {
    return garden_influence(scenario).at[tile_y(tile)][tile_x(tile)].ageing;
}

// Looks every n ticks miss a ripe spell of w < n with chance 1 - w / n. Summed over w, that is the
// mean over the n ticks of the chance that it has died by each.
static int longest_safe_interval(const Scenario *scenario, double ageing) {
    Growth *ripe =
        growth_of(scenario, tile_mature(PLANT_JUICY_QUEENBEET, scenario->seedless), ageing);
    int interval = 1;
    double dead = 0;
    while (interval < WAIT_HORIZON &&
           dead + wait_chance_by(&ripe->death, interval) <= MISSED_AT_MOST * (interval + 1)) {
        dead += wait_chance_by(&ripe->death, interval);
        interval++;
    }
    free(ripe);
    return interval;
}

// Follows mean ages, since the ring gains in strength as it grows.
static double mean_ticks_among_elderwort(Scenario garden, int beet) {
    enum { STRIDE = 8 };
    const TileSet ring = tiles_around(beet) & tiles_holding(&garden.plot, PLANT_ELDERWORT);
    const Plot start = garden.plot;
    const double ring_pace = growth_pace_steps(&garden, PLANT_ELDERWORT, 1).value;
    const int ring_mature = tile_mature(PLANT_ELDERWORT, garden.seedless).age;
    double to_go =
        tile_mature(PLANT_JUICY_QUEENBEET, garden.seedless).age - plot_get(&start, beet).age;
    for (int tick = 0;; tick += STRIDE) {
        for (TileSet rest = ring; rest;) {
            const int tile = take_member(&rest);
            const int age = plot_get(&start, tile).age + (int)(tick * ring_pace);
            plot_put(&garden.plot, tile, (Tile){PLANT_ELDERWORT, min_int(age, ring_mature)});
        }
        const double pace =
            growth_pace_steps(&garden, PLANT_JUICY_QUEENBEET, ageing_at(&garden, beet)).value;
        if (to_go <= pace * STRIDE || tick > WAIT_HORIZON) {
            return tick + fmax(0, to_go) / pace;
        }
        to_go -= pace * STRIDE;
    }
}

JuicyWatch juicy_watch(const Scenario *scenario) {
    const TileSet open = tiles_open(scenario->farm_level);
    const TileSet beets = tiles_holding(&scenario->plot, PLANT_JUICY_QUEENBEET) & open;
    JuicyWatch watch = {count_members(beets), .tile = -1};
    for (TileSet rest = beets; rest;) {
        const int tile = take_member(&rest);
        const bool is_older = watch.tile < 0 || plot_get(&scenario->plot, tile).age >
                                                    plot_get(&scenario->plot, watch.tile).age;
        if (is_older) {
            watch.tile = tile;
        }
    }
    if (!beets) {
        return watch;
    }
    const Tile beet = plot_get(&scenario->plot, watch.tile);
    const TileSet around = tiles_around(watch.tile) & open & ~beets;
    Scenario grown = *scenario; // with its ring at full strength, which is the riskier case
    Scenario ringed = *scenario;
    for (TileSet rest = around; rest;) {
        const int tile = take_member(&rest);
        if (plot_get(&scenario->plot, tile).plant == PLANT_ELDERWORT) {
            plot_put(&grown.plot, tile, tile_mature(PLANT_ELDERWORT, scenario->seedless));
        } else {
            plot_put(&ringed.plot, tile, (Tile){PLANT_ELDERWORT, 0});
            watch.ring_room++;
        }
    }
    Growth *growth = growth_of(scenario, beet, ageing_at(&grown, watch.tile));
    watch.is_ripe = tile_is_mature(beet, scenario->seedless);
    watch.first_look = wait_quantile(&growth->mature, 0.05);
    free(growth);
    watch.look_every = longest_safe_interval(scenario, ageing_at(&grown, watch.tile));
    watch.mean_ticks = mean_ticks_among_elderwort(*scenario, watch.tile);
    watch.ring_saves = watch.mean_ticks - mean_ticks_among_elderwort(ringed, watch.tile);
    return watch;
}
