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
    pen_write(&(Pen){.area = area_part(top, 1, 0, top.width - 2, top.height)}, ROLE_GOLD, "%s",
              problem.message);
    fate_odds_draw(app, self, area);
    return false;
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
HANDLER(choose_buffs, setting_edit(app, "buffs"))
HANDLER(choose_count, setting_edit(app, "spells-cast"))
HANDLER(choose_effects, option_edit(app, "effects"))
HANDLER(choose_length, option_edit(app, "length"))
HANDLER(choose_gap, option_edit(app, "gap"))
HANDLER(toggle_click_frenzy, option_edit(app, "click-frenzy"))
HANDLER(toggle_order, option_edit(app, "tightest-first"))
HANDLER(toggle_unpayable, option_edit(app, "unpayable"))
WHEN_ON_PAGE(on_forecast, "forecast")
WHEN_ON_PAGE(on_combos, "combos")

static const Action ACTIONS[] = {
    {' ', "cast", "Forecast: count one more spell as cast", advance_count, on_forecast},
    {'/', "find", "Forecast: find the next cast that can give an effect", find_effect, on_forecast},
    {'N', NULL, "Forecast: find the one after that", find_again, on_forecast},
    {PRESS_ENTER, NULL, "Forecast: count every spell before this row as cast", advance_to_cursor,
     on_forecast},
    {'t', "effects", "Combos: choose the effects", choose_effects, on_combos},
    {'L', "length", "Combos: set how many effects", choose_length, on_combos},
    {'g', "gap", "Combos: set the most casts between them", choose_gap, on_combos},
    {'T', "tightest", "Combos: earliest first, or tightest first", toggle_order, on_combos},
    {'c', "end in click frenzy", "Combos: end in a click frenzy, or not", toggle_click_frenzy,
     on_combos},
    {'M', "unpayable", "Combos: show or hide those beyond your magic", toggle_unpayable, on_combos},
    {PRESS_ENTER, NULL, "Combos: show this one in the forecast", show_combo_in_forecast, on_combos},
    SEASON_ACTION,
    {'+', "on screen", "One more golden cookie on screen", more_cookies, NULL},
    {'-', NULL, "One fewer", fewer_cookies, NULL},
    {'b', "buffs", "Choose the buffs: Magic adept, Magic inept, Dragonflight", choose_buffs, NULL},
    DRAGONFLIGHT_ACTION,
    {'#', "count", "Type the count of spells cast", choose_count, NULL},
    PAGE_ACTIONS,
};

static const Field OPTIONS[] = {
    COMBO_FIELDS(FatePane, options.query),
    {FIELD("tightest-first", FIELD_SWITCH, FatePane, tightest_first),
     .help = "List the combos with the fewest casts between their effects first"},
};

static const Page PAGES[] = {
    {"forecast", "Forecast", forecast_page_draw, move, forecast_page_ask, forecast_page_report,
     "What Force the Hand of Fate gives on each coming cast. Your save's seed fixes it, and any "
     "spell moves the count on by one."},
    {"combos", "Combos", combos_page_draw, move, NULL, combos_page_report,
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
