// What a burst can do next. A step is a cast, a landing or a refill, with the moves that prepare
// it.
#pragma once

#include "model/fate/burst.h"
#include "model/fate/tower_changes.h"

enum { BURST_STEPS_MAX = 352 }; // 8 spells at each of 26 fees, and the rest

typedef enum {
    BURST_CAST,
    BURST_GAMBLE,
    BURST_THROW,
    BURST_IDEAL_THROW,
    BURST_LAND,
    BURST_REFUND,
    BURST_REFILL
} BurstStepKind;

// A gamble lands at once; a throw stays in the air.
typedef struct {
    uint8_t kind; // a BurstStepKind
    int8_t spell;
    int16_t cut; // as in a TowerChange
    int16_t level;
    bool switches;
    bool clears; // cookies, until Fate wins
    int16_t fee; // of an ideal throw, in halves
    ThrowRange range;
} BurstStep;

typedef struct {
    int count;
    BurstStep all[BURST_STEPS_MAX];
} BurstSteps;

typedef struct {
    bool wants_cookies; // a later backfire may need some on screen
    bool saves_moves;   // also list steps that leave less magic but take fewer moves
    bool tries_refunds; // and throws whose spell is dear, so that it is easily refunded
} StepChoice;

void burst_list_steps(const BurstRules *rules, TowerChanges *changes, const Burst *burst,
                      StepChoice choice, BurstSteps *steps);
bool burst_take_step(BurstRules *rules, Burst *burst, BurstStep step);
