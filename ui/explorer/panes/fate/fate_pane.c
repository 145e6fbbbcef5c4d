// The Fate pane's keys and options, and its two pages of odds.
#include "ui/explorer/panes/fate/fate_pane.h"
#include "ui/explorer/overlays/editors.h"
#include "ui/explorer/overlays/toggles.h"
#include "ui/explorer/panes/fate/fate_state.h"

void fate_odds_draw(App *app, void *state, Area area) {
    FatePane *self = state;
    Area inside = draw_box(area, "Force the Hand of Fate, left to chance");
    Sheet sheet = {0};
    backfire_note(&sheet, app_scenario(app));
    sheet_show(area_take_top(&inside, sheet_height(&sheet, inside) + (inside.height > 15)), &sheet,
               NULL);
    Table table = app_marked_table(app, &FATE_ODDS_ANSWER, NULL, fate_odds_table);
    table_show(inside, &table, is_on_page(self, "odds") ? cursor_of(self, "odds") : NULL);
}

bool fate_has_forecast(const App *app, Problem *problem) {
    const Request request = app_request(app, &FATE_FORECAST_ANSWER, NULL);
    return fate_can_be_foretold(&request, problem);
}

bool fate_can_draw(App *app, FatePane *self, Area area) {
    Problem problem;
    if (fate_has_forecast(app, &problem)) {
        return true;
    }
    const Area top = area_take_top(&area, text_lines(problem.message, area.width - 2));
    draw_paragraph(area_part(top, 1, 0, top.width - 2, top.height), ROLE_GOLD, "%s",
                   problem.message);
    fate_odds_draw(app, self, area);
    return false;
}

void window_show(Area area, Table *table, Cursor *cursor) {
    const int rows = table->row_count;
    table_show(area, table, &(Cursor){.row = cursor->row - cursor->top});
    // These replace the table's own, which point at a cursor that is gone.
    for (int y = 0; y < rows; y++) {
        area_on_click(area_line(area, y + 1),
                      (Click){.cursor = {&cursor->row}, .value = {cursor->top + y}});
    }
}

static bool ask_odds(App *app, void *state, Question *question) {
    const Cursor *cursor = page_cursor(state);
    Table table = {0};
    fate_odds_table(&table, app_ask(app, &FATE_ODDS_ANSWER, NULL));
    *question = fate_odds_question((FateColumn)cursor->column, table_row_id(&table, cursor->row));
    table_free(&table);
    return true;
}

static void report_odds(App *app, void *state, Sheet *sheet) {
    (void)state;
    fate_odds_table(sheet_table(sheet, "%s", ""), app_ask(app, &FATE_ODDS_ANSWER, NULL));
}

static void report_cases(App *app, void *state, Sheet *sheet) {
    (void)state;
    fate_side_table(sheet_table(sheet, "%s", ""), app_ask(app, &FATE_ODDS_ANSWER, NULL), FATE_WIN);
    fate_side_table(sheet_table(sheet, "%s", ""), app_ask(app, &FATE_ODDS_ANSWER, NULL),
                    FATE_BACKFIRE);
}

static void draw_cases(App *app, void *state, Area area) {
    Sheet sheet = {0};
    report_cases(app, state, &sheet);
    sheet_show(draw_box(area, "One step can replace the whole pool"), &sheet,
               &cursor_of(state, "cases")->row);
}

static bool ask_cases(App *app, void *state, Question *question) {
    (void)app;
    (void)state;
    *question = fate_odds_question(FATE_COLUMN_WIN, EFFECT_STORM_DROP);
    return true;
}

static void move(App *app, void *state, Motion motion) {
    (void)app;
    FatePane *self = state;
    const bool on_odds = is_on_page(self, "odds");
    const int rows = motion.dy == -MOTION_FAR ? -CASTS_MAX : motion.dy;
    cursor_move_across(page_cursor(self), motion.dx, rows, on_odds, on_odds ? FATE_COLUMN_MIX : 0);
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
WHEN_ON_PAGE(on_route, "route")
WHEN_ON_PAGE(on_ahead, "ahead")
WHEN_ON_PAGE(on_combos, "combos")

static bool has_pay(const void *state) {
    return on_route(state) || on_combos(state);
}

static bool on_routes(const void *state) {
    return on_route(state) || on_ahead(state);
}

static const Action ACTIONS[] = {
    {' ', "cast", "Forecast: count one more spell as cast", advance_count, on_forecast},
    {'/', "find", "Forecast: find the next cast that can give an effect", find_effect, on_forecast},
    {';', NULL, "Forecast: find the one after that", find_again, on_forecast},
    {PRESS_ENTER, NULL, "Forecast: count every spell before this row as cast", advance_to_cursor,
     on_forecast},
    {' ', "tick off", "Route: count the next move as made", tick_off_move, on_route},
    {PRESS_ENTER, NULL, "Route: count every move before this row as made, or list a folded way",
     tick_off_to_cursor, on_route},
    {'Q', "steady/expert", "Route: for a steady hand, or an expert's", next_skill, on_route},
    {'z', "start again", "Route: take back the ticks, or return to the next casts",
     start_route_again, on_route},
    {PRESS_ENTER, "script", "Ahead: open this burst on the Route page", open_route_ahead, on_ahead},
    {'L', "length", "Route, Ahead: set how many casts a burst may use", choose_rows, on_routes},
    {'c', "buffs up", "Route, Ahead: choose the buffs that are already up", choose_holding,
     on_routes},
    {'%', "clicks", "Route, Combos: set your clicks a second, for what a burst pays", choose_clicks,
     has_pay},
    {'t', "effects", "Combos: choose the effects", choose_effects, on_combos},
    {'L', "length", "Combos: set how many effects", choose_length, on_combos},
    {'f', "order", "Combos: earliest first, or tightest first", toggle_order, on_combos},
    {'c', "conditions", "Combos: set the gap and the other options", open_options, on_combos},
    {PRESS_ENTER, NULL, "Combos: show this one in the forecast", show_combo_in_forecast, on_combos},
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
    {"forecast", "Forecast", forecast_page_draw, move, forecast_page_ask, forecast_page_report,
     "What Force the Hand of Fate gives on each coming cast. Your save's seed fixes it, and any "
     "spell moves the count on by one."},
    {"route", "Route", burst_page_draw, move, NULL, burst_page_report,
     "The burst of spells that multiplies your cookies most within the next casts, one move a "
     "line. Tick each move off as you make it in the game."},
    {"ahead", "Ahead", ahead_page_draw, move, NULL, ahead_page_report,
     "Later bursts that are stronger than all before them, and how long it takes to get there by "
     "casting cheap spells."},
    {"combos", "Combos", combos_page_draw, combos_page_move, NULL, combos_page_report,
     "Runs of casts that give several buffs at once, and how to cast them."},
    {"odds", "Odds", fate_odds_draw, move, ask_odds, report_odds,
     "The chance of each effect of Force the Hand of Fate, for a player who does not look ahead."},
    {"cases", "Replaced pool", draw_cases, move, ask_cases, report_cases,
     "One step of the spell can throw its pool away. These are the odds in both cases."},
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
