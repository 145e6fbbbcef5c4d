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
    bool is_chosen; // on the chart, in place of the best in the next casts
    SpellRoute chosen;
} Playing;

typedef struct {
    Pages pages;
    FateOptions options;
    bool tightest_first;
    Cursor own_combo; // in the list of those with the player's own effects
    int script_top;   // of that combo
    FateOptions finding;
    int64_t find_from; // the count
    bool is_finding;
    RouteOptions route;
    Playing playing;
    Playing played; // the route before it, if that was ticked off to its end
} FatePane;

bool fate_has_forecast(const App *app, Problem *problem);
// False, with the reason in its place, if there can be no forecast.
bool fate_can_draw(const App *app, Area area);

void odds_page_draw(App *app, void *state, Area area);
void odds_page_move(App *app, void *state, Motion motion);
void odds_page_measure(App *app, void *state, const Scenario *scenario, PageFigures *figures);
bool odds_page_ask(App *app, void *state, Question *question);
void odds_page_report(App *app, void *state, Sheet *sheet);

void forecast_page_draw(App *app, void *state, Area area);
void forecast_page_move(App *app, void *state, Motion motion);
void forecast_page_measure(App *app, void *state, const Scenario *scenario, PageFigures *figures);
bool forecast_page_ask(App *app, void *state, Question *question);
void forecast_page_report(App *app, void *state, Sheet *sheet);
void advance_count(App *app, void *state);
void advance_to_cursor(App *app, void *state);
// That of the cast under the cursor.
int64_t selected_count(const App *app, FatePane *self);
// Moves the cursor once the search is done.
void follow_finding(App *app, FatePane *self);
void find_effect(App *app, void *state);
void find_again(App *app, void *state);

void combo_page_draw(App *app, void *state, Area area);
void combo_page_move(App *app, void *state, Motion motion);
void combo_page_measure(App *app, void *state, const Scenario *scenario, PageFigures *figures);
void combo_page_report(App *app, void *state, Sheet *sheet);
// Multiplier against the wait, with the combo on show marked. `before` and `shown` may be NULL.
void combo_chart_draw(Area area, const RoutesAhead *ahead, const RoutesAhead *before,
                      const SpellRoute *shown);

// For the combo on show. `options` backs the request.
Request playing_request(const App *app, FatePane *self, RouteOptions *options);
// Free it.
CueSheet playing_cue_sheet(const Reply *reply, const Playing *playing);
void tick_off_move(App *app, void *state);
void tick_off_to_cursor(App *app, void *state);
void start_route_again(App *app, void *state);

// The Combo page's second view.
void own_combos_draw(App *app, FatePane *self, Area area);
void own_combos_move(FatePane *self, Motion motion);
void own_combos_report(App *app, FatePane *self, Sheet *sheet);
void show_combo_in_forecast(App *app, void *state);
