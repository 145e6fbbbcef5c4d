#include "ui/explorer/explain/explain_view.h"

#include <string.h>

#include "model/bakery/settings.h"
#include "model/chance/pools.h"
#include "ui/explorer/draw/widgets.h"
#include "ui/explorer/explain/explain_state.h"

enum { POOLS_ON_SCREEN = 1000 }; // an export has them all
enum { LEAST_PICTURE = 7, SPARE_PICTURE = 12 };

static bool is_pool(const Explainer *self) {
    return self->now.subject.kind == SUBJECT_POOL;
}

static bool explainer_is_on(const Explainer *self, const char *key) {
    return strcmp(self->shown[self->pages.current].key, key) == 0;
}

static bool has_something_on(App *app, const Explainer *self, const char *key) {
    const Rule *rule = &self->now.subject.rule;
    const bool is_fixed = !is_pool(self) || rule->step_count == 0;
    return strcmp(key, "compare") == 0  ? settings_differ(app_baseline(app), app_scenario(app))
           : strcmp(key, "cases") == 0  ? !is_fixed && question_has_twists(rule, self->now.asked)
           : strcmp(key, "settle") == 0 ? rule_has_memory(rule)
                                        : strcmp(key, "why") == 0 || !is_fixed;
}

// A page with nothing to show has no tab.
static void choose_pages(App *app, Explainer *self) {
    const char *current = self->shown[self->pages.current].key;
    int count = 0;
    self->pages.current = 0;
    for (const Page *page = self->all.rows; page < self->all.rows + self->all.names.count; page++) {
        if (has_something_on(app, self, page->key)) {
            if (page->key == current) {
                self->pages.current = count;
            }
            self->shown[count] = *page;
            count++;
        }
    }
    self->pages.table = (PageTable){self->shown, VOCABULARY(self->shown)};
    self->pages.table.names.count = count;
}

static void follow_changes(App *app, Explainer *self) {
    if (self->revision != app_revision(app)) {
        self->revision = app_revision(app);
        pose_question(&self->question, app_scenario(app), PART_NONE, &self->now);
        pose_question(&self->question, app_baseline(app), PART_NONE, &self->before);
        self->many = (ManyRolls){.random = self->many.random, .last = self->question.asked.last};
        self->one.is_found = false;
        choose_pages(app, self);
    }
}

static const Reply *inquiry_reply(App *app, Explainer *self) {
    follow_changes(app, self);
    const bool draws_chain = explainer_is_on(self, "why") || explainer_is_on(self, "settle");
    self->now.part = !is_pool(self)                                            ? PART_NONE
                     : explainer_is_on(self, "cases")                          ? PART_CASES
                     : draws_chain && rule_has_memory(&self->now.subject.rule) ? PART_CHAIN
                                                                               : PART_NONE;
    return app_reply(app, explain_request(&self->now));
}

const Inquiry *explainer_inquiry(App *app, Explainer *self) {
    return reply_result(inquiry_reply(app, self));
}

static void draw_chance(Area line, double value) {
    const int x = area_text(line, 0, 0, ROLE_GOLD, format_percent(value, CLOSELY).text);
    area_print(line, x, 0, ROLE_DIM, "  =  %s  =  %s", format_chance(value, DIGITS_ONE_IN).text,
               format_chance(value, DIGITS_ALL).text);
}

const Inquiry *explainer_frame(App *app, Explainer *self, Area *area) {
    const Reply *reply = inquiry_reply(app, self);
    char title[320];
    TEXT_SET(title, "%s", self->now.subject.title);
    if (reply_result(reply) && is_pool(self)) {
        inquiry_title(reply->result, title, sizeof title);
    }
    *area = draw_box(*area, "%s", title);
    const Area line = area_take_top(area, 1);
    const Inquiry *inquiry = reply_await(reply, line, "Working");
    const Figure *figure = inquiry ? &inquiry->subject.figure : NULL;
    if (inquiry && is_pool(self) && inquiry->subject.seed[0]) {
        area_print(line, area_text(line, 0, 0, ROLE_GOLD, inquiry_certainty(inquiry).text), 0,
                   ROLE_DIM, "  On an unknown seed: %s",
                   format_chance(inquiry->explanation.value, app_digits(app)).text);
        draw_footnote(*area, "← → another outcome");
    } else if (inquiry && is_pool(self)) {
        draw_chance(line, inquiry->explanation.value);
        draw_footnote(*area, "← → another outcome");
    } else if (figure && figure->unit == UNIT_CHANCE) {
        draw_chance(line, figure->value);
    } else if (figure) {
        area_text(line, 0, 0, ROLE_GOLD, unit_label(figure->unit, figure->value).text);
    }
    draw_divider(area, "%s", "");
    return inquiry;
}

void explainer_fill(Area *area, int needed, const Inquiry *inquiry) {
    if (inquiry && area->height - needed > SPARE_PICTURE) {
        Area spare = area_take_bottom(area, area->height - needed);
        draw_divider(&spare, "%s", "");
        explain_draw(spare, inquiry);
    }
}

static void show_filled(Explainer *self, const Inquiry *inquiry, Sheet *sheet, Area area) {
    explainer_fill(&area, sheet_height(sheet, area), inquiry);
    sheet_show(area, sheet, &page_cursor(self)->top);
}

void explainer_draw_report(App *app, void *state, Area area) {
    Sheet sheet = {0};
    const Inquiry *inquiry = explainer_frame(app, state, &area);
    pages_report(app, state, &sheet);
    show_filled(state, inquiry, &sheet, area);
}

static void report(App *app, void *state, Sheet *sheet) {
    const Inquiry *inquiry = explainer_inquiry(app, state);
    if (!inquiry) {
        return;
    }
    if (!is_pool(state)) {
        figure_report(sheet, &inquiry->subject);
    } else if (explainer_is_on(state, "why")) {
        explain_seeds(sheet, inquiry);
        explain_steps(sheet, inquiry);
    } else if (explainer_is_on(state, "pools")) {
        explain_sizes(sheet, inquiry);
        explain_pools(sheet, inquiry, POOLS_MAX);
    } else {
        sheet_borrow(sheet, &inquiry->cases);
    }
}

static void draw_pools(App *app, void *state, Area area) {
    Sheet sheet = {0};
    const Inquiry *inquiry = explainer_frame(app, state, &area);
    if (inquiry) {
        explain_sizes(&sheet, inquiry);
        explain_pools(&sheet, inquiry, POOLS_ON_SCREEN);
        show_filled(state, inquiry, &sheet, area);
    }
}

// The words come first, and scroll if they would crowd the picture out. A product's table has
// bars of its own, so it gives up no room.
static void draw_why(App *app, void *state, Area area) {
    Explainer *self = state;
    const Inquiry *inquiry = explainer_frame(app, self, &area);
    if (!inquiry) {
        return;
    }
    Sheet sheet = {0};
    const bool is_brief =
        is_pool(self) && !self->is_unfolded && inquiry->subject.rule.step_count > 0;
    if (is_brief) {
        explain_gist(&sheet, inquiry);
    } else {
        report(app, self, &sheet);
    }
    if ((is_brief || inquiry->subject.kind == SUBJECT_WAIT) && area.height >= 2 * LEAST_PICTURE) {
        Area picture = area_take_bottom(
            &area, max_int(LEAST_PICTURE, area.height - sheet_height(&sheet, area)));
        area_take_top(&picture, picture.height > 2 * LEAST_PICTURE);
        explain_draw(picture, inquiry);
    }
    show_filled(self, inquiry, &sheet, area);
}

static void draw(App *app, void *state, Area area) {
    follow_changes(app, state);
    pages_draw(app, state, area);
}

static void turn_page(App *app, void *state) {
    follow_changes(app, state);
    pages_next(app, state);
}

static void turn_page_back(App *app, void *state) {
    follow_changes(app, state);
    pages_previous(app, state);
}

static void step_outcome(App *app, Explainer *self, int direction) {
    const Inquiry *inquiry = explainer_inquiry(app, self);
    if (!inquiry) {
        return;
    }
    const int count = inquiry->subject.rule.item_count - OUTCOME_ANY;
    int outcome = inquiry->asked.outcome;
    for (int tries = 0; tries < count; tries++) {
        outcome = wrap_int(outcome - OUTCOME_ANY + direction, count) + OUTCOME_ANY;
        if (odds_of(&inquiry->odds, outcome == OUTCOME_ANY ? NO_ITEM : outcome) > 0) {
            break;
        }
    }
    self->question.asked.outcome = outcome;
    self->revision = 0;
}

static void move(App *app, void *state, Motion motion) {
    Explainer *self = state;
    int *top = explainer_is_on(self, "roll") ? &page_cursor(self)->row : &page_cursor(self)->top;
    *top = clamp_int(*top + motion.dy, 0, MOTION_FAR);
    if (motion.dx && is_pool(self)) {
        step_outcome(app, self, motion.dx);
    }
}

HANDLER(close_explain, app_close(app, state))
HANDLER(unfold, ((Explainer *)state)->is_unfolded ^= true)

static bool is_folded(const void *state) {
    return explainer_is_on(state, "why") && is_pool(state) &&
           !((const Explainer *)state)->is_unfolded;
}

static bool is_unfolded(const void *state) {
    return explainer_is_on(state, "why") && ((const Explainer *)state)->is_unfolded;
}

static bool on_roll(const void *state) {
    return explainer_is_on(state, "roll");
}

static bool on_many(const void *state) {
    return explainer_is_on(state, "many");
}

static bool on_settle(const void *state) {
    return explainer_is_on(state, "settle");
}

static bool has_pages(const void *state) {
    return ((const Pages *)state)->table.names.count > 1;
}

static const Action ACTIONS[] = {
    {' ', "every step", "Why: unfold the whole rule", unfold, is_folded},
    {' ', "picture", "Why: fold it up again", unfold, is_unfolded},
    {' ', "draw by draw", "Roll: replay it, a draw at a time", roll_step, on_roll},
    {'z', "new roll", "Roll: start another", roll_again, on_roll},
    {' ', "run or pause", "Many rolls: run or pause", many_run, on_many},
    {'z', "start again", "Many rolls: start again", many_reset, on_many},
    {' ', "one more roll", "Long run: go one roll further", settle_step, on_settle},
    {'z', "other start", "Long run: start from another last pick", settle_next_start, on_settle},
    {'v', "next page", "Next page", turn_page, has_pages},
    {'V', NULL, "Previous page", turn_page_back, has_pages},
    {'e', NULL, "Close Explain", close_explain, NULL},
};

static const Page PAGES[] = {
    {.key = "why",
     .name = "Why",
     .question = "How does this number come about?",
     .draw = draw_why,
     .move = move,
     .report = report,
     .about = "The steps that matter to this number, and a picture of how they make it. Change the "
              "soil, "
              "phase, auras or rules, and a Compare page appears."},
    {.key = "pools",
     .name = "Pools",
     .question = "Which pools can form?",
     .draw = draw_pools,
     .move = move,
     .report = report,
     .about = "Every pool that the rule can build. How often it forms, times the chance to be "
              "picked from "
              "it, is its share of the number."},
    {.key = "cases",
     .name = "Cases",
     .question = "Where does the rule split?",
     .draw = explainer_draw_report,
     .move = move,
     .report = report,
     .about =
         "The number split where the rule splits: by pass, by the last pick, or by a step that "
         "happens or not."},
    {.key = "roll",
     .name = "Roll it",
     .question = "How does one roll go?",
     .draw = roll_draw,
     .move = move,
     .report = roll_report,
     .about = "One roll, a draw at a time. A step happens if its draw is below its chance."},
    {.key = "many",
     .name = "Many rolls",
     .question = "Do many rolls agree with it?",
     .draw = many_draw,
     .move = move,
     .report = many_report,
     .about = "The rule rolled again and again. Each bar settles on the mark of its exact chance."},
    {.key = "settle",
     .name = "Long run",
     .question = "Is the start forgotten?",
     .draw = explainer_draw_report,
     .move = move,
     .report = settle_report,
     .about =
         "The exact odds some rolls after a given start. They forget the start, and reach the long "
         "run."},
    {.key = "compare",
     .name = "Compare",
     .question = "What did the last change do to it?",
     .draw = explainer_draw_report,
     .move = move,
     .report = compare_report,
     .about = "The number before and after your last change, or since = pinned the scenario."},
};

static void start(App *app, void *state) {
    Explainer *self = state;
    self->all = self->pages.table;
    self->shown[0] = PAGES[0];
    self->many.random = quick_random((uint64_t)app_now(app), 0);
}

const View EXPLAIN_VIEW = {.name = "Explain",
                           .state_size = sizeof(Explainer),
                           .actions = ACTION_TABLE(ACTIONS),
                           .covers_pane = true,
                           .start = start,
                           PAGES_OF(PAGES),
                           .draw = draw,
                           .move = pages_move,
                           .report = pages_report};

void explain_open(App *app, const Question *question) {
    Explainer *self = app_push(app, &EXPLAIN_VIEW);
    self->question = *question;
    self->settling.start = question->asked.last;
    self->settling.rolls = 1;
    follow_changes(app, self);
}
