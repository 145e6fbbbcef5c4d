// What matters on a plot at a glance: what is ripe, what ripens next and what dies first.
#pragma once

#include "model/bakery/scenario.h"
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
} PlotNews;

PlotNews plot_news(const Scenario *scenario);
// What no layout may be sown over: juicy queenbeets, and plants whose seed is missing.
TileSet tiles_to_spare(const Scenario *scenario);
