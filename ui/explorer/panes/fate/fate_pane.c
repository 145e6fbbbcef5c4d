// The Fate pane's pages, keys and options.
#include "ui/explorer/panes/fate/fate_pane.h"
#include "ui/explorer/overlays/editors.h"
#include "ui/explorer/overlays/sheet_window.h"
#include "ui/explorer/overlays/toggles.h"
#include "ui/explorer/panes/fate/fate_state.h"

bool fate_has_forecast(const App *app, Problem *problem) {
    const Request request = app_request(app, &FATE_FORECAST_ANSWER, NULL);
    return fate_can_be_foretold(&request, problem);
}

bool fate_can_draw(const App *app, Area area) {
    Problem problem;
    if (fate_has_forecast(app, &problem)) {
        return true;
    }
    draw_notice(draw_box(area, "No forecast"), "%s The Odds page needs none.", problem.message);
    return false;
}

HANDLER(more_cookies, setting_step(app, "on-screen", 1))
HANDLER(fewer_cookies, setting_step(app, "on-screen", -1))
HANDLER(choose_count, setting_edit(app, "spells-cast"))
HANDLER(choose_effects, option_edit(app, "effects"))
HANDLER(choose_length, option_edit(app, "length"))
HANDLER(toggle_order, option_edit(app, "tightest-first"))
HANDLER(choose_rows, option_edit(app, "rows"))
HANDLER(choose_clicks, option_edit(app, "clicks"))
HANDLER(choose_holding, option_edit(app, "holding"))
HANDLER(next_skill, option_step(app, "skill", 1))
HANDLER(open_options, settings_screen_open_at(app, "effects"))
WHEN_ON_PAGE(on_forecast, "forecast")
WHEN_ON_PAGE(on_combo, "combo")
WHEN_ON_PAGE(on_odds, "odds")

static bool on_route(const void *state) {
    return on_combo(state) && !shows_second_view(state);
}

static bool on_own(const void *state) {
    return on_combo(state) && shows_second_view(state);
}

static const Action ACTIONS[] = {
    {' ', "cast", "Forecast: count one more spell as cast", advance_count, on_forecast},
    {'/', "find", "Forecast: find the next cast that can give an effect", find_effect, on_forecast},
    {';', NULL, "Forecast: find the one after that", find_again, on_forecast},
    {PRESS_ENTER, NULL, "Forecast: count every spell before this row as cast", advance_to_cursor,
     on_forecast},
    {' ', "tick off", "Combo: count the next move as made", tick_off_move, on_route},
    {PRESS_ENTER, NULL, "Combo: count every move before this row as made, or list a folded way",
     tick_off_to_cursor, on_route},
    {'>', "in full", "Combo: show its price, its remarks and all its moves", show_report, on_route},
    {']', "own effects", "Combo: list the combos of effects that you choose", switch_view,
     on_route},
    {']', "best combo", "Combo: go back to the best combos", switch_view, on_own},
    {'Q', "steady/expert", "Combo: for a steady hand, or an expert's", next_skill, on_route},
    {'z', "start again", "Combo: take back the ticks, or return to the best at hand",
     start_route_again, on_route},
    {'L', "length", "Combo: set how many casts it may use", choose_rows, on_route},
    {'c', "buffs up", "Combo: choose the buffs that are already up", choose_holding, on_route},
    {'t', "effects", "Combo, own effects: choose them", choose_effects, on_own},
    {'L', "length", "Combo, own effects: set how many", choose_length, on_own},
    {'f', "order", "Combo, own effects: earliest first, or tightest first", toggle_order, on_own},
    {'c', "conditions", "Combo, own effects: set the gap and the other options", open_options,
     on_own},
    {PRESS_ENTER, NULL, "Combo, own effects: show this one in the forecast", show_combo_in_forecast,
     on_own},
    {'%', "clicks", "Combo: set your clicks a second, for what it pays", choose_clicks, on_combo},
    {PRESS_ENTER, "figures", "Odds: show them with the pool kept and replaced", show_report,
     on_odds},
    SEASON_ACTION,
    {'+', "on screen", "One more golden cookie on screen", more_cookies, NULL},
    {'-', NULL, "One fewer", fewer_cookies, NULL},
    BUFFS_ACTION,
    {'#', "count", "Type the count of spells cast", choose_count, NULL},
    PAGE_ACTIONS,
};

static const Field OPTIONS[] = {
    ROUTE_FIELDS(offsetof(FatePane, route)),
    AHEAD_FIELD(offsetof(FatePane, route), "ahead"),
    COMBO_FIELDS(offsetof(FatePane, options)),
    {FIELD("tightest-first", FIELD_SWITCH, FatePane, tightest_first),
     .help = "List the combos with the fewest casts between their effects first"},
};

static const Page PAGES[] = {
    {.key = "forecast",
     .name = "Forecast",
     .question = "What do my next casts give?",
     .about = "Your save's seed fixes what Force the Hand of Fate gives at each count of spells, "
              "and any spell moves the count on by one. The strip has a cell for each cast, with "
              "the initial of the effects that make combos.",
     .subject = ABOUT_SPELLS,
     .draw = forecast_page_draw,
     .move = forecast_page_move,
     .measure = forecast_page_measure,
     .ask = forecast_page_ask,
     .report = forecast_page_report},
    {.key = "combo",
     .name = "Combo",
     .question = "Which combo, now or later, and how?",
     .about = "The chart shows the strongest combo that you can reach after each length of casting "
              "cheap spells. The arrows choose one. Tick each of its moves off as you make it in "
              "the game.",
     .subject = ABOUT_SPELLS,
     .draw = combo_page_draw,
     .move = combo_page_move,
     .measure = combo_page_measure,
     .report = combo_page_report},
    {.key = "odds",
     .name = "Odds",
     .question = "What does a cast give, if I do not look ahead?",
     .about = "The chance of each effect of Force the Hand of Fate, on a win, on a backfire and "
              "over both.",
     .subject = ABOUT_SPELLS,
     .draw = odds_page_draw,
     .move = odds_page_move,
     .measure = odds_page_measure,
     .ask = odds_page_ask,
     .report = odds_page_report},
};

static void start(App *app, void *state) {
    (void)app;
    FatePane *self = state;
    fields_set_defaults(FATE_FIND_ANSWER.options, &self->finding);
    self->finding.effect = EFFECT_CLICK_FRENZY;
    cursor_of(self, "odds")->column = FATE_COLUMN_MIX;
}

const View FATE_PANE = {.name = "Fate",
                        .state_size = sizeof(FatePane),
                        .options = FIELD_TABLE(OPTIONS),
                        .actions = ACTION_TABLE(ACTIONS),
                        .start = start,
                        .ask = pages_ask,
                        PAGED_VIEW(PAGES)};
