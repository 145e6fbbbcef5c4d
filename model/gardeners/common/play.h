// The record of one simulated play for the missing seeds.
#pragma once

#include "model/bakery/plants.h"

enum { NO_METHOD = -1 };

// How one seed was got.
typedef struct {
    int32_t started; // the tick when work on it began, or when it sprouted unasked
    int32_t started_minutes;
    int32_t worked;   // ticks in which the plot was laid out for it
    int32_t unlocked; // tick
    int32_t minutes;
    int8_t method; // that the plot was laid out for when it sprouted, or NO_METHOD
    bool begun;
} SeedRecord;

typedef struct {
    int ticks;
    int minutes;
    double seed_minutes; // of production, spent on seeds
    BitSet missed;       // reachable seeds that it had not got when it was cut off
    SeedRecord seeds[PLANT_COUNT];
} Play;

// Each dates by the play's own `ticks` and `minutes`. A story is begun only once.
SeedRecord *play_begin_seed(Play *play, Plant plant);
void play_note_unlocks(Play *play, BitSet unlocked);
// Seeds that were missed are dated to the end, which is the least that they would take.
void play_end(Play *play, BitSet missed);
