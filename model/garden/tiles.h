// Sets of tiles as bits. The plot sits inside an 8 x 8 board, so a shift never wraps round an edge.
#pragma once

#include "model/bakery/plot.h"
#include "model/base/text.h"

enum { BOARD_SIDE = 8, BOARD_TILES = 64 };

typedef BitSet TileSet;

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

static inline int count_members(BitSet set) {
    set -= set >> 1 & 0x5555555555555555U;
    set = (set & 0x3333333333333333U) + (set >> 2 & 0x3333333333333333U);
    return (int)(((set + (set >> 4)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56);
}

// Removes the lowest member of a non-empty set and returns it. For tiles, that is reading order.
static inline int take_member(BitSet *set) {
#ifdef __GNUC__
    const int member = __builtin_ctzll(*set);
#else
    const int member = count_members(~*set & (*set - 1));
#endif
    *set &= *set - 1;
    return member;
}

// The tiles themselves, and those up to `reach` steps from one.
static inline TileSet tiles_within(TileSet tiles, int reach) {
    for (int step = 0; step < reach; step++) {
        tiles |= tiles << 1 | tiles >> 1;
        tiles = (tiles | tiles << BOARD_SIDE | tiles >> BOARD_SIDE) & ALL_TILES;
    }
    return tiles;
}

TileSet tiles_open(int farm_level);
TileSet tiles_holding(const Plot *plot, Plant plant);

// "row 1, column 2", counted from 1 at the top left of the tiles that the player sees.
Label tile_describe(int farm_level, int x, int y);
