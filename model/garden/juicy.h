// Seeing a juicy queenbeet through: it grows for days, and is ripe for only hours.
#pragma once

#include "model/bakery/scenario.h"
#include "model/garden/tiles.h"

// Of the oldest on the plot, in ticks, with its neighbours as they stand.
typedef struct {
    int count; // on the plot; with none, the rest is unset
    int tile;
    bool is_ripe;
    int first_look; // 1 in 20 is ripe by then; WAIT_UNKNOWN if that is out of sight
    double mean_ticks;
    int look_every;    // the longest interval that misses no more than 1 in 100
    int ring_room;     // open tiles around it that hold no elderwort
    double ring_saves; // ticks, if elderwort is sown on all of those now
} JuicyWatch;

JuicyWatch juicy_watch(const Scenario *scenario);
