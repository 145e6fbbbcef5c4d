#include "model/gardeners/every_tick/beds.h"

Beds beds_that_fit(const FreeTiles *free_tiles, const Method *method, Beds beds) {
    for (int i = 0; i < method->parent_count; i++) {
        const Plant plant = method->parents[i].plant;
        beds.of[i] &=
            free_tiles->workable & ~(PLANTS[plant].takeover > 0 ? free_tiles->exposed : 0);
        beds.of[i] |= plant == PLANT_ELDERWORT ? free_tiles->ring : 0;
    }
    return beds;
}

int beds_spots(const FreeTiles *free_tiles, const Method *method, Beds beds, Beds plants) {
    const PlantInfo *target = &PLANTS[method->recipe.target];
    TileSet free = free_tiles->workable & ~beds.of[0] & ~beds.of[1];
    free &= target->weed || target->fungus ? ~free_tiles->sheltered : ALL_TILES;
    switch (method->recipe.kind) {
    case RECIPE_UPROOT:
        return count_members(plants.of[0]);
    case RECIPE_WEED:
        return count_members(free & ~tiles_within(free_tiles->kept, 1));
    default:
        return method_spots(method, plants, free);
    }
}

int beds_room(const FreeTiles *free_tiles, const Method *method, Beds beds) {
    beds = beds_that_fit(free_tiles, method, beds);
    return beds_spots(free_tiles, method, beds, beds);
}

TileSet beds_extent(const FreeTiles *free_tiles, const Method *method, Beds beds) {
    const TileSet planted = beds.of[0] | beds.of[1];
    return planted | method_spot_tiles(method, beds, free_tiles->workable & ~planted);
}

static Beds best_orientation(const FreeTiles *free_tiles, const Method *method) {
    Beds best = method->orientations[0];
    for (int way = 1, most = beds_room(free_tiles, method, best); way < method->orientation_count;
         way++) {
        const int room = beds_room(free_tiles, method, method->orientations[way]);
        if (room > most) {
            best = method->orientations[way];
            most = room;
        }
    }
    return best;
}

// One sweep that clears a tile, or gives it to a parent, wherever that adds a spot.
static bool mend(const FreeTiles *free_tiles, const Method *method, Beds *beds) {
    const int before = beds_room(free_tiles, method, *beds);
    int most = before;
    for (TileSet rest = free_tiles->workable; rest;) {
        const TileSet tile = bit_of(take_member(&rest));
        for (int parent = -1; parent < method->parent_count; parent++) {
            const Beds other = {{(beds->of[0] & ~tile) | (parent == 0 ? tile : 0),
                                 (beds->of[1] & ~tile) | (parent == 1 ? tile : 0)}};
            const int room = beds_room(free_tiles, method, other);
            if (room > most) {
                *beds = other;
                most = room;
            }
        }
    }
    return most > before;
}

Beds beds_best(const FreeTiles *free_tiles, const Method *method) {
    Beds beds = beds_that_fit(free_tiles, method, best_orientation(free_tiles, method));
    // No single tile adds a ring of eight queenbeets.
    bool may_gain =
        method->recipe.kind == RECIPE_MUTATION && method->recipe.target != PLANT_JUICY_QUEENBEET;
    while (may_gain) {
        may_gain = mend(free_tiles, method, &beds);
    }
    return beds;
}
