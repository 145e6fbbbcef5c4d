// Odds, Chain and Phases: the chance of each effect.
#include "ui/explorer/draw/heat_map.h"
#include "ui/explorer/panes/cookies/cookies_state.h"

// From these on, the Odds page has room for the Wait page beside it and the matrix below.
enum { WIDE = 130, TALL = 36, MATRIX_HEIGHT = 19, DIAGRAM_MOST_WIDTH = 60 };

typedef void CookieTable(Table *table, const Reply *reply);

static CookieTable *page_table(const CookiesPane *self) {
    return is_on_page(self, "odds")     ? cookie_odds_table
           : is_on_page(self, "phases") ? cookie_phases_table
           : self->shows_pairs          ? cookie_pairs_table
                                        : cookie_matrix_table;
}

static const Reply *golden_reply(App *app, const CookiesPane *self) {
    return app_ask(app, &GOLDEN_ANSWER, &self->golden);
}

static Table marked_table(App *app, const CookiesPane *self, CookieTable *fill) {
    return app_marked_table(app, &GOLDEN_ANSWER, &self->golden, fill);
}

static void draw_diagram_beside(const Reply *reply, const Table *matrix, Area *inside) {
    const CookieTrio trio = cookie_trio(reply);
    const int width = clamp_int(inside->width - 2 - heat_map_width(matrix), DIAGRAM_LEAST_WIDTH,
                                DIAGRAM_MOST_WIDTH);
    chain_diagram_draw(area_take_left(inside, width), &trio);
    area_take_left(inside, 2);
}

void odds_draw(App *app, void *state, Area area) {
    CookiesPane *self = state;
    const Reply *reply = golden_reply(app, self);
    if (area.height >= TALL) {
        Area below =
            draw_box(area_take_bottom(&area, MATRIX_HEIGHT), "The next cookie, by the last one");
        Table matrix = marked_table(app, self, cookie_matrix_table);
        draw_diagram_beside(reply, &matrix, &below);
        heat_map_draw(below, &matrix, NULL);
        table_free(&matrix);
    }
    if (area.width >= WIDE) {
        wait_draw(app, self, area_take_right(&area, max_int(66, area.width - 100)));
    }
    Area inside = cookies_box(app, area, cookie_mix_label(app_scenario(app)).text);
    Table table = marked_table(app, self, cookie_odds_table);
    draw_opening(&inside, odds_words(reply).text, inside.height > table.row_count + 2 ? 2 : 1);
    table_show(inside, &table, cursor_of(self, "odds"));
    draw_footnote(inside, "Base: before the no-repeat rule");
}

void chain_draw(App *app, void *state, Area area) {
    CookiesPane *self = state;
    const Reply *reply = golden_reply(app, self);
    const bool joint = self->shows_pairs;
    Cursor *cursor = page_cursor(self);
    Area inside = cookies_box(app, area,
                              joint ? "Pairs of cookies, in the long run"
                                    : "The next cookie, by the last one");
    draw_footnote(inside, "[ ] the same effect again");
    const Area reading = area_take_bottom(&inside, 1);
    draw_opening(
        &inside,
        joint ? "How often each effect (down) is followed by each (across). They sum to 100%."
              : repeat_words(reply).text,
        inside.height >= TALL - 6 ? 2 : 1);
    Table table = marked_table(app, self, page_table(self));
    if (!joint) {
        draw_diagram_beside(reply, &table, &inside);
    }
    heat_map_draw(inside, &table, cursor);
    area_print(
        reading, 0, 0, ROLE_TEXT,
        joint ? "%s and then %s: %s of all pairs" : "After %s, the next is %s: %s",
        table_cell(&table, cursor->row, 0)->text, table.columns[cursor->column].title,
        format_chance(table_cell(&table, cursor->row, cursor->column)->value, app_digits(app))
            .text);
    table_free(&table);
}

void phases_draw(App *app, void *state, Area area) {
    CookiesPane *self = state;
    Cursor *cursor = page_cursor(self);
    Area inside = cookies_box(app, area, "The long run in each phase");
    const Area reading = area_take_bottom(&inside, 1);
    Table table = marked_table(app, self, cookie_phases_table);
    draw_opening(&inside,
                 "Each phase turns another third of cookies wrath; Skruuia turns them all.", 1);
    heat_map_draw(inside, &table, cursor);
    area_print(
        reading, 0, 0, ROLE_TEXT, "%s while %s: %s", table_cell(&table, cursor->row, 0)->text,
        table.columns[cursor->column].title,
        format_chance(table_cell(&table, cursor->row, cursor->column)->value, app_digits(app))
            .text);
    table_free(&table);
}

void chances_move(App *app, void *state, Motion motion) {
    (void)app;
    const int last = is_on_page(state, "odds") ? ODDS_LONG_RUN : TABLE_MAX_COLUMNS;
    cursor_move_across(page_cursor(state), motion.dx, motion.dy, 1, last);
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

bool chances_ask(App *app, void *state, Question *question) {
    CookiesPane *self = state;
    int down = NO_ITEM;
    int across = NO_ITEM;
    effects_at_cursor(app, self, &down, &across);
    const int column = page_cursor(self)->column;
    Asked asked = {ASK_LONG_RUN, down, NO_ITEM};
    if (is_on_page(self, "chain")) {
        asked = (Asked){self->shows_pairs ? ASK_PAIR : ASK_NEXT, across, down};
    } else if (is_on_page(self, "odds") && column != ODDS_LONG_RUN) {
        asked = (Asked){ASK_NEXT, down, column == ODDS_AFTER ? self->golden.last : NO_ITEM};
    }
    *question = cookie_question(asked, is_on_page(self, "phases") ? column - 1 : CURRENT_PHASE);
    return true;
}

void chances_report(App *app, void *state, Sheet *sheet) {
    cookie_warning_note(sheet, app_scenario(app));
    page_table(state)(sheet_table(sheet, "%s", ""), golden_reply(app, state));
}

void choose_last(App *app, void *state) {
    CookiesPane *self = state;
    int down = NO_ITEM;
    int across = NO_ITEM;
    effects_at_cursor(app, self, &down, &across);
    self->golden.last = down == self->golden.last ? NO_ITEM : down;
}
