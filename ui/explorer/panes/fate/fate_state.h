// The state that the Fate pane's pages share, and what each page offers to the pane.
#pragma once

#include "ui/answers/fate/route_answers.h"
#include "ui/explorer/app/asking.h"
#include "ui/explorer/app/pages.h"
#include "ui/explorer/draw/table_view.h"
#include "ui/explorer/draw/widgets.h"

// A route that is being ticked off.
typedef struct {
    Scenario origin;  // for which it was found
    RouteQuery query; // likewise
    Scenario reached; // by its first `done` moves
    int done;
    int64_t from;   // the count at which its rows begin, if that is still ahead
    bool lists_way; // every move of it, unfolded
    bool is_chosen; // on the Ahead page
    SpellRoute chosen;
} Playing;

typedef struct {
    Pages pages;
    FateOptions options;
    bool tightest_first;
    int script_top; // of the combo under the cursor
    FateOptions finding;
    int64_t find_from; // the count
    bool is_finding;
    RouteOptions route;
    Playing playing;
    Playing played; // the route before it, if that was ticked off to its end
} FatePane;

bool fate_has_forecast(const App *app, Problem *problem);
// False, with the odds and the reason in its place, if there can be no forecast.
bool fate_can_draw(App *app, FatePane *self, Area area);
void fate_odds_draw(App *app, void *state, Area area);
// Draws and frees a table that holds only the rows from `cursor->top` on.
void window_show(Area area, Table *table, Cursor *cursor);

// The casts from `first` on that fit under a header, marked with the spells of a route or of NULL.
Table marked_forecast(const Scenario *scenario, int64_t first, const Script *route, Area area);
void forecast_page_draw(App *app, void *state, Area area);
bool forecast_page_ask(App *app, void *state, Question *question);
void forecast_page_report(App *app, void *state, Sheet *sheet);
void advance_count(App *app, void *state);
void advance_to_cursor(App *app, void *state);
void find_effect(App *app, void *state);
void find_again(App *app, void *state);

// NULL until the search is done.
const Script *route_script(App *app, FatePane *self);
void burst_page_draw(App *app, void *state, Area area);
void burst_page_report(App *app, void *state, Sheet *sheet);
void tick_off_move(App *app, void *state);
void tick_off_to_cursor(App *app, void *state);
void start_route_again(App *app, void *state);
void ahead_page_draw(App *app, void *state, Area area);
void ahead_page_report(App *app, void *state, Sheet *sheet);
void open_route_ahead(App *app, void *state);

void combos_page_draw(App *app, void *state, Area area);
void combos_page_move(App *app, void *state, Motion motion);
void combos_page_report(App *app, void *state, Sheet *sheet);
void show_combo_in_forecast(App *app, void *state);
