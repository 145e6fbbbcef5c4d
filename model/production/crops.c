#include "model/production/crops.h"

#include <math.h>

#define PRODUCTION_MAX 1e300 // keeps a whole plot's pay finite

const Crop CROPS[PLANT_COUNT] = {
    [PLANT_BAKEBERRY] = {0.03, 30, false},      [PLANT_CHOCOROOT] = {0.03, 3, false},
    [PLANT_WHITE_CHOCOROOT] = {0.03, 3, false}, [PLANT_QUEENBEET] = {0.04, 60, false},
    [PLANT_DUKETATER] = {0.08, 120, false},     [PLANT_CRUMBSPORE] = {0.01, 1, true},
    [PLANT_DOUGHSHROOM] = {0.03, 5, true},
};

double crop_most(Plant plant, double production) {
    return fmin(production, PRODUCTION_MAX) * CROPS[plant].minutes * 60;
}

double crop_pays(Plant plant, double bank, double production) {
    const double in_full = fmin(CROPS[plant].bank_share * bank, crop_most(plant, production));
    return CROPS[plant].bursts ? in_full / 2 : in_full;
}

bool tile_pays(Tile tile, bool seedless) {
    return tile.plant != PLANT_NONE && CROPS[tile.plant].minutes > 0 && !CROPS[tile.plant].bursts &&
           tile_is_mature(tile, seedless);
}
