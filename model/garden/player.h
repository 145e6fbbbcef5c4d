// Plays for the missing seeds in the simulator, with only the moves that the game allows.
#pragma once

#include "model/garden/playbook.h"
#include "model/garden/simulator.h"

enum { PLAY_MAX_TICKS = 200000, NO_METHOD = -1 };

// How one seed was got.
typedef struct {
    int32_t started;  // the tick when work on it began, or when it sprouted unasked
    int32_t worked;   // ticks in which the plot was laid out for it
    int32_t unlocked; // tick
    int32_t minutes;  // likewise
    int8_t method;    // that the plot was laid out for when it sprouted, or NO_METHOD
    bool begun;
} SeedStory;

typedef struct {
    int ticks;
    int minutes;
    double seed_minutes; // of production, spent on seeds
    bool complete;       // every reachable seed was got
    SeedStory seeds[PLANT_COUNT];
} Play;

Play play_for_seeds(Simulator *simulator, const Playbook *book, Garden garden);
