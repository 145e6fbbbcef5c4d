// Worth, Bank and Links: the three tables of golden worth. A large window shows them together.
#include "ui/explorer/panes/cookies/cookies_state.h"

enum { NAMES_WIDTH = 100, TALL = 34, WORTH_HEIGHT = 21, LAST_COLUMN = 3 };

typedef struct {
    const char *page;
    const char *title;
    Sentence (*words)(const Reply *reply);
    void (*fill)(Table *table, const Reply *reply);
} WorthPart;

static const WorthPart EFFECTS_PART = {"worth", "What each effect is worth", worth_words,
                                       worth_table};
static const WorthPart BANK_PART = {"bank", "The bank to hold", bank_words, bank_table};
static const WorthPart LINKS_PART = {"links", "A cookie chain, link by link", links_words,
                                     links_table};

static const Reply *worth_reply(App *app, const CookiesPane *self) {
    return app_ask(app, &GOLDEN_WORTH_ANSWER, &self->worth);
}

static void draw_part(App *app, CookiesPane *self, const WorthPart *part, Area area) {
    const bool is_page = is_on_page(self, part->page);
    const Reply *reply = worth_reply(app, self);
    Area inside = is_page ? cookies_box(app, area, part->title) : draw_box(area, "%s", part->title);
    if (!reply_await(reply, inside, "")) {
        return;
    }
    if (is_page) {
        draw_footnote(inside, "%s", production_words(app_scenario(app)).text);
    }
    draw_opening(&inside, part->words(reply).text, 2);
    const bool is_brief = part == &EFFECTS_PART && inside.width < NAMES_WIDTH;
    Table table = app_marked_table(app, &GOLDEN_WORTH_ANSWER, &self->worth,
                                   is_brief ? worth_table_in_brief : part->fill);
    const Area below = area_part(inside, 0, table_height(&table) + 1, inside.width, inside.height);
    table_show(inside, &table, is_page ? page_cursor(self) : NULL);
    if (part == &BANK_PART && is_page) {
        draw_paragraph(below, ROLE_DIM, "%s", BANK_RULES);
    }
}

void worth_draw(App *app, void *state, Area area) {
    if (area.height >= TALL) {
        draw_part(app, state, &BANK_PART, area_take_bottom(&area, area.height - WORTH_HEIGHT));
    }
    draw_part(app, state, &EFFECTS_PART, area);
}

void bank_draw(App *app, void *state, Area area) {
    if (area.height >= TALL) {
        draw_part(app, state, &LINKS_PART, area_take_bottom(&area, area.height / 2));
    }
    draw_part(app, state, &BANK_PART, area);
}

void links_draw(App *app, void *state, Area area) {
    if (area.height >= TALL) {
        draw_part(app, state, &BANK_PART, area_take_bottom(&area, area.height / 2 - 4));
    }
    draw_part(app, state, &LINKS_PART, area);
}

void worth_move(App *app, void *state, Motion motion) {
    (void)app;
    cursor_move_across(page_cursor(state), motion.dx, motion.dy, 1,
                       is_on_page(state, "bank") ? 1 : LAST_COLUMN);
}

bool worth_ask(App *app, void *state, Question *question) {
    const Reply *reply = worth_reply(app, state);
    const Cursor *cursor = page_cursor(state);
    if (!reply_result(reply)) {
        return false;
    }
    *question = worth_question(
        is_on_page(state, "worth")  ? worth_figure_at(cursor->row, cursor->column)
        : is_on_page(state, "bank") ? bank_figure_at(app_scenario(app), cursor->row)
                                    : links_figure_at(reply, cursor->row, cursor->column));
    return true;
}

void worth_report(App *app, void *state, Sheet *sheet) {
    const WorthPart *part = is_on_page(state, "worth")  ? &EFFECTS_PART
                            : is_on_page(state, "bank") ? &BANK_PART
                                                        : &LINKS_PART;
    const Reply *reply = worth_reply(app, state);
    if (reply_result(reply)) {
        cookie_warning_note(sheet, app_scenario(app));
        sheet_note(sheet, "%s", part->words(reply).text);
        part->fill(sheet_table(sheet, "%s", ""), reply);
        production_note(sheet, app_scenario(app));
    }
}
