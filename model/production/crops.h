// The plants that pay cookies. Each pays the lesser of a share of the bank and some production.
#pragma once

#include "model/bakery/scenario.h"

typedef struct {
    double bank_share;
    double minutes; // of production; 0 for a plant that pays nothing
    bool bursts;    // it pays when it dies of age, a random part of that, and never when harvested
} Crop;

extern const Crop CROPS[PLANT_COUNT];

// What it pays with a bank large enough.
double crop_most(Plant plant, double production);
// For a fungus that bursts, on average.
double crop_pays(Plant plant, double bank, double production);
// Whether harvesting this tile pays.
bool tile_pays(Tile tile, bool seedless);
