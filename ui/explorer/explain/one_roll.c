// One roll, a draw at a time.
#include <stdlib.h>

#include "model/chance/game_random.h"
#include "model/chance/roll.h"
#include "ui/explorer/draw/widgets.h"
#include "ui/explorer/explain/explain_state.h"

// A forecast's first roll is the real one, and its second has the nearby seed.
static Label seed_of(const Explainer *self) {
    const Subject *subject = &self->now.subject;
    if (subject->seed[0] && self->one.number < 2) {
        return label_of("%s", self->one.number == 0 ? subject->seed : subject->nearby_seed);
    }
    return label_of("roll/%d", self->one.number + 1);
}

// A long-run number has no one last pick, so its likeliest stands in.
static int last_of(const Inquiry *inquiry) {
    return inquiry->asked.kind == ASK_LONG_RUN ? odds_likeliest(&inquiry->odds)
                                               : inquiry->asked.last;
}

static RollTrace trace_of(const Explainer *self, const Inquiry *inquiry) {
    GameRandom random = game_random(seed_of(self).text);
    return rule_roll_traced(&inquiry->subject.rule, last_of(inquiry), game_random_dice(&random));
}

static void add_step_event(Table *table, const Rule *rule, const RollEvent *event) {
    const Step *step = &rule->steps[event->step];
    char words[512];
    step_words(rule, event->step, words, sizeof words);
    table_text(table, "%*s%s", step->depth, "",
               step->kind == STEP_GATE && step->note[0]
                   ? label_of("%s (%s)", words, step->note).text
                   : words);
    table_text(table, "%s", event->drew ? label_of("%.5f", event->draw).text : "");
    if (step->kind == STEP_REPEAT && event->happened) {
        table_text(table, "%d round%s", event->count, plural(event->count));
    } else if (event->drew && step->chance < 1) {
        table_text(table, "%s %.4g, %s", event->happened ? "<" : "≥", step->chance,
                   event->happened ? "yes" : "no")
            ->role = event->happened ? ROLE_GOOD : ROLE_DIM;
    }
}

static void add_event(Table *table, const Rule *rule, const RollEvent *event) {
    table_row(table);
    if (event->kind == ROLL_STEP) {
        add_step_event(table, rule, event);
    } else if (event->kind == ROLL_EMPTY) {
        table_text(table, "Pass %d ends with an empty pool", event->count + 1)->role = ROLE_STRONG;
    } else if (event->kind == ROLL_PASSES) {
        table_text(table, "Round %g passes", rule->passes);
        table_text(table, "%.5f", event->draw);
        table_text(table, "%d", event->count);
    } else {
        table_text(table, "Pick entry %d of %d", event->count + 1, event->pool.size);
        table_text(table, "%.5f", event->draw);
        table_text(table, "%s", rule->names[event->pool.items[event->count]]);
        table_row_role(table, ROLE_GOLD);
    }
}

static void events_table(Table *table, const Rule *rule, const RollTrace *trace, int shown) {
    table_columns(table, "Step|>Draw|Result");
    table->columns[2].least_width = 14;
    for (int i = 0; i < min_int(shown, trace->count); i++) {
        add_event(table, rule, &trace->events[i]);
    }
}

static void draw_pool(Area area, const Rule *rule, const RollEvent *event) {
    Pen pen = {.area = area};
    if (!event || event->pool.size == 0) {
        pen_write(&pen, ROLE_DIM, "(empty)");
    }
    for (int i = 0; event && i < event->pool.size; i++) {
        const bool picked = event->kind == ROLL_PICK && event->count == i;
        pen_write(&pen, picked ? ROLE_SELECTED : ROLE_ACCENT, picked ? "▸%s◂" : "[%s]",
                  rule->names[event->pool.items[i]]);
        pen_write(&pen, ROLE_TEXT, " ");
    }
}

static void draw_seed(const Explainer *self, const Inquiry *inquiry, Area line) {
    const Subject *subject = &inquiry->subject;
    const int x = area_text(line, area_text(line, 0, 0, ROLE_TEXT, "Seed "), 0, ROLE_STRONG,
                            seed_of(self).text);
    if (subject->seed[0] && self->one.number < 2) {
        area_print(line, x, 0, ROLE_TEXT,
                   self->one.number == 0 ? ": yours. n tries %s." : ": %s, and every draw differs.",
                   subject->nearby);
    } else if (last_of(inquiry) != NO_ITEM && rule_has_memory(&subject->rule)) {
        area_print(line, x, 0, ROLE_TEXT, ", and the last pick was %s.",
                   subject->rule.names[last_of(inquiry)]);
    }
}

void roll_draw(App *app, void *state, Area inside) {
    Explainer *self = state;
    const Inquiry *inquiry = explainer_frame(app, self, &inside);
    if (!inquiry) {
        return;
    }
    const Rule *rule = &self->now.subject.rule;
    const RollTrace trace = trace_of(self, inquiry);
    const int shown = min_int(self->one.shown, trace.count);
    draw_seed(self, inquiry, area_take_top(&inside, 1));
    Area pool = area_take_bottom(&inside, 3);
    draw_divider(&pool, "The pool%s%s", shown == trace.count ? " gave " : "",
                 shown == trace.count ? outcome_name(rule, trace.picked) : "");
    draw_pool(pool, rule, shown > 0 ? &trace.events[shown - 1] : NULL);
    Table table = {0};
    events_table(&table, rule, &trace, shown);
    if (shown == 0) {
        draw_notice(inside, "Each draw is a number from 0 to 1. A step happens if its draw is "
                            "below its chance. Press Space for the first.");
    }
    page_cursor(self)->column = -1;
    table_show(area_part(inside, 0, 0, inside.width, shown ? inside.height : 0), &table,
               page_cursor(self));
    free(trace.events);
}

void roll_report(App *app, void *state, Sheet *sheet) {
    Explainer *self = state;
    const Inquiry *inquiry = explainer_inquiry(app, self);
    if (!inquiry) {
        return;
    }
    const RollTrace trace = trace_of(self, inquiry);
    events_table(sheet_table(sheet, "Seed %s", seed_of(self).text), &self->now.subject.rule, &trace,
                 trace.count);
    free(trace.events);
}

void roll_again(App *app, void *state) {
    (void)app;
    Explainer *self = state;
    self->one = (OneRoll){.number = self->one.number + 1};
}

void roll_step(App *app, void *state) {
    Explainer *self = state;
    const Inquiry *inquiry = explainer_inquiry(app, self);
    if (!inquiry) {
        return;
    }
    const RollTrace trace = trace_of(self, inquiry);
    free(trace.events);
    if (self->one.shown >= trace.count) {
        roll_again(app, self);
    }
    page_cursor(self)->row = self->one.shown++;
}
