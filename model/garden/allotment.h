// Shares the plot out among the prospects and the plants that are worth keeping, by annealing.
#pragma once

#include "model/chance/dice.h"
#include "model/garden/prospects.h"

// What a tile is used for: these two, or a plant to sow now or later.
enum { USE_BARE, USE_KEPT, USE_FIRST_SOWN, USE_COUNT = USE_FIRST_SOWN + 2 * PLANT_COUNT };
enum { WARDS_MAX = 3 }; // of one kind

static inline int use_of(Plant plant, SourceKind kind) {
    return USE_FIRST_SOWN + 2 * plant + (kind == SOURCE_LATER);
}

// A growing plant whose seed is missing.
typedef struct {
    Plant plant;
    int tile;
    double chance; // of getting the seed from it
} Ward;

// What the search may do, and what each outcome is worth.
typedef struct {
    const Outlook *outlook;
    TileSet open;
    TileSet planted;
    TileSet fixed;   // stay as they are, planted or bare
    TileSet hurried; // beside a plant that elderwort would bring on
    double hurry_worth;
    double prices[PLANT_COUNT];
    double budget;
    int ward_count;
    Ward wards[WARDS_MAX * PLANT_COUNT];
    Prospects prospects;
} Ground;

typedef struct {
    uint8_t use[BOARD_TILES];
    TileSet tiles[USE_COUNT];
    int sown;
    double price;
    double worth;
} Allotment;

// Everything kept and nothing sown.
Allotment allotment_as_it_stands(const Ground *ground);
Allotment allotment_improve(const Ground *ground, const Allotment *start, int steps,
                            QuickRandom *random);
// The tiles on which the prospect's target can sprout.
TileSet allotment_spots(const Ground *ground, const Allotment *allotment, const Prospect *prospect);
