#include "model/garden/beds.h"

Beds beds_that_fit(const Ground *ground, const Method *method, Beds beds) {
    for (int i = 0; i < method->parent_count; i++) {
        const Plant plant = method->parents[i].plant;
        beds.of[i] &= ground->workable & ~(PLANTS[plant].takeover > 0 ? ground->exposed : 0);
        beds.of[i] |= plant == PLANT_ELDERWORT ? ground->ring : 0;
    }
    return beds;
}

int beds_spots(const Ground *ground, const Method *method, Beds beds, Beds plants) {
    const PlantInfo *target = &PLANTS[method->recipe.target];
    TileSet free = ground->workable & ~beds.of[0] & ~beds.of[1];
    free &= target->weed || target->fungus ? ~ground->sheltered : ALL_TILES;
    switch (method->recipe.kind) {
    case RECIPE_UPROOT:
        return count_members(plants.of[0]);
    case RECIPE_WEED:
        return count_members(free & ~tiles_within(ground->kept, 1));
    default:
        return method_spots(method, plants, free);
    }
}

int beds_room(const Ground *ground, const Method *method, Beds beds) {
    beds = beds_that_fit(ground, method, beds);
    return beds_spots(ground, method, beds, beds);
}

TileSet beds_extent(const Ground *ground, const Method *method, Beds beds) {
    const TileSet planted = beds.of[0] | beds.of[1];
    return planted | method_spot_tiles(method, beds, ground->workable & ~planted);
}

static Beds best_orientation(const Ground *ground, const Method *method) {
    Beds best = method->orientations[0];
    for (int way = 1, most = beds_room(ground, method, best); way < method->orientation_count;
         way++) {
        const int room = beds_room(ground, method, method->orientations[way]);
        best = room > most ? method->orientations[way] : best;
        most = max_int(most, room);
    }
    return best;
}

// One sweep that clears a tile, or gives it to a parent, wherever that adds a spot.
static bool mend(const Ground *ground, const Method *method, Beds *beds) {
    const int before = beds_room(ground, method, *beds);
    int most = before;
    for (TileSet rest = ground->workable; rest;) {
        const TileSet tile = bit_of(take_member(&rest));
        for (int parent = -1; parent < method->parent_count; parent++) {
            const Beds other = {{(beds->of[0] & ~tile) | (parent == 0 ? tile : 0),
                                 (beds->of[1] & ~tile) | (parent == 1 ? tile : 0)}};
            const int room = beds_room(ground, method, other);
            *beds = room > most ? other : *beds;
            most = max_int(most, room);
        }
    }
    return most > before;
}

Beds beds_best(const Ground *ground, const Method *method) {
    Beds beds = beds_that_fit(ground, method, best_orientation(ground, method));
    // No single tile adds a ring of eight queenbeets.
    bool may_gain =
        method->recipe.kind == RECIPE_MUTATION && method->recipe.target != PLANT_JUICY_QUEENBEET;
    while (may_gain) {
        may_gain = mend(ground, method, &beds);
    }
    return beds;
}
