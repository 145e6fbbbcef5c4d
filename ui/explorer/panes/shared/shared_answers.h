// What Overview asks and measures in the same way as the pages that it sums up.
#pragma once

#include "model/garden/plot_now.h"
#include "ui/answers/cookies/cookie_tables.h"
#include "ui/answers/lumps/lump_tables.h"
#include "ui/explorer/app/asking.h"
#include "ui/explorer/draw/sprout_chart.h"

const PlotNow *plot_now_of(App *app, const Scenario *scenario);
SoilCurve soil_curve_of(App *app, const Scenario *scenario, Plant target);
// A map of zeroes says nothing, so a target that cannot sprout gives way to ANY_PLANT.
Plant target_worth_showing(App *app, Plant target);
void measure_sprouting(App *app, const Scenario *scenario, Plant target, PageFigures *figures);

// `last` is an effect, or NO_ITEM.
const Golden *golden_of(App *app, const Scenario *scenario, int last);
// The effects that the toggle moved most come first.
void measure_next_cookie(App *app, const Scenario *scenario, int last, PageFigures *figures);

// NULL if the next lump cannot be foretold.
const LumpStrip *lump_map_of(App *app, const Scenario *scenario);
void measure_lump_map(App *app, const Scenario *scenario, PageFigures *figures);
