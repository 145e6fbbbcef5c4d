// The axis along the bottom of every chart and timeline.
#pragma once

#include "ui/answers/picture/layout.h"

typedef enum {
    AXIS_NUMBER,
    AXIS_SECONDS,      // a length of time
    AXIS_MANY_SECONDS, // the same from minutes to weeks, on a scale of ratios
    AXIS_CLOCK,        // ms since 1970, labelled in local time
} AxisKind;

typedef struct {
    AxisKind kind;
    double first;
    double last;
    const char *unit; // of a number, such as "ticks"; may be NULL
} Axis;

// How far along a value lies: 0 at the first, 1 at the last, and beyond for one that is off it.
double axis_share(const Axis *axis, double value);
double axis_value(const Axis *axis, double share);
// One line, with a label at as many round values as fit.
void draw_axis(Area line, const Axis *axis);
// The cells of a lane above the axis that lie between two values; at least one, if they are on it.
Area axis_span(Area lane, const Axis *axis, double from, double to);

// The next round number, or length of time, at or above this one. A scale that ends on one holds
// still while its figures move a little.
double round_number_above(double number);
double round_seconds_above(double seconds);
