#include "model/bakery/plot.h"

#include <math.h>

PlotBounds plot_bounds(int farm_level) {
    static const PlotBounds by_level[PLOT_FULL_LEVEL + 1] = {
        {0, 0, 0, 0}, {2, 2, 4, 4}, {2, 2, 5, 4}, {2, 2, 5, 5}, {1, 2, 5, 5},
        {1, 1, 5, 5}, {1, 1, 6, 5}, {1, 1, 6, 6}, {0, 1, 6, 6}, {0, 0, 6, 6},
    };
    return by_level[clamp_int(farm_level, 0, PLOT_FULL_LEVEL)];
}

Plot plot_empty(void) {
    Plot plot;
    for (int i = 0; i < PLOT_TILES; i++) {
        plot.at[i / PLOT_SIDE][i % PLOT_SIDE] = (Tile){PLANT_NONE, 0};
    }
    return plot;
}

Tile tile_mature(Plant plant, bool seedless) {
    return (Tile){plant, (int32_t)ceil(plant_mature_age(plant, seedless))};
}

bool tile_is_mature(Tile tile, bool seedless) {
    return tile.plant != PLANT_NONE && tile.age >= plant_mature_age(tile.plant, seedless);
}
