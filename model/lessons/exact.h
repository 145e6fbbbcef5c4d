// The exact answer to each lesson.
#pragma once

#include "model/lessons/lesson_input.h"

// A chance for each step, from step 1.
typedef struct {
    int count;
    double by[LESSON_STEPS_MAX];
} Steps;

// Infinite if no number of tries is enough.
double tries_needed(const LessonInput *input);
// Returns the mean number of hits.
double hits_killed_by(const LessonInput *input, Steps *killed);
double learning_chance(const LessonInput *input, int attempt);
// Returns the mean number of tries with no limit on lives, which can be infinite.
double learning_cleared_by(const LessonInput *input, Steps *cleared);
double crop_chance(const LessonInput *input, int day);
// The day on which each day's average growth adds up to all the stages.
double crops_day_on_average(const LessonInput *input);
void crops_ripe_by(const LessonInput *input, Steps *ripe);

Numbers draws_included(const LessonInput *input);
double collector_mean_draws(const Numbers *weights);
// How many different items that many draws are expected to show.
double collector_seen(const Numbers *weights, double draws);
Numbers choice_chances(const LessonInput *input);

double scatter_hit(const LessonInput *input);
double crafting_refund(const LessonInput *input);
double crafting_cost(const LessonInput *input);
double crit_mean(double chance, double multiplier);

typedef struct {
    Numbers order;
    Numbers damage;
} Hops;

double hop_distance_squared(const LessonInput *input, int from, int to);
Hops chain_hops(const LessonInput *input);

// The day that counts, `days_later` days after the input's moment.
Label daily_day(const LessonInput *input, int days_later);
double daily_first_draw(const LessonInput *input, int days_later);
// Whether a device that many hours ahead of UTC shows another date than the day that counts.
bool daily_device_differs(const LessonInput *input, int hours);
enum { FIRST_ZONE = -11, ZONE_COUNT = 24 };
