// Bars, curves and heat.
#pragma once

#include "ui/answers/picture/canvas.h"

// Fills `fraction` of a line from the left, to an eighth of a cell; anything above 0 shows.
void draw_bar(Area line, double fraction, Role role);
// Puts a tick on a bar at `fraction`: where it should end up.
void draw_bar_mark(Area line, double fraction);
// "about 3 h 20 min left", once `seconds` of work tell that much and it is worth saying; else "".
Label time_left_label(double fraction, double seconds);
// "Searching ████░░░░ 52%"
void draw_progress(Area line, const char *label, double fraction, double seconds);

// Upright columns that fill the area, the values stretched or thinned to its width.
void draw_columns(Area area, const double *values, int count, double top, Role role);

typedef struct {
    const double *values;
    int count;
    double top;            // the value at the top edge
    const char *top_label; // "100%"
    const char *labels[3]; // under the start, the middle and the end; any may be NULL
    Role role;
} Curve;

// Columns with both axes. It needs three lines or more.
void draw_curve(Area area, const Curve *curve);

// The background for a value in a heat map whose hottest cell is `most`; plain for 0.
Role heat_role(double value, double most);
