// The sliders of the Lab's lessons. Each lesson uses a few of them.
#pragma once

#include "model/base/field.h"

enum { LESSON_LIST_MAX = 200, LESSON_STEPS_MAX = 2000 };

typedef struct {
    int count;
    double at[LESSON_LIST_MAX];
} Numbers;

typedef struct {
    double chance, sure, gain, refund, multiplier, rain_chance, temperature;
    double spread, radius, offset, range, damage, falloff;
    int32_t tries, low, high, health, picks, lives, cost, stages, days, hops, rollover;
    Numbers list;   // weights, needs, rain days, or the targets' x
    Numbers second; // the targets' y
    int64_t at;     // seconds since 1970
    int32_t zone;   // seconds that `at` was written ahead of UTC
    char salt[64];
} LessonInput;

extern const FieldForm WEIGHTS_FORM;
extern const FieldForm NEEDS_FORM;
extern const FieldForm RAIN_DAYS_FORM;
extern const FieldForm TARGETS_FORM;
extern const FieldForm MOMENT_FORM;

double numbers_sum(const Numbers *numbers);
// The index of the first smallest (-1) or largest (1).
int numbers_extreme(const Numbers *numbers, int sign);
