// Sets of tiles as bits. The plot sits inside an 8 x 8 board, so a shift never wraps round an edge.
#pragma once

#include "model/bakery/plot.h"
#include "model/base/text.h"

enum { BOARD_SIDE = 8, BOARD_TILES = 64 };

typedef BitSet TileSet; // take_member gives its tiles in reading order

#define ALL_TILES UINT64_C(0x007E7E7E7E7E7E00)

static inline int tile_index(int x, int y) {
    return (y + 1) * BOARD_SIDE + x + 1;
}

static inline int tile_x(int tile) {
    return tile % BOARD_SIDE - 1;
}

static inline int tile_y(int tile) {
    return tile / BOARD_SIDE - 1;
}

static inline Tile plot_get(const Plot *plot, int tile) {
    return plot->at[tile_y(tile)][tile_x(tile)];
}

static inline void plot_put(Plot *plot, int tile, Tile content) {
    plot->at[tile_y(tile)][tile_x(tile)] = content;
}

// The eight tiles around one.
static inline TileSet tiles_around(int tile) {
    return (bit_of(tile) >> (BOARD_SIDE + 1)) * 0x070507;
}

// The four that share an edge with it.
static inline TileSet tiles_beside(int tile) {
    return (bit_of(tile) >> (BOARD_SIDE + 1)) * 0x020502;
}

// The tiles themselves, and those up to `reach` steps from one.
static inline TileSet tiles_within(TileSet tiles, int reach) {
    for (int step = 0; step < reach; step++) {
        tiles |= tiles << 1 | tiles >> 1;
        tiles = (tiles | tiles << BOARD_SIDE | tiles >> BOARD_SIDE) & ALL_TILES;
    }
    return tiles;
}

// The tiles with at least `needed` of `plants` around them, the board's rim included. It counts
// for every tile at once, in four planes of bits; from 8 - needed, the top plane is the answer.
static inline TileSet tiles_with_around(TileSet plants, int needed) {
    if (needed == 1) {
        const TileSet sides = plants << 1 | plants >> 1;
        return sides | (sides | plants) << BOARD_SIDE | (sides | plants) >> BOARD_SIDE;
    }
    const TileSet around[] = {plants << 1, plants >> 1, plants << 7, plants >> 7,
                              plants << 8, plants >> 8, plants << 9, plants >> 9};
    TileSet ones = (8 - needed) & 1 ? ALL_TILES : 0;
    TileSet twos = (8 - needed) & 2 ? ALL_TILES : 0;
    TileSet fours = (8 - needed) & 4 ? ALL_TILES : 0;
    TileSet eights = 0;
    for (int i = 0; i < COUNT_OF(around); i++) {
        const TileSet carry = ones & around[i];
        eights |= fours & twos & carry;
        fours ^= twos & carry;
        twos ^= carry;
        ones ^= around[i];
    }
    return eights;
}

TileSet tiles_open(int farm_level);
TileSet tiles_holding(const Plot *plot, Plant plant);

// "row 1, column 2", counted from 1 at the top left of the tiles that the player sees.
Label tile_describe(int farm_level, int x, int y);
