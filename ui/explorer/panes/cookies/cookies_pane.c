// Golden and wrath cookies: what the next one does, and when it comes.
#include "ui/explorer/panes/cookies/cookies_pane.h"
#include "ui/answers/cookies/cookie_tables.h"
#include "ui/answers/picture/charts.h"
#include "ui/explorer/app/pages.h"
#include "ui/explorer/draw/heat_map.h"
#include "ui/explorer/draw/widgets.h"
#include "ui/explorer/overlays/editors.h"
#include "ui/explorer/overlays/toggles.h"

#include "ui/explorer/app/asking.h"

enum { COLUMN_BASE = 1, COLUMN_AFTER, COLUMN_LONG_RUN };

typedef struct {
    Pages pages;
    GoldenOptions options;
} CookiesPane;

typedef void CookieTable(Table *table, const Reply *reply);

static CookieTable *page_table(const CookiesPane *self) {
    return is_on_page(self, "odds")     ? cookie_odds_table
           : is_on_page(self, "phases") ? cookie_phases_table
           : is_on_page(self, "pairs")  ? cookie_pairs_table
                                        : cookie_matrix_table;
}

static const Reply *golden_reply(App *app, const CookiesPane *self) {
    return app_ask(app, &GOLDEN_ANSWER, &self->options);
}

static Table marked_table(App *app, const CookiesPane *self, CookieTable *fill) {
    return app_marked_table(app, &GOLDEN_ANSWER, &self->options, fill);
}

static void draw_spawn_curve(const Golden *golden, Area area) {
    const SpawnTimes times = golden->times;
    const Label middle = label_of("%.0f s", times.span_seconds / 2);
    const Label end = label_of("%.0f s", times.span_seconds);
    draw_curve(area, &(Curve){times.appeared,
                              SPAWN_CURVE_POINTS,
                              1,
                              "100%",
                              {"0 s", middle.text, end.text},
                              ROLE_ACCENT});
}

static void draw_spawn(App *app, void *state, Area area) {
    const Scenario *scenario = app_scenario(app);
    Area inside = draw_box(area, "Has the next cookie appeared?");
    if (spawn_absence(scenario)) {
        draw_notice(inside, "%s", spawn_absence(scenario));
        return;
    }
    Area figures = area_take_bottom(&inside, 12);
    draw_spawn_curve(golden_reply(app, state)->result, inside);
    draw_divider(&figures, "%s", "");
    Table table = marked_table(app, state, spawn_times_table);
    table_show(area_take_left(&figures, 26), &table, NULL);
    spawn_modifiers_table(&table, golden_reply(app, state));
    table_show(figures, &table, NULL);
}

static void draw_matrix(App *app, CookiesPane *self, Area area, Cursor *cursor) {
    const bool joint = is_on_page(self, "pairs");
    Area inside = draw_box(area, joint ? "Pairs of cookies, in the long run"
                                       : "The next cookie, by the last one");
    const Area reading = area_take_bottom(&inside, cursor ? 1 : 0);
    Table table = marked_table(app, self, joint ? cookie_pairs_table : cookie_matrix_table);
    heat_map_draw(inside, &table, cursor);
    if (cursor) {
        const Label chance =
            format_chance(table_cell(&table, cursor->row, cursor->column)->value, app_digits(app));
        area_print(reading, 0, 0, ROLE_STRONG,
                   joint ? "%s and then %s: %s of all pairs" : "After %s, the next is %s: %s",
                   table_cell(&table, cursor->row, 0)->text, table.columns[cursor->column].title,
                   chance.text);
    }
    table_free(&table);
}

static void draw_chain(App *app, void *state, Area area) {
    draw_matrix(app, state, area, page_cursor(state));
}

static void draw_odds(App *app, void *state, Area area) {
    CookiesPane *self = state;
    if (area.height >= 36) {
        draw_matrix(app, self, area_take_bottom(&area, 19), NULL);
    }
    if (area.width >= 130) {
        draw_spawn(app, self, area_take_right(&area, max_int(56, area.width - 100)));
    }
    const Area inside = draw_box(area, "%s", cookie_mix_label(app_scenario(app)).text);
    Table table = marked_table(app, self, cookie_odds_table);
    table_show(inside, &table, cursor_of(self, "odds"));
    draw_footnote(inside, "Base: before the no-repeat rule");
}

static void draw_phases(App *app, void *state, Area area) {
    CookiesPane *self = state;
    Table table = marked_table(app, self, cookie_phases_table);
    heat_map_draw(draw_box(area, "The long run in each phase"), &table, cursor_of(self, "phases"));
    table_free(&table);
}

static void move(App *app, void *state, Motion motion) {
    (void)app;
    CookiesPane *self = state;
    const int last = is_on_page(self, "odds") ? COLUMN_LONG_RUN : TABLE_MAX_COLUMNS;
    cursor_move_across(page_cursor(self), motion.dx, motion.dy, 1, last);
}

// The effects that the cursor's row and column are about.
static void effects_at_cursor(App *app, CookiesPane *self, int *down, int *across) {
    Table table = {0};
    Cursor *cursor = page_cursor(self);
    page_table(self)(&table, golden_reply(app, self));
    cursor->column = min_int(cursor->column, table.column_count - 1);
    *down = table_row_id(&table, cursor->row);
    *across = table.columns[cursor->column].id;
    table_free(&table);
}

static bool ask(App *app, void *state, Question *question) {
    CookiesPane *self = state;
    int down = NO_ITEM;
    int across = NO_ITEM;
    effects_at_cursor(app, self, &down, &across);
    const int column = page_cursor(self)->column;
    Asked asked = {ASK_LONG_RUN, down, NO_ITEM};
    if (is_on_page(self, "chain") || is_on_page(self, "pairs")) {
        asked = (Asked){is_on_page(self, "pairs") ? ASK_PAIR : ASK_NEXT, across, down};
    } else if (is_on_page(self, "odds") && column != COLUMN_LONG_RUN) {
        asked = (Asked){ASK_NEXT, down, column == COLUMN_AFTER ? self->options.last : NO_ITEM};
    }
    *question = cookie_question(asked, is_on_page(self, "phases") ? column - 1 : CURRENT_PHASE);
    return true;
}

static bool ask_spawn(App *app, void *state, Question *question) {
    (void)state;
    *question = spawn_question(COOKIE_COLOURS);
    return scenario_traits(app_scenario(app))->modern_cookies;
}

static void report(App *app, void *state, Sheet *sheet) {
    const CookiesPane *self = state;
    if (is_on_page(self, "spawn")) {
        spawn_report(sheet, golden_reply(app, self));
    } else {
        page_table(self)(sheet_table(sheet, "%s", ""), golden_reply(app, self));
    }
}

static void choose_last(App *app, void *state) {
    CookiesPane *self = state;
    int down = NO_ITEM;
    int across = NO_ITEM;
    effects_at_cursor(app, self, &down, &across);
    self->options.last = down == self->options.last ? NO_ITEM : down;
}

// He goes into the jade slot, and gives it back to whoever the save had there.
static void toggle_skruuia(App *app, void *state) {
    (void)state;
    Scenario scenario = *app_scenario(app);
    const int slot = scenario_god_slot(&scenario, GOD_SKRUUIA);
    if (slot < 0) {
        scenario.pantheon[PANTHEON_SLOTS - 1] = GOD_SKRUUIA;
    } else {
        const God former = app_opened(app)->pantheon[slot];
        scenario.pantheon[slot] = scenario_god_slot(&scenario, former) < 0 ? former : GOD_NONE;
    }
    app_change(app, &scenario);
    app_say(app, "Skruuia is %s the pantheon.", slot < 0 ? "in" : "out of");
}

HANDLER(choose_upgrades, setting_edit(app, "upgrades"))
WHEN_ON_PAGE(on_odds, "odds")

static const Action ACTIONS[] = {
    {PRESS_ENTER, "as last", "Take this effect as the last cookie, or take it back", choose_last,
     on_odds},
    {'K', "Skruuia", "Put Skruuia in the pantheon, or take him out", toggle_skruuia, NULL},
    SEASON_ACTION,
    DRAGONFLIGHT_ACTION,
    {'g', "upgrades", "Choose the upgrades owned", choose_upgrades, NULL},
    PAGE_ACTIONS,
};

static const Page PAGES[] = {
    {"odds", "Odds", draw_odds, move, ask, report,
     "The chance of each effect from the next golden or wrath cookie, and in the long run."},
    {"chain", "Chain", draw_chain, move, ask, report,
     "The next cookie's effect (across) depends on the last one's (down)."},
    {"pairs", "Pairs", draw_chain, move, ask, report,
     "How often each effect is followed by each other, over many cookies."},
    {"phases", "Phases", draw_phases, move, ask, report,
     "How often each effect comes in each phase of the grandmapocalypse."},
    {"spawn", "Spawn time", draw_spawn, NULL, ask_spawn, report,
     "How long the next cookie takes to appear, and what speeds it up."},
};

static void start(App *app, void *state) {
    (void)app;
    CookiesPane *self = state;
    self->options.last = EFFECT_FRENZY;
    for (int page = 0; page < MAX_PAGES; page++) {
        self->pages.cursors[page].column = 1;
    }
    cursor_of(self, "odds")->column = COLUMN_LONG_RUN;
}

const View COOKIES_PANE = {.name = "Cookies",
                           .state_size = sizeof(CookiesPane),
                           .actions = ACTION_TABLE(ACTIONS),
                           .start = start,
                           .ask = pages_ask,
                           PAGED_VIEW(PAGES)};
