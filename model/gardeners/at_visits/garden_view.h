// The garden as the gardener sees it at one visit, with a soil chosen for the gap that follows.
#pragma once

#include "model/garden/tiles.h"
#include "model/gardeners/at_visits/ageing_table.h"

typedef struct {
    const AgeingTable *ageing;
    const Plot *plot;
    TileSet of[PLANT_COUNT]; // the open tiles that hold each plant
    BitSet seeds;
    BitSet sowable; // and within the bank's reach
    Gap gap;
    Soil soil;
    double worth[PLANT_COUNT]; // of each missing seed
} GardenView;
