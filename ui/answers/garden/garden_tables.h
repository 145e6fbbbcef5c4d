// What the Garden pane and the `garden` commands show.
#pragma once

#include "model/garden/drops.h"
#include "model/garden/growth.h"
#include "model/garden/plot_now.h"
#include "model/garden/plot_pay.h"
#include "model/garden/sowing.h"
#include "model/garden/sprout_curve.h"
#include "model/garden/trials.h"
#include "model/gardeners/seed_route.h"
#include "ui/answers/core/answer.h"
#include "ui/answers/moves/move_words.h"

// "Juicy queenbeet", or "any sprout".
const char *target_name(Plant target);
// "row 1, column 2"
Label tile_words(const Scenario *scenario, int tile);
// False, with the reason, at farm level 0.
bool garden_is_there(const Scenario *scenario, Problem *problem);
// The same, and for a Born again run.
bool garden_can_be_played(const Scenario *scenario, Problem *problem);
// "" unless a buff moves the price of seeds.
const char *buffed_price_remark(const Scenario *scenario);
// With its plants mature, in place of those that stand now.
double layout_production_change(const Scenario *scenario, const Layout *layout);
Sentence bursting_words(const Scenario *scenario, Bursting fungi);

// When this tick will come, for a garden that is not frozen.
double tick_time(const Scenario *scenario, double tick, int64_t now);
// What the plot will give, or else what is ripe and what dies when. The curve is the target's.
Sentence plot_headline(const Scenario *scenario, const PlotNow *plot, Plant target,
                       const SproutCurve *curve, int64_t now);
// What can sprout on a tile, or how its plant stands, in one line.
Sentence tile_reading(const Scenario *scenario, const PlotNow *plot, int tile);
Sentence juicy_words(const Scenario *scenario, const JuicyWatch *watch, int64_t now);

// The clock time that this many ticks take on the scenario's soil.
Label ticks_duration(const Scenario *scenario, double ticks);
void table_ticks(Table *table, const Scenario *scenario, double ticks);
// Of the scenario's plot, or with `plot` of that one.
Question sprout_question(const Plot *plot, int tile, int outcome);
Question whole_plot_question(Plant target);
Question drop_question(Plant plant);
// With an x of -1, the plant has no neighbours.
Question growth_question(int x, int y, Tile tile);

// The plot as a grid of codes with a legend, and as the text of --plot.
void plot_report(Sheet *sheet, const Scenario *scenario, const Plot *plot);
void garden_odds_report(Sheet *sheet, const Scenario *scenario, const PlotNow *plot, Plant target,
                        int64_t now);

void layouts_table(Table *table, const Scenario *scenario, const Sowings *sowings);
Sentence sowing_steps(const Sowing *sowing);
Sentence sowing_yield(const Sowing *sowing);
Sentence sowing_price(const Scenario *scenario, const Sowing *sowing);

Sentence drops_headline(const Scenario *scenario, const Drops *drops);
Sentence drop_words(const Scenario *scenario, const Drop *drop);
// What harvesting the plot now would pay.
Sentence pay_words(const Scenario *scenario);

void plant_lives_table(Table *table, const Scenario *scenario, const PlantLife *lives, int count,
                       int64_t now);
void waits_table(Table *table, const Scenario *scenario, const PlantLife *life);
void stagger_note(Sheet *sheet, const Scenario *scenario, const Stagger *stagger);

void trials_yield_table(Table *table, const Scenario *scenario, const TrialPlan *plan,
                        const Trials *trials);
void trials_standing_table(Table *table, const Trials *trials);

Sentence route_headline(const SeedRoute *route, int64_t now);
// Of a finished GARDEN_ROUTE_ANSWER.
void route_note(Sheet *sheet, const Reply *reply);
const char *route_table_title(const SeedRoute *route);
void route_table(Table *table, const SeedRoute *route);
void route_step_note(Sheet *sheet, const SeedRoute *route, const SeedStep *step);

void seed_tree_table(Table *table, const Scenario *scenario);
// "Golden clover comes from Baker's wheat + Gildmillet, or 2 other ways."
Sentence plant_source_words(const Scenario *scenario, Plant plant);
// How it grows, its recipes, and what it opens.
void plant_notes(Sheet *sheet, const Scenario *scenario, Plant plant);
