// The one curve of every chart. It is drawn in Braille dots, two across and four down a cell.
#pragma once

#include "ui/answers/picture/axis.h"

// A height at each place on an axis.
typedef struct {
    double (*at)(const void *context, double x); // NAN leaves that place out
    const void *context;
    Role role;
} Curve;

// The `at` of heights that stand at even steps from 0 to `span`, and then stay at the last.
typedef struct {
    const double *values;
    int count;
    double span;
} EvenPoints;

double even_points_at(const void *points, double x);

typedef struct {
    Axis axis;
    double top;               // the height at the top edge
    Label top_label;          // "100%"
    const char *bottom_label; // NULL for "0"
    Curve curve;              // filled
    Curve ghost; // a line over it, such as what it was before a change; `at` may be NULL
} Chart;

// With its scale and its axis. Returns the area of the curve itself, for marks.
Area draw_chart(Area area, const Chart *chart);
// The curve and its ghost alone.
void draw_curves(Area area, const Chart *chart);
// A chart of a chance from 0 to `top`.
Chart chance_chart(Axis axis, double top, Curve curve);
