// Numbers as people type them, and as the game and this program print them: 1,200,000 and
// 1.2 million and 1.2M and 1.2e6; and for a chance, 10% and 1 in 10.
#pragma once

#include "model/base/text.h"

typedef enum {
    MEASURE_AMOUNT,
    MEASURE_SHARE,   // "10%" is 0.1
    MEASURE_PERCENT, // "10%" is 10
} NumberMeasure;

typedef struct {
    double low;
    double high;
    bool is_whole;
    NumberMeasure measure;
} NumberKind;

// Refuses what is out of range or could mean two things, with the cause and an example.
bool typed_number_parse(Slice text, NumberKind kind, double *out, Problem *problem);
// The same for an amount.
bool number_parse(Slice text, double low, double high, bool whole, double *out, Problem *problem);
