// Shares the plot out among the attempts and the plants that are worth keeping.
//
// A plan gives each tile a use: bare, kept, or sown with a plant now or later. Its worth is the
// sum, over the missing seeds, of a seed's worth times the chance that the plan gets it. The search
// anneals: it changes a few tiles at random, and keeps a change for the worse ever less often.
#pragma once

#include "model/chance/dice.h"
#include "model/gardeners/at_visits/attempts.h"

// What a tile is used for: these two, or a plant to sow now or later.
enum { USE_BARE, USE_KEPT, USE_FIRST_SOWN, USE_COUNT = USE_FIRST_SOWN + 2 * PLANT_COUNT };
enum { AWAITED_OF_A_KIND = 3 }; // of one kind

static inline int use_of(Plant plant, ParentTime kind) {
    return USE_FIRST_SOWN + 2 * plant + (kind == PARENT_SOWN_LATER);
}

// A growing plant whose seed is missing.
typedef struct {
    Plant plant;
    int tile;
    double chance; // of getting the seed from it
} AwaitedPlant;

// What the search may do, and what each outcome is worth.
typedef struct {
    const GardenView *view;
    TileSet open;
    TileSet planted;
    TileSet fixed;   // stay as they are, planted or bare
    TileSet hurried; // beside a plant that elderwort would bring on
    double hurry_worth;
    double prices[PLANT_COUNT];
    double budget;
    int awaited_count;
    AwaitedPlant awaited[AWAITED_OF_A_KIND * PLANT_COUNT];
    Attempts attempts;
} TileOptions;

typedef struct {
    uint8_t use[BOARD_TILES];
    TileSet tiles[USE_COUNT];
    int sown;
    double price;
    double worth;
} TilePlan;

// Everything kept and nothing sown.
TilePlan tile_plan_as_it_stands(const TileOptions *options);
TilePlan tile_plan_improve(const TileOptions *options, const TilePlan *start, int steps,
                           QuickRandom *random);
// The tiles on which the attempt's target can sprout.
TileSet tile_plan_spots(const TileOptions *options, const TilePlan *plan, const Attempt *attempt);
