// Plays a rule with dice, drawing exactly as the game does.
#pragma once

#include "model/chance/dice.h"
#include "model/chance/rule.h"

typedef struct {
    int size;
    uint8_t items[POOL_MAX_SIZE];
} Pool;

typedef enum {
    ROLL_PASSES, // the number of passes was rounded to `count`
    ROLL_STEP,   // `step` was tried; for a repeat, `count` is its rounds
    ROLL_PICK,   // entry `count` of the pool was picked
    ROLL_EMPTY,  // the pass ended with an empty pool
} RollEventKind;

typedef struct {
    RollEventKind kind;
    int step;
    bool drew;
    double draw;
    bool happened;
    int count;
    Pool pool; // after the event
} RollEvent;

typedef struct {
    RollEvent *events; // free it
    int count;
    int picked;
} RollTrace;

// Returns the item picked, or NO_ITEM. `last` is the previous pick, or NO_ITEM.
int rule_roll(const Rule *rule, int last, Dice dice);
// The same roll, with everything that happened on the way.
RollTrace rule_roll_traced(const Rule *rule, int last, Dice dice);
