// Golden and wrath cookies: what the next one does, and when it comes.
#include "ui/answers/cookies/cookie_tables.h"
#include "ui/answers/picture/charts.h"
#include "ui/explorer/app/pages.h"
#include "ui/explorer/draw/heat_map.h"
#include "ui/explorer/draw/widgets.h"
#include "ui/explorer/overlays/editors.h"
#include "ui/explorer/panes/panes.h"

enum { PAGE_ODDS, PAGE_CHAIN, PAGE_PAIRS, PAGE_PHASES, PAGE_SPAWN };
enum { COLUMN_BASE = 1, COLUMN_AFTER, COLUMN_LONG_RUN };

typedef struct {
    Pages pages;
    int last;
    Cursor cursors[PAGE_SPAWN];
} CookiesPane;

static void fill_table(Table *table, const CookiesPane *self, int page, const Scenario *scenario) {
    if (page == PAGE_ODDS) {
        cookie_odds_table(table, scenario, self->last);
    } else if (page == PAGE_PHASES) {
        cookie_phases_table(table, scenario);
    } else if (page == PAGE_SPAWN) {
        spawn_times_table(table, scenario);
    } else {
        cookie_matrix_table(table, scenario, page == PAGE_PAIRS);
    }
}

static Table marked_table(const App *app, const CookiesPane *self, int page) {
    Table table = {0};
    Table before = {0};
    fill_table(&table, self, page, app_scenario(app));
    fill_table(&before, self, page, app_baseline(app));
    table_mark_changes(&table, &before);
    return table;
}

static void draw_spawn_curve(const Scenario *scenario, Area area) {
    const SpawnWindow window = spawn_window(scenario);
    const SpawnTimes times = spawn_times(&window);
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
    draw_spawn_curve(scenario, inside);
    draw_divider(&figures, "%s", "");
    Table table = marked_table(app, state, PAGE_SPAWN);
    table_show(area_take_left(&figures, 26), &table, NULL);
    spawn_modifiers_table(&table, scenario);
    table_show(figures, &table, NULL);
}

static void draw_matrix(App *app, CookiesPane *self, int page, Area area, Cursor *cursor) {
    const bool joint = page == PAGE_PAIRS;
    Area inside = draw_box(area, joint ? "Pairs of cookies, in the long run"
                                       : "The next cookie, by the last one");
    const Area reading = area_take_bottom(&inside, cursor ? 1 : 0);
    Table table = marked_table(app, self, page);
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
    CookiesPane *self = state;
    draw_matrix(app, self, self->pages.current, area, &self->cursors[self->pages.current]);
}

static void draw_odds(App *app, void *state, Area area) {
    CookiesPane *self = state;
    if (area.height >= 36) {
        draw_matrix(app, self, PAGE_CHAIN, area_take_bottom(&area, 19), NULL);
    }
    if (area.width >= 130) {
        draw_spawn(app, self, area_take_right(&area, max_int(56, area.width - 100)));
    }
    const Area inside = draw_box(area, "%s", cookie_mix_label(app_scenario(app)).text);
    Table table = marked_table(app, self, PAGE_ODDS);
    table_show(inside, &table, &self->cursors[PAGE_ODDS]);
    draw_footnote(inside, "Base: before the no-repeat rule");
}

static void draw_phases(App *app, void *state, Area area) {
    CookiesPane *self = state;
    Table table = marked_table(app, self, PAGE_PHASES);
    heat_map_draw(draw_box(area, "The long run in each phase"), &table,
                  &self->cursors[PAGE_PHASES]);
    table_free(&table);
}

static void move(App *app, void *state, Motion motion) {
    (void)app;
    CookiesPane *self = state;
    const int last = is_on_page(self, PAGE_ODDS) ? COLUMN_LONG_RUN : TABLE_MAX_COLUMNS;
    cursor_move_across(&self->cursors[self->pages.current], motion.dx, motion.dy, 1, last);
}

// The effects that the cursor's row and column are about; NO_ITEM for what is not an effect.
static void effects_at_cursor(const App *app, CookiesPane *self, int *down, int *across) {
    Table table = {0};
    Cursor *cursor = &self->cursors[self->pages.current];
    fill_table(&table, self, self->pages.current, app_scenario(app));
    cursor->row = min_int(cursor->row, table.row_count - 1);
    cursor->column = min_int(cursor->column, table.column_count - 1);
    *down = cookie_effect_named(table_cell(&table, cursor->row, 0)->text);
    *across = cookie_effect_named(table.columns[cursor->column].title);
    table_free(&table);
}

static bool ask(App *app, void *state, Question *question) {
    CookiesPane *self = state;
    int down = NO_ITEM;
    int across = NO_ITEM;
    effects_at_cursor(app, self, &down, &across);
    const int column = self->cursors[self->pages.current].column;
    Asked asked = {ASK_LONG_RUN, down, NO_ITEM};
    if (is_on_page(self, PAGE_CHAIN) || is_on_page(self, PAGE_PAIRS)) {
        asked = (Asked){is_on_page(self, PAGE_PAIRS) ? ASK_PAIR : ASK_NEXT, across, down};
    } else if (is_on_page(self, PAGE_ODDS) && column != COLUMN_LONG_RUN) {
        asked = (Asked){ASK_NEXT, down, column == COLUMN_AFTER ? self->last : NO_ITEM};
    }
    *question = cookie_question(asked, is_on_page(self, PAGE_PHASES) ? column - 1 : CURRENT_PHASE);
    return true;
}

static void report(App *app, void *state, Sheet *sheet) {
    const CookiesPane *self = state;
    if (is_on_page(self, PAGE_SPAWN)) {
        spawn_report(sheet, app_scenario(app));
    } else {
        fill_table(sheet_table(sheet, "%s", ""), self, self->pages.current, app_scenario(app));
    }
}

static void choose_last(App *app, void *state) {
    CookiesPane *self = state;
    int down = NO_ITEM;
    int across = NO_ITEM;
    effects_at_cursor(app, self, &down, &across);
    self->last = down == self->last ? NO_ITEM : down;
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
WHEN_ON_PAGE(on_odds, PAGE_ODDS)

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
    {"odds", "Odds", draw_odds, move, ask, report},
    {"chain", "Chain", draw_chain, move, ask, report},
    {"pairs", "Pairs", draw_chain, move, ask, report},
    {"phases", "Phases", draw_phases, move, ask, report},
    {"spawn", "Spawn time", draw_spawn, NULL, NULL, report},
};

static void start(App *app, void *state) {
    (void)app;
    CookiesPane *self = state;
    self->pages = PAGES_OF(PAGES);
    self->last = EFFECT_FRENZY;
    for (int page = 0; page < COUNT_OF(self->cursors); page++) {
        self->cursors[page].column = page == PAGE_ODDS ? COLUMN_LONG_RUN : 1;
    }
}

const View COOKIES_PANE = {.name = "Cookies",
                           .state_size = sizeof(CookiesPane),
                           .actions = ACTION_TABLE(ACTIONS),
                           .start = start,
                           .ask = pages_ask,
                           PAGED_VIEW};
