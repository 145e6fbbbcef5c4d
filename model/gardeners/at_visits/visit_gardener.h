// The gardener who comes only at set times: what to do at one visit, to get the missing seeds
// soonest.
//
// It first harvests what gives a seed or a lump. Then, for each soil that the coming gap could
// have, it lists the attempts at a missing seed (attempts.h) and shares the tiles out among them
// and the plants that it is waiting for (tile_plan.h). The soil whose plan is worth most wins;
// freezing the garden is one more choice. It keeps nothing between visits: all that it needs is on
// the plot.
#pragma once

#include "model/garden/tiles.h"
#include "model/gardeners/at_visits/ageing_table.h"

enum { AIMS_MAX = 8 };

// A seed that the plot is laid out for.
typedef struct {
    Plant target;
    RecipeKind kind;
    BitSet parents;
    TileSet spots;
    int gaps;    // until it has had its chance
    Plant later; // a parent that is still to be sown, or PLANT_NONE
    int later_gaps;
} Aim;

typedef struct {
    TileSet ripe;     // harvested for a seed or a lump
    TileSet uprooted; // to make room, or for what meddleweed leaves
    TileSet sown;
    Plot plot;    // afterwards
    BitSet seeds; // likewise
    double price;
    Soil soil;
    bool freeze;
    bool look_again; // meddleweed is uprooted, and the rest depends on what it leaves
    TileSet awaited; // left to grow, for a seed or a lump
    TileSet ring;    // of elderwort, around a juicy queenbeet
    BitSet too_dear; // known seeds that the bank does not reach
    int aim_count;
    Aim aims[AIMS_MAX];
} VisitChoice;

typedef struct {
    Gap gap;
    TileSet pins;
    bool soil_is_locked;
    bool only_picks; // what gives a seed or a lump, and does nothing else
} VisitLimits;

VisitChoice visit_choose(const AgeingTable *ageing, const Scenario *scenario, VisitLimits limits);
