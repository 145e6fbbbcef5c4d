// The tile of the player's own garden with which both stories of the garden end.
#pragma once

#include "ui/answers/stories/stage.h"

// Two wheats stand in for a plot on which too little can sprout. Returns the plant on the dial.
int own_tile(const Scenario *bakery, const Stage *stage, int least, Rule *rule, Label *where);

#define PLANT_DIAL                                                                                 \
    DIAL("plant", FIELD_WHOLE, which), .low = 1, .high = 6, .fallback = "1",                       \
                                       .help = "Which of the tile's plants"
