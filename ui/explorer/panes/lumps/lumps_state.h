// The state that the Lumps pane's pages share, and what each page offers to the pane.
#pragma once

#include "ui/answers/lumps/lump_tables.h"
#include "ui/explorer/app/asking.h"
#include "ui/explorer/app/pages.h"
#include "ui/explorer/draw/table_view.h"
#include "ui/explorer/draw/widgets.h"

typedef struct {
    Pages pages; // the Plan page's cursor is on its list of plans
    LumpOptions options;
    int cell;           // of the map, under its cursor
    int followed_cell;  // where the player stood when that was last put there
    bool lists_summary; // the soonest plan under each condition, in place of all
} LumpsPane;

// A plan, and the bakery that it starts from.
typedef struct {
    bool is_there;
    LumpPlan plan;
    int step; // from 1, if it is one import of several; else 0
    int steps;
    Playthrough start;
} Chosen;

// The plans that a search has found.
typedef struct {
    const Reply *reply;
    LumpView view;
    const LumpAdvice *advice; // NULL until there is a first result
    LumpRows rows;            // free them
    bool leads_with_chase;    // the first is the first import on the way to golden
} PlanList;

// `options` backs the request.
Request plans_request(const App *app, const LumpsPane *self, const Scenario *scenario,
                      LumpOptions *options);
PlanList plan_list_of(const LumpsPane *self, const Reply *reply);
Chosen plan_list_chosen(LumpsPane *self, const PlanList *list);
void plan_list_draw(LumpsPane *self, const PlanList *list, Area area);
// Once the search is done.
Chosen chosen_plan(App *app, LumpsPane *self);

void plan_page_draw(App *app, void *state, Area area);
void plan_page_move(App *app, void *state, Motion motion);
void plan_page_measure(App *app, void *state, const Scenario *scenario, PageFigures *figures);
bool plan_page_ask(App *app, void *state, Question *question);
void plan_page_report(App *app, void *state, Sheet *sheet);
void stand_on_cell(App *app, void *state);
void show_last_load(App *app, void *state);

void streak_page_draw(App *app, void *state, Area area);
void streak_page_measure(App *app, void *state, const Scenario *scenario, PageFigures *figures);
void streak_page_report(App *app, void *state, Sheet *sheet);
Chosen chosen_streak_step(App *app, LumpsPane *self);

void chance_page_draw(App *app, void *state, Area area);
void chance_page_measure(App *app, void *state, const Scenario *scenario, PageFigures *figures);
bool chance_page_ask(App *app, void *state, Question *question);
void chance_page_report(App *app, void *state, Sheet *sheet);

// "Production −50%; 3.2% of the bank"
Label chosen_cost_label(const Chosen *chosen);
// The steps alone if room is short, and with their details if it is not.
void checklist_draw(Area area, const Chosen *chosen, int64_t clock);
void checklist_open(App *app, const Chosen *chosen);
