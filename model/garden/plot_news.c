#include "model/garden/plot_news.h"

#include <math.h>

#include "model/garden/plot_odds.h"
#include "model/garden/recipes.h"

static void note(PlantEvent *soonest, Plant plant, double ticks) {
    if (ticks < soonest->ticks) {
        *soonest = (PlantEvent){plant, ticks};
    }
}

static double ageing_at(const Scenario *scenario, const PlotInfluence *influence, int tile) {
    return garden_boost(scenario) * influence->at[tile_y(tile)][tile_x(tile)].ageing;
}

static double mean_pace(const Scenario *scenario, const PlotInfluence *influence, int tile) {
    const PlantInfo *plant = &PLANTS[plot_get(&scenario->plot, tile).plant];
    return (plant->age_base + plant->age_spread / 2) * ageing_at(scenario, influence, tile);
}

static double least_pace(const Scenario *scenario, const PlotInfluence *influence, int tile) {
    return PLANTS[plot_get(&scenario->plot, tile).plant].age_base *
           ageing_at(scenario, influence, tile);
}

static double ticks_to_die_at(Tile tile, double pace) {
    return PLANTS[tile.plant].immortal ? INFINITY
                                       : fmax(1, ceil((PLANT_MAX_AGE - tile.age) / pace));
}

double ticks_to_die(const Scenario *scenario, const PlotInfluence *influence, int tile) {
    return ticks_to_die_at(plot_get(&scenario->plot, tile), mean_pace(scenario, influence, tile));
}

double most_ticks_to_die(const Scenario *scenario, const PlotInfluence *influence, int tile) {
    return ticks_to_die_at(plot_get(&scenario->plot, tile), least_pace(scenario, influence, tile));
}

TileSet make_overdue_tick(Scenario *scenario, int64_t now) {
    if (scenario->frozen || scenario->next_tick == 0 || scenario->next_tick > now) {
        return 0;
    }
    const PlotInfluence influence = garden_influence(scenario);
    TileSet dead = 0;
    TileSet rest = tiles_open(scenario->farm_level) & ~tiles_holding(&scenario->plot, PLANT_NONE);
    while (rest) {
        const int index = take_member(&rest);
        Tile tile = plot_get(&scenario->plot, index);
        if (ticks_to_die(scenario, &influence, index) == 1) {
            dead |= bit_of(index);
            tile = (Tile){PLANT_NONE, 0};
        } else if (!PLANTS[tile.plant].immortal) {
            tile.age += (int32_t)least_pace(scenario, &influence, index);
        }
        plot_put(&scenario->plot, index, tile);
    }
    scenario->next_tick = now + (int64_t)SOILS[scenario->soil].minutes_per_tick * MS_PER_MINUTE;
    return dead;
}

PlotNews plot_news(const Scenario *scenario) {
    PlotNews news = {tiles_open(scenario->farm_level) & ~tiles_holding(&scenario->plot, PLANT_NONE),
                     0,
                     0,
                     0,
                     {PLANT_NONE, INFINITY},
                     {PLANT_NONE, INFINITY}};
    const PlotInfluence influence = garden_influence(scenario);
    for (TileSet rest = news.planted; rest;) {
        const int index = take_member(&rest);
        const Tile tile = plot_get(&scenario->plot, index);
        const double pace = mean_pace(scenario, &influence, index);
        const int to_ripen = tile_mature(tile.plant, scenario->seedless).age - tile.age;
        const double to_die = ticks_to_die(scenario, &influence, index);
        note(&news.next_death, tile.plant, to_die);
        note(&news.next_ripe, tile.plant, to_ripen > 0 ? ceil(to_ripen / pace) : INFINITY);
        news.ripe |= to_ripen <= 0 ? bit_of(index) : 0;
        news.new_seeds |=
            to_ripen <= 0 && !has_bit(seeds_known(scenario), tile.plant) ? bit_of(index) : 0;
        news.dying |= to_ripen <= 0 && to_die <= ticks_per_hour(scenario->soil) ? bit_of(index) : 0;
    }
    return news;
}

TileSet tiles_to_spare(const Scenario *scenario) {
    TileSet tiles = 0;
    for (BitSet rest = (ALL_PLANTS & ~seeds_known(scenario)) | bit_of(PLANT_JUICY_QUEENBEET);
         rest;) {
        tiles |= tiles_holding(&scenario->plot, take_member(&rest));
    }
    return tiles & tiles_open(scenario->farm_level);
}
