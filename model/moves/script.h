// A list of moves, each as it was made. Advice is shown only in this form, so it has been replayed.
#pragma once

#include "model/moves/playthrough.h"

// Starts zeroed: `Script script = {0};`
typedef struct {
    MadeMove *moves;
    int count;
    int capacity;
    Obstacle obstacle; // the first
    double price;      // of every purchase; refunds are not taken off
} Script;

static inline bool script_is_followable(const Script *script) {
    return script->obstacle.kind == OBSTACLE_NONE;
}

// Makes the move and adds it. Returns whether nothing stood in its way.
bool script_add(Script *script, Playthrough *game, Move move);
// The same, but a move with an obstacle is left out.
bool script_try(Script *script, Playthrough *game, Move move);
// Buys the one building that would open a minigame, if that is all that it lacks.
void script_open(Script *script, Playthrough *game, Minigame minigame);
// Notes an obstacle that only the planner can see, unless there is one already.
void script_stop(Script *script, Obstacle obstacle);
// Drops the moves after the first `count`, with their price and obstacle.
void script_cut(Script *script, int count);
// Its price, less what its sales bring in.
double script_net_price(const Script *script);
Script script_copy(const Script *script);
void script_free(Script *script);
