// The game's garden tick, in place and in order, tuned for running millions of them. The draws are
// not the game's, but every outcome has the game's chance: a test holds it to the pool engine.
#pragma once

#include "model/chance/dice.h"
#include "model/garden/recipes.h"
#include "model/garden/tiles.h"

// A garden in play. Copy it to start again from the same point; change it only as below.
typedef struct {
    QuickRandom random;
    Soil soil;
    int minutes;         // since the start
    int minutes_to_tick; // set at each tick, so a new soil's pace begins a tick late
    int soil_locked_until;
    BitSet seeds;
    TileSet open;
    TileSet planted;
    TileSet mature;
    TileSet sprouted; // or taken over, in the last tick
    int8_t plant[BOARD_TILES];
    uint8_t age[BOARD_TILES];

    // What follows from the above, kept up to date as plants change.
    uint64_t neighbourhood[BOARD_TILES]; // the sum of the neighbours' marks
    TileSet spreaders;                   // mature plants that can take a tile over
    bool influence_stale;
    TileSet sheltered;
    double pace[BOARD_TILES];
} Garden;

// A scenario's rules as tables, and the odds worked out so far. One thread uses it at a time.
typedef struct Simulator Simulator;

// Release it with free().
NEVER_NULL Simulator *simulator_of(const Scenario *scenario);
// The scenario's plot, soil and seeds. Set `random` before the first tick.
Garden garden_start(Simulator *simulator);

// Returns the plants that sprouted or took a tile over. A tick bought with a lump has three times
// the passes.
BitSet garden_tick(Simulator *simulator, Garden *garden, bool bought);

// What would have come of the plants that were barred from a tick.
typedef struct {
    double chance; // of at least one sprout
    double expected;
} Barred;

// A tick, given that none of these plants sprouts in it.
Barred garden_tick_barring(Simulator *simulator, Garden *garden, BitSet plants);

// A player's moves, refused as the game refuses them. Sowing needs a known, plantable seed and an
// open, empty tile.
bool garden_sow(const Simulator *simulator, Garden *garden, int tile, Plant plant);
// Unlocks a mature plant's seed. Meddleweed may leave a fungus behind.
void garden_harvest(const Simulator *simulator, Garden *garden, int tile);
// Allowed once in ten minutes.
bool garden_change_soil(Garden *garden, Soil soil);

Plot garden_plot(const Garden *garden);
TileSet garden_tiles_of(const Garden *garden, Plant plant);
BitSet garden_species(const Garden *garden);
