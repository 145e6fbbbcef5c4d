#include "ui/explorer/explain/explain_view.h"

#include <stdlib.h>

#include "model/bakery/settings.h"
#include "model/chance/pools.h"
#include "ui/explorer/draw/widgets.h"
#include "ui/explorer/explain/explain_state.h"
#include "ui/explorer/overlays/editors.h"

static void forget(void *state) {
    Explainer *self = state;
    inquiry_free(self->inquiry);
    free(self->settling.chain);
    sheet_free(&self->sheet);
    self->inquiry = NULL;
    self->settling.chain = NULL;
}

const Inquiry *explainer_inquiry(const App *app, Explainer *self) {
    if (!self->inquiry || self->revision != app_revision(app)) {
        forget(self);
        self->revision = app_revision(app);
        self->inquiry = inquiry_of(&self->question, app_scenario(app));
        self->many = (ManyRolls){.random = self->many.random, .last = self->question.asked.last};
    }
    return self->inquiry;
}

Area explainer_frame(App *app, Explainer *self, Area area) {
    const Inquiry *inquiry = explainer_inquiry(app, self);
    const double value = inquiry->explanation.value;
    char title[320];
    inquiry_title(inquiry, title, sizeof title);
    Area inside = draw_box(area, "%s", title);
    const Area line = area_take_top(&inside, 1);
    const int x = area_text(line, 0, 0, ROLE_GOLD, format_percent(value).text);
    area_print(line, x, 0, ROLE_DIM, "  =  %s  =  %s", format_chance(value, DIGITS_ONE_IN).text,
               format_chance(value, DIGITS_ALL).text);
    draw_divider(&inside, "%s", "");
    draw_footnote(inside, "← → another outcome");
    return inside;
}

static void add_changed_settings(Sheet *sheet, const Scenario *before, const Scenario *after) {
    Table *table = sheet_table(sheet, "%s", "");
    table_columns(table, "Changed|Before|After");
    const BitSet changed = settings_differing(before, after);
    for (int i = 0; i < SETTINGS.count; i++) {
        if (has_bit(changed, i)) {
            table_row(table);
            table_text(table, "%s", SETTINGS.rows[i].key);
            for (int side = 0; side < 2; side++) {
                Label value;
                field_show(&SETTINGS.rows[i], side ? after : before, value.text, sizeof value.text);
                table_text(table, "%s", value.text);
            }
        }
    }
}

static void add_difference(Table *table, const char *name, double before, double after) {
    const int trend = trend_of(after, before);
    table_row(table);
    table_text(table, "%s", name);
    table_chance(table, before);
    table_chance(table, after);
    const Label change =
        label_of("%s%s", trend > 0 ? "+" : "−", format_percent(fabs(after - before)).text);
    table_number(table, after - before, trend ? change.text : "same")->role = trend > 0 ? ROLE_GOOD
                                                                              : trend < 0
                                                                                  ? ROLE_BAD
                                                                                  : ROLE_DIM;
    table_number(table, before > 0 ? after / before : NAN,
                 trend && before > 0 ? label_of("× %s", format_number(after / before).text).text
                                     : "");
}

static void compare(const App *app, const Explainer *self, Sheet *sheet) {
    if (!settings_differing(app_baseline(app), app_scenario(app))) {
        sheet_note(sheet, "Nothing has changed yet. Try s, p, a or r, or any setting with a comma: "
                          "this page shows before and after.\n\nPress = to pin the scenario as the "
                          "\"before\" over several changes.");
        return;
    }
    Subject *before = allocate(1, sizeof *before);
    self->question.pose(&self->question, app_baseline(app), before);
    const Odds was = asked_odds(&before->rule, self->question.asked);
    free(before);
    const Inquiry *inquiry = self->inquiry;
    add_changed_settings(sheet, app_baseline(app), app_scenario(app));
    Table *table = sheet_table(sheet, "%s", "");
    table_columns(table, "Outcome|>Before|>After|>Difference|>Ratio");
    for (int outcome = NO_ITEM; outcome < inquiry->subject.rule.item_count; outcome++) {
        if (odds_of(&was, outcome) > 0 || odds_of(&inquiry->odds, outcome) > 0) {
            add_difference(table, outcome_name(&inquiry->subject.rule, outcome),
                           odds_of(&was, outcome), odds_of(&inquiry->odds, outcome));
            table_cell(table, table->row_count - 1, 0)->role =
                outcome == inquiry->asked.outcome ? ROLE_GOLD : ROLE_TEXT;
        }
    }
}

static void report(App *app, void *state, Sheet *sheet) {
    Explainer *self = state;
    const Inquiry *inquiry = explainer_inquiry(app, self);
    if (is_on_page(self, PAGE_RULE)) {
        explain_seeds(sheet, inquiry);
        explain_steps(sheet, inquiry);
    } else if (is_on_page(self, PAGE_POOLS)) {
        explain_sizes(sheet, inquiry);
        explain_pools(sheet, inquiry, POOLS_MAX);
    } else if (is_on_page(self, PAGE_TWISTS)) {
        explain_twists(sheet, inquiry);
    } else {
        compare(app, self, sheet);
    }
    if (sheet->count == 0) {
        sheet_note(sheet, "Nothing special happens here: one pass, no replaced pool, no last pick "
                          "to remove. The Pools page is the whole story.");
    }
}

static void draw_text(App *app, void *state, Area area) {
    Explainer *self = state;
    const Area inside = explainer_frame(app, self, area);
    if (self->sheet.count == 0 || self->sheet_page != self->pages.current) {
        sheet_free(&self->sheet);
        report(app, self, &self->sheet);
        self->sheet_page = self->pages.current;
    }
    sheet_draw(inside, &self->sheet, &self->tops[self->pages.current]);
}

static void step_outcome(App *app, Explainer *self, int direction) {
    const Inquiry *inquiry = explainer_inquiry(app, self);
    const int count = inquiry->subject.rule.item_count - OUTCOME_ANY;
    int outcome = inquiry->asked.outcome;
    for (int tries = 0; tries < count; tries++) {
        outcome = wrap_int(outcome - OUTCOME_ANY + direction, count) + OUTCOME_ANY;
        if (odds_of(&inquiry->odds, outcome == OUTCOME_ANY ? NO_ITEM : outcome) > 0) {
            break;
        }
    }
    self->question.asked.outcome = outcome;
    forget(self);
}

static void move(App *app, void *state, Motion motion) {
    Explainer *self = state;
    int *top = &self->tops[self->pages.current];
    *top = clamp_int(*top + motion.dy, 0, MOTION_FAR);
    if (motion.dx) {
        step_outcome(app, self, motion.dx);
    }
}

HANDLER(close_explain, app_close(app, state))
WHEN_ON_PAGE(on_roll, PAGE_ROLL)
WHEN_ON_PAGE(on_many, PAGE_MANY)
WHEN_ON_PAGE(on_settle, PAGE_SETTLE)

static const Action ACTIONS[] = {
    {' ', "next draw", "Roll: make the next draw", roll_step, on_roll},
    {'n', "new roll", "Roll: start another", roll_again, on_roll},
    {' ', "run or pause", "Many rolls: run or pause", many_run, on_many},
    {'n', "start again", "Many rolls: start again", many_reset, on_many},
    {' ', "one more roll", "Long run: go one roll further", settle_step, on_settle},
    {'n', "other start", "Long run: start from another last pick", settle_next_start, on_settle},
    {'v', "next page", "Next page", pages_next, NULL},
    {'V', NULL, "Previous page", pages_previous, NULL},
    {'e', NULL, "Close Explain", close_explain, NULL},
};

static const Page PAGES[PAGE_COUNT] = {
    {"rule", "Rule", draw_text, move, NULL, report},
    {"pools", "Pools", draw_text, move, NULL, report},
    {"cases", "Cases", draw_text, move, NULL, report},
    {"roll", "Roll it", roll_draw, move, NULL, roll_report},
    {"many", "Many rolls", many_draw, move, NULL, many_report},
    {"settle", "Long run", settle_draw, move, NULL, settle_report},
    {"compare", "Compare", draw_text, move, NULL, report},
};

const View EXPLAIN_VIEW = {.name = "Explain",
                           .state_size = sizeof(Explainer),
                           .actions = ACTION_TABLE(ACTIONS),
                           .covers_pane = true,
                           .stop = forget,
                           PAGED_VIEW};

void explain_open(App *app, const Question *question) {
    Explainer *self = app_push(app, &EXPLAIN_VIEW);
    self->pages = PAGES_OF(PAGES);
    self->question = *question;
    self->settling.start = question->asked.last;
    self->many.random = quick_random((uint64_t)app_now(app), 0);
}
