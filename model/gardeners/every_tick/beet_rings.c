#include "model/gardeners/every_tick/beet_rings.h"

static int ripe_together(const Garden *garden, TileSet ring, double ripe_span) {
    int youngest = PLANT_MAX_AGE;
    int oldest = 0;
    while (ring) {
        const int age = garden->age[take_member(&ring)];
        youngest = min_int(youngest, age);
        oldest = max_int(oldest, age);
    }
    return max_int(1, (int)ripe_span - (oldest - youngest));
}

// The best total from `choices`, no two of them side by side.
static int best_among(const int spans[BOARD_TILES], TileSet choices, TileSet *chosen) {
    int best = 0;
    *chosen = 0;
    while (choices) {
        const int tile = take_member(&choices);
        TileSet others = 0;
        const int total = spans[tile] + best_among(spans, choices & ~tiles_around(tile), &others);
        if (total > best) {
            best = total;
            *chosen = others | bit_of(tile);
        }
    }
    return best;
}

TileSet best_ring_centres(const Garden *garden, TileSet beets, double ripe_span) {
    int spans[BOARD_TILES] = {0};
    TileSet choices = 0;
    for (TileSet rest = beets; rest;) {
        const int tile = take_member(&rest);
        if (!(tiles_around(tile) & ~beets)) {
            spans[tile] = ripe_together(garden, tiles_around(tile), ripe_span);
            choices |= bit_of(tile);
        }
    }
    TileSet chosen = 0;
    best_among(spans, choices, &chosen);
    return chosen;
}
