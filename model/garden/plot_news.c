#include "model/garden/plot_news.h"

#include <math.h>

#include "model/garden/influence.h"
#include "model/garden/plot_odds.h"
#include "model/garden/recipes.h"

static void note(PlantEvent *soonest, Plant plant, double ticks) {
    if (ticks < soonest->ticks) {
        *soonest = (PlantEvent){plant, ticks};
    }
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
        const PlantInfo *plant = &PLANTS[tile.plant];
        const double pace = (plant->age_base + plant->age_spread / 2) * garden_boost(scenario) *
                            influence.at[tile_y(index)][tile_x(index)].ageing;
        const int to_ripen = tile_mature(tile.plant, scenario->seedless).age - tile.age;
        const double to_die =
            plant->immortal ? INFINITY : fmax(1, ceil((PLANT_MAX_AGE - tile.age) / pace));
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
