// One long simulated run, cut into stretches. Buffs carry over from cookie to cookie, so single
// cookies are not independent; long stretches nearly are, and their scatter gives the interval.
#pragma once

#include "model/base/basics.h"

typedef enum {
    SUM_FRAMES,
    SUM_GOAL,   // frames of overlap, or income
    SUM_STARTS, // of an overlap
    SUM_KINDS
} StretchSum;

typedef struct {
    double sums[SUM_KINDS];
} Stretch;

enum { STRETCHES_LEAST = 16, STRETCHES_MAX = 2 * STRETCHES_LEAST };

typedef struct {
    int count;
    int64_t cookies_each;
    Stretch all[STRETCHES_MAX];
} Stretches;

// A simulated figure, and half the width of its 95% interval.
typedef struct {
    double value;
    double margin;
} Measured;

// Adds one of `cookies_each` cookies. When full, neighbours are joined and that number doubles.
void stretches_add(Stretches *stretches, Stretch stretch);
double stretches_total(const Stretches *stretches, StretchSum sum);
// One total over another, times `scale`. It needs STRETCHES_LEAST stretches; 0 if `under` is.
Measured stretches_ratio(const Stretches *stretches, StretchSum over, StretchSum under,
                         double scale);
