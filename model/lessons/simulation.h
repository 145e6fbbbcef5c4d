// Each lesson played out with dice, as a second way to its answer.
#pragma once

#include "model/chance/dice.h"
#include "model/lessons/exact.h"

typedef struct {
    QuickRandom random;
    int64_t work_left; // keeps a simulation within a frame, whatever the sliders say
    int runs;          // 0 if too few could be finished
    double mean;
    double margin; // of 95% confidence
    // What the runs came to, by step (from 0 for step 1), item or tier: the share of runs.
    double tally[LESSON_STEPS_MAX];
} Simulation;

// One run. It returns the lesson's headline figure, and may add 1 to entries of the tally.
typedef double LessonRun(const LessonInput *input, Simulation *simulation);

void simulate_lesson(LessonRun *run, const LessonInput *input, uint64_t seed,
                     Simulation *simulation);

// Where one scattered shot lands, from the point aimed at; true if that is on the target.
bool scatter_shot(const LessonInput *input, QuickRandom *random, double *x, double *y);

LessonRun run_tries;     // 1 if any try succeeds
LessonRun run_hits;      // the hits taken
LessonRun run_draws;     // 1 if the heaviest item is drawn
LessonRun run_scatter;   // 1 on a hit
LessonRun run_learning;  // 1 if cleared within the lives
LessonRun run_collector; // the draws taken
LessonRun run_crafting;  // the materials spent
LessonRun run_choice;    // 1 if the top need is chosen
LessonRun run_crits;     // the multiplier
LessonRun run_crops;     // 1 if ripe by the last day
LessonRun run_hops;      // the total damage, were each hop to go to any new target in range
LessonRun run_daily;     // 1 if a player in a random zone has another date on their device
