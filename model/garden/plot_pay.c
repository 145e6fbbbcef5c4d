#include "model/garden/plot_pay.h"

#include <math.h>

#include "model/garden/plot_news.h"
#include "model/production/crops.h"
#include "model/production/production.h"

static TileSet planted_among(const Scenario *scenario, TileSet tiles) {
    return tiles & tiles_open(scenario->farm_level) & ~tiles_holding(&scenario->plot, PLANT_NONE);
}

PlotPay plot_pay(const Scenario *scenario) {
    return tiles_pay(scenario, ALL_TILES);
}

PlotPay tiles_pay(const Scenario *scenario, TileSet tiles) {
    const double at_first = production_now(scenario);
    Scenario left = *scenario;
    PlotPay pay = {0};
    for (TileSet rest = planted_among(scenario, tiles); rest;) {
        const int index = take_member(&rest);
        const Tile tile = plot_get(&scenario->plot, index);
        if (!tile_is_mature(tile, scenario->seedless)) {
            continue;
        }
        pay.lumps += tile.plant == PLANT_JUICY_QUEENBEET;
        if (!tile_pays(tile, scenario->seedless)) {
            continue;
        }
        const double production = production_now(&left);
        const double most = crop_most(tile.plant, production);
        pay.tiles |= bit_of(index);
        pay.cookies += crop_pays(tile.plant, scenario->bank + pay.cookies, production);
        pay.all_at_once += crop_pays(tile.plant, scenario->bank + pay.all_at_once, at_first);
        pay.full_bank = fmax(pay.full_bank, most / CROPS[tile.plant].bank_share - pay.full_cookies);
        pay.full_cookies += most;
        plot_put(&left.plot, index, (Tile){PLANT_NONE, 0});
    }
    return pay;
}

PlotPay ripening_pay(const Scenario *scenario, double ticks) {
    const PlotNews news = plot_news(scenario);
    Scenario later = *scenario;
    TileSet ripening = 0;
    for (TileSet rest = news.planted & ~news.ripe; rest;) {
        const int tile = take_member(&rest);
        if (news.ticks_to_ripen[tile] <= ticks && news.ticks_to_die[tile] > ticks) {
            const Plant plant = plot_get(&scenario->plot, tile).plant;
            plot_put(&later.plot, tile, tile_mature(plant, scenario->seedless));
            ripening |= bit_of(tile);
        }
    }
    return tiles_pay(&later, ripening);
}

Bursting tiles_bursting(const Scenario *scenario, TileSet tiles, double ticks) {
    const double production = production_at_rest(scenario);
    const PlotInfluence influence = garden_influence(scenario);
    Bursting bursting = {0};
    for (TileSet rest = planted_among(scenario, tiles); rest;) {
        const int index = take_member(&rest);
        const Plant plant = plot_get(&scenario->plot, index).plant;
        const double to_die = ticks_to_die(scenario, &influence, index);
        if (CROPS[plant].bursts && to_die <= ticks) {
            bursting.tiles |= bit_of(index);
            bursting.cookies += crop_pays(plant, scenario->bank + bursting.cookies, production);
            bursting.ticks = fmax(bursting.ticks, most_ticks_to_die(scenario, &influence, index));
        }
    }
    return bursting;
}
