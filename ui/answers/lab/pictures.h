// The parts that the lessons' pictures are made of.
#pragma once

#include "ui/answers/lab/lesson.h"
#include "ui/answers/picture/bars.h"

// A figure at one point of a chart's axis, or NAN to leave it out.
typedef double Series(const Outcome *outcome, double x);

typedef struct {
    Series *exact;     // filled
    Series *tempting;  // a line; may be NULL
    Series *simulated; // dots; may be NULL
    double first;
    double last;
    bool is_whole; // the axis counts whole steps
    double top;
    Label top_label;
    const char *height; // "at least one drop"
    const char *axis;   // "tries"
    double slider;      // where on the axis the answers are read; NAN for nowhere
} LessonChart;

void draw_lesson_chart(Area area, const Outcome *outcome, const LessonChart *lesson);
// The outcome's `steps`, and the simulation's tally summed up to the same step.
Series exact_by_step;
Series simulated_by_step;

// A bar for each of the outcome's `each`, with the simulation's share as its mark.
void draw_item_bars(Area area, const Outcome *outcome, const char *titles);
