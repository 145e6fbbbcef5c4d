#include "ui/explorer/explain/explain_view.h"

#include "model/chance/pools.h"
#include "ui/answers/picture/charts.h"
#include "ui/explorer/draw/widgets.h"
#include "ui/explorer/explain/explain_state.h"

enum { POOLS_ON_SCREEN = 1000 }; // an export has them all

static bool is_pool(const Explainer *self) {
    return self->now.subject.kind == SUBJECT_POOL;
}

static const Reply *inquiry_reply(App *app, Explainer *self) {
    if (self->revision != app_revision(app)) {
        self->revision = app_revision(app);
        pose_question(&self->question, app_scenario(app), PART_NONE, &self->now);
        pose_question(&self->question, app_baseline(app), PART_NONE, &self->before);
        self->many = (ManyRolls){.random = self->many.random, .last = self->question.asked.last};
    }
    self->now.part = !is_pool(self)               ? PART_NONE
                     : is_on_page(self, "cases")  ? PART_CASES
                     : is_on_page(self, "settle") ? PART_CHAIN
                                                  : PART_NONE;
    return app_reply(app, explain_request(&self->now));
}

const Inquiry *explainer_inquiry(App *app, Explainer *self) {
    return reply_result(inquiry_reply(app, self));
}

static void draw_chance(Area line, double value) {
    const int x = area_text(line, 0, 0, ROLE_GOLD, format_percent(value).text);
    area_print(line, x, 0, ROLE_DIM, "  =  %s  =  %s", format_chance(value, DIGITS_ONE_IN).text,
               format_chance(value, DIGITS_ALL).text);
}

const Inquiry *explainer_frame(App *app, Explainer *self, Area *area) {
    const Reply *reply = inquiry_reply(app, self);
    const Figure *figure = &self->now.subject.figure;
    char title[320];
    TEXT_SET(title, "%s", self->now.subject.title);
    if (reply_result(reply) && is_pool(self)) {
        inquiry_title(reply->result, title, sizeof title);
    }
    *area = draw_box(*area, "%s", title);
    const Area line = area_take_top(area, 1);
    const Inquiry *inquiry = reply_await(reply, line, "Working");
    if (inquiry && is_pool(self)) {
        draw_chance(line, inquiry->explanation.value);
        draw_footnote(*area, "← → another outcome");
    } else if (inquiry && figure->unit == UNIT_CHANCE) {
        draw_chance(line, figure->value);
    } else if (inquiry) {
        area_text(line, 0, 0, ROLE_GOLD, unit_label(figure->unit, figure->value).text);
    }
    draw_divider(area, "%s", "");
    return inquiry;
}

void explainer_draw_report(App *app, void *state, Area area) {
    Sheet sheet = {0};
    explainer_frame(app, state, &area);
    pages_report(app, state, &sheet);
    sheet_show(area, &sheet, &page_cursor(state)->top);
}

static void report(App *app, void *state, Sheet *sheet) {
    const Inquiry *inquiry = explainer_inquiry(app, state);
    if (!inquiry) {
        return;
    }
    if (!is_pool(state)) {
        figure_report(sheet, &inquiry->subject);
    } else if (is_on_page(state, "rule")) {
        explain_seeds(sheet, inquiry);
        explain_steps(sheet, inquiry);
    } else if (is_on_page(state, "pools")) {
        explain_sizes(sheet, inquiry);
        explain_pools(sheet, inquiry, POOLS_MAX);
    } else if (inquiry->cases.count > 0) {
        sheet_borrow(sheet, &inquiry->cases);
    } else {
        sheet_note(sheet, "Nothing special happens here: one pass, no replaced pool, no last pick "
                          "to remove. The Pools page is the whole story.");
    }
}

static void draw_pools(App *app, void *state, Area area) {
    Sheet sheet = {0};
    const Inquiry *inquiry = explainer_frame(app, state, &area);
    if (inquiry) {
        explain_sizes(&sheet, inquiry);
        explain_pools(&sheet, inquiry, POOLS_ON_SCREEN);
        sheet_show(area, &sheet, &page_cursor(state)->top);
    }
}

// A wait's curve takes the room that the steps leave, and five lines at least.
static void draw_figure(App *app, void *state, Area area) {
    const Inquiry *inquiry = explainer_frame(app, state, &area);
    Sheet sheet = {0};
    report(app, state, &sheet);
    if (inquiry && inquiry->subject.kind == SUBJECT_WAIT && area.height >= 14) {
        const Figure *figure = &inquiry->subject.figure;
        const Label middle = unit_label(figure->unit, figure->span / 2);
        const Label end = unit_label(figure->unit, figure->span);
        Area curve = area_take_bottom(&area, max_int(5, area.height - sheet_height(&sheet, area)));
        draw_divider(&curve, "The chance that the wait is over");
        draw_curve(curve, &(Curve){figure->over_by,
                                   FIGURE_CURVE_POINTS,
                                   1,
                                   "100%",
                                   {"now", middle.text, end.text},
                                   ROLE_ACCENT});
    }
    sheet_show(area, &sheet, &page_cursor(state)->top);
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
    int *top = is_pool(self) && is_on_page(self, "roll") ? &page_cursor(self)->row
                                                         : &page_cursor(self)->top;
    *top = clamp_int(*top + motion.dy, 0, MOTION_FAR);
    if (motion.dx && is_pool(self)) {
        step_outcome(app, self, motion.dx);
    }
}

HANDLER(close_explain, app_close(app, state))
WHEN_ON_PAGE(on_roll, "roll")
WHEN_ON_PAGE(on_many, "many")
WHEN_ON_PAGE(on_settle, "settle")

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

static const Page PAGES[] = {
    {"rule", "Rule", explainer_draw_report, move, NULL, report,
     "The steps by which the game builds a pool, and then picks from it."},
    {"pools", "Pools", draw_pools, move, NULL, report,
     "Every pool that can form, and what each adds to the chance."},
    {"cases", "Cases", explainer_draw_report, move, NULL, report,
     "What is special about this rule, and what difference it makes."},
    {"roll", "Roll it", roll_draw, move, NULL, roll_report, "One roll, a draw at a time."},
    {"many", "Many rolls", many_draw, move, NULL, many_report,
     "Many rolls, settling on the exact chances."},
    {"settle", "Long run", explainer_draw_report, move, NULL, settle_report,
     "How the odds forget the first pick, a roll at a time."},
    {"compare", "Compare", explainer_draw_report, move, NULL, compare_report,
     "The figure before and after your last change, or since you pinned the scenario."},
};

const View EXPLAIN_VIEW = {.name = "Explain",
                           .state_size = sizeof(Explainer),
                           .actions = ACTION_TABLE(ACTIONS),
                           .covers_pane = true,
                           PAGED_VIEW(PAGES)};

static const Action FIGURE_ACTIONS[] = {
    {'v', "next page", "Next page", pages_next, NULL},
    {'V', NULL, "Previous page", pages_previous, NULL},
    {'e', NULL, "Close Explain", close_explain, NULL},
};

static const Page FIGURE_PAGES[] = {
    {"steps", "Steps", draw_figure, move, NULL, report, "The figure, built up one step at a time."},
    {"compare", "Compare", explainer_draw_report, move, NULL, compare_report,
     "The figure before and after your last change, or since you pinned the scenario."},
};

void explain_open(App *app, const Question *question) {
    static const View figure_view = {.name = "Explain",
                                     .state_size = sizeof(Explainer),
                                     .actions = ACTION_TABLE(FIGURE_ACTIONS),
                                     .covers_pane = true,
                                     PAGED_VIEW(FIGURE_PAGES)};
    Posed posed;
    pose_question(question, app_scenario(app), PART_NONE, &posed);
    Explainer *self =
        app_push(app, posed.subject.kind == SUBJECT_POOL ? &EXPLAIN_VIEW : &figure_view);
    self->now = posed;
    self->question = *question;
    self->settling.start = question->asked.last;
    self->many.random = quick_random((uint64_t)app_now(app), 0);
}
