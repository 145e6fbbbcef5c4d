// Bars, gauges and heat.
#pragma once

#include "ui/answers/picture/layout.h"

// Fills a share of a line from the left, to half a cell; anything above 0 shows. It is lower than
// its line, so that bars above each other have a gap between them.
void draw_bar(Area line, double share, Role role);
// The same after a change: what was lost stays as a ghost, and a tick shows where a gain began.
void draw_changed_bar(Area line, double share, double was, Role role);
// Puts a tick on a bar.
void draw_bar_mark(Area line, double share);
// Fills a share of the area from the bottom, to an eighth of a cell.
void draw_level(Area area, double share, Role role);

// "about 3 h 20 min left", once `seconds` of work tell that much and it is worth saying; else "".
Label time_left_label(double fraction, double seconds);
// "Searching ████░░░░ 52%"
void draw_progress(Area line, const char *label, double fraction, double seconds);

enum { HEAT_STEPS = 5 };

// The chances from which each step of heat begins. It is fixed, so that a change changes the
// colour.
typedef struct {
    double from[HEAT_STEPS];
} HeatScale;

extern const HeatScale SPROUT_HEAT; // for one tile in one tick
extern const HeatScale PICK_HEAT;   // for one pick from a pool

// A background; plain below the first step.
Role heat_role(const HeatScale *scale, double chance);
// Takes its room off the left of the line.
void draw_heat_legend(Area *line, const HeatScale *scale);
