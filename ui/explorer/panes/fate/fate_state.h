// The state that the Fate pane's pages share, and what each page offers to the pane.
#pragma once

#include "ui/answers/fate/fate_tables.h"
#include "ui/explorer/app/asking.h"
#include "ui/explorer/app/pages.h"
#include "ui/explorer/draw/table_view.h"
#include "ui/explorer/draw/widgets.h"

typedef struct {
    Pages pages;
    FateOptions options;
    bool tightest_first;
    FateOptions finding;
    int64_t find_from; // the count
    bool is_finding;
} FatePane;

bool fate_has_forecast(const App *app, Problem *problem);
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
