// What matters on a plot at a glance: what is ripe, what ripens next and what dies first.
#pragma once

#include "model/bakery/influence.h"
#include "model/garden/tiles.h"

typedef struct {
    Plant plant;  // PLANT_NONE if nothing will
    double ticks; // on average
} PlantEvent;

typedef struct {
    TileSet planted;
    TileSet ripe;
    TileSet new_seeds; // ripe, with their seed missing
    TileSet dying;     // mature, and on average dead within an hour of the game's running
    PlantEvent next_ripe;
    PlantEvent next_death;
    // On average, for each planted tile; 0 for a plant that is ripe already.
    double ticks_to_ripen[BOARD_TILES];
    double ticks_to_die[BOARD_TILES];
} PlotNews;

PlotNews plot_news(const Scenario *scenario);
// On average, for the plant on this tile; INFINITY for one that never dies.
double ticks_to_die(const Scenario *scenario, const PlotInfluence *influence, int tile);
// The same at its slowest pace.
double most_ticks_to_die(const Scenario *scenario, const PlotInfluence *influence, int tile);

// A tick that came due while the game was closed falls on the first frame after loading, before the
// player can act. This makes it, if it is due at `now`: each plant ages by the least that it can,
// and those that are likelier to die than not are gone. Returns their tiles.
TileSet make_overdue_tick(Scenario *scenario, int64_t now);

// What no layout may be sown over: juicy queenbeets, and plants whose seed is missing.
TileSet tiles_to_spare(const Scenario *scenario);
