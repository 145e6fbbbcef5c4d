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

static void note_ripe(const Scenario *scenario, int tile, PlotNews *news) {
    news->ripe |= bit_of(tile);
    if (!has_bit(seeds_known(scenario), plot_get(&scenario->plot, tile).plant)) {
        news->new_seeds |= bit_of(tile);
    }
    if (news->ticks_to_die[tile] <= ticks_per_hour(scenario->soil)) {
        news->dying |= bit_of(tile);
    }
}

PlotNews plot_news(const Scenario *scenario) {
    PlotNews news = {.planted = tiles_open(scenario->farm_level) &
                                ~tiles_holding(&scenario->plot, PLANT_NONE),
                     .next_ripe = {PLANT_NONE, INFINITY},
                     .next_death = {PLANT_NONE, INFINITY}};
    const PlotInfluence influence = garden_influence(scenario);
    for (TileSet rest = news.planted; rest;) {
        const int index = take_member(&rest);
        const Tile tile = plot_get(&scenario->plot, index);
        const int ages_to_ripen = tile_mature(tile.plant, scenario->seedless).age - tile.age;
        news.ticks_to_die[index] = ticks_to_die(scenario, &influence, index);
        note(&news.next_death, tile.plant, news.ticks_to_die[index]);
        if (ages_to_ripen > 0) {
            news.ticks_to_ripen[index] =
                ceil(ages_to_ripen / mean_pace(scenario, &influence, index));
            note(&news.next_ripe, tile.plant, news.ticks_to_ripen[index]);
        } else {
            note_ripe(scenario, index, &news);
        }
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
