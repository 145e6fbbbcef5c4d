#include "model/garden/tiles.h"

TileSet tiles_open(int farm_level) {
    const PlotBounds open = plot_bounds(farm_level);
    TileSet tiles = 0;
    for (int y = open.y0; y < open.y1; y++) {
        tiles |= bit_of(tile_index(open.x1, y)) - bit_of(tile_index(open.x0, y));
    }
    return tiles;
}

TileSet tiles_holding(const Plot *plot, Plant plant) {
    TileSet tiles = 0;
    for (TileSet rest = ALL_TILES; rest;) {
        const int tile = take_member(&rest);
        tiles |= plot_get(plot, tile).plant == plant ? bit_of(tile) : 0;
    }
    return tiles;
}

Label tile_describe(int farm_level, int x, int y) {
    const PlotBounds open = plot_bounds(farm_level);
    return label_of("row %d, column %d", y - open.y0 + 1, x - open.x0 + 1);
}
