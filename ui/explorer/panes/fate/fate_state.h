// The state that the Fate pane's pages share, and what each page offers to the pane.
#pragma once

#include "ui/answers/fate/fate_tables.h"
#include "ui/explorer/app/job.h"
#include "ui/explorer/app/pages.h"
#include "ui/explorer/draw/table_view.h"
#include "ui/explorer/draw/widgets.h"

enum { PAGE_FORECAST, PAGE_COMBOS, PAGE_ODDS, PAGE_CASES, PAGE_COUNT };

typedef struct {
    Pages pages;
    ComboQuery query;
    bool tightest_first;
    Cursor cursors[PAGE_COUNT]; // the forecast's counts from the next cast
    Effect sought;
    Job *finding;
    Task combos;
} FatePane;

// False, with the odds and the reason in its place, if there can be no forecast.
bool fate_can_draw(App *app, FatePane *self, Area area);
void fate_odds_draw(App *app, void *state, Area area);

void forecast_page_draw(App *app, void *state, Area area);
bool forecast_page_ask(App *app, void *state, Question *question);
void forecast_page_report(App *app, void *state, Sheet *sheet);
void advance_count(App *app, void *state);
void advance_to_cursor(App *app, void *state);
void find_effect(App *app, void *state);
void find_again(App *app, void *state);

void combos_page_draw(App *app, void *state, Area area);
void combos_page_report(App *app, void *state, Sheet *sheet);
void show_combo_in_forecast(App *app, void *state);
