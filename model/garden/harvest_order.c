#include "model/garden/harvest_order.h"

#include <float.h>
#include <math.h>

#include "model/garden/plot_pay.h"

static double pay_in_order(const Scenario *scenario, const HarvestOrder *order) {
    Scenario left = *scenario;
    double cookies = 0;
    for (int i = 0; i < order->count; i++) {
        cookies += tiles_pay(&left, order->groups[i]).cookies;
        left.bank = fmin(scenario->bank + cookies, DBL_MAX);
        for (TileSet rest = order->groups[i]; rest;) {
            plot_put(&left.plot, take_member(&rest), (Tile){PLANT_NONE, 0});
        }
    }
    return cookies;
}

// From last place towards first, so that a group which makes no difference comes after the crops.
static void insert_where_it_pays(const Scenario *scenario, TileSet group, HarvestOrder *order) {
    order->groups[order->count] = group;
    order->count++;
    HarvestOrder trial = *order;
    double most = pay_in_order(scenario, order);
    for (int place = order->count - 2; place >= 0; place--) {
        trial.groups[place + 1] = trial.groups[place];
        trial.groups[place] = group;
        const double cookies = pay_in_order(scenario, &trial);
        if (cookies > most * (1 + 1e-9)) {
            most = cookies;
            *order = trial;
        }
    }
}

static void insert_each_kind(const Scenario *scenario, TileSet tiles, HarvestOrder *order) {
    for (Plant plant = 0; plant < PLANT_COUNT; plant++) {
        const TileSet group = tiles & tiles_holding(&scenario->plot, plant);
        if (group) {
            insert_where_it_pays(scenario, group, order);
        }
    }
}

HarvestOrder harvest_order(const Scenario *scenario, TileSet tiles) {
    const TileSet crops = tiles_pay(scenario, tiles).tiles;
    if (!crops) {
        return (HarvestOrder){1, {tiles}};
    }
    HarvestOrder order = {.count = 0};
    insert_each_kind(scenario, crops, &order);
    insert_each_kind(scenario, tiles & ~crops, &order);
    return order;
}
