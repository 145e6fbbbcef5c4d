// What the Garden pane and the `garden` commands show.
#pragma once

#include "model/garden/growth.h"
#include "model/garden/route.h"
#include "model/garden/trials.h"
#include "ui/answers/core/answer.h"

// "Juicy queenbeet", or "any sprout".
const char *target_name(Plant target);
// False, with the reason, at farm level 0.
bool garden_is_there(const Scenario *scenario, Problem *problem);
// The clock time that this many ticks take on the scenario's soil.
Label ticks_duration(const Scenario *scenario, double ticks);
void table_ticks(Table *table, const Scenario *scenario, double ticks);
// Of the scenario's plot, or with `plot` of that one.
Question sprout_question(const Plot *plot, int tile, int outcome);
Question whole_plot_question(Plant target);
// With an x of -1, the plant has no neighbours.
Question growth_question(int x, int y, Tile tile);

// The plot as a grid of codes with a legend, and as the text of --plot.
void plot_report(Sheet *sheet, const Scenario *scenario, const Plot *plot);
void tile_odds_table(Table *table, const Scenario *scenario, int x, int y);
// The chance of at least one sprout of the target on the whole plot, for each soil.
void soils_table(Table *table, const Scenario *scenario, Plant target);
void garden_odds_report(Sheet *sheet, const Scenario *scenario, const PlotOdds *odds, Plant target);

void layouts_table(Table *table, const Scenario *scenario, const Layouts *layouts);

void visits_table(Table *table, const Scenario *scenario, const Visit *visits, int count,
                  int64_t now);
void waits_table(Table *table, const Scenario *scenario, const Visit *visit);
void stagger_note(Sheet *sheet, const Scenario *scenario, const Stagger *stagger);

void trials_yield_table(Table *table, const Scenario *scenario, const TrialPlan *plan,
                        const Trials *trials);
void trials_standing_table(Table *table, const Trials *trials);

void route_note(Sheet *sheet, const Route *route);
void route_table(Table *table, const Route *route);
void route_step_note(Sheet *sheet, const Route *route, const RouteStep *step);

// Every plant once, each under the parent that is last to be had; `depths` gets its level.
void seed_tree(Plant order[PLANT_COUNT], int depths[PLANT_COUNT]);
void seed_tree_table(Table *table, const Scenario *scenario);
