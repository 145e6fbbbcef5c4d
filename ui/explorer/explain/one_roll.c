// One roll, a draw at a time.
#include <stdlib.h>

#include "model/chance/game_random.h"
#include "model/chance/roll.h"
#include "ui/explorer/draw/widgets.h"
#include "ui/explorer/explain/explain_state.h"

// A forecast's first roll is the real one, and its second has the nearby seed.
static const char *seed_of(const Explainer *self) {
    const Subject *subject = &self->now.subject;
    return !subject->seed[0] || self->one.number > 1 ? NULL
           : self->one.number == 0                   ? subject->seed
                                                     : subject->nearby_seed;
}

// A long-run number has no one last pick, so its likeliest stands in.
static int last_of(const Inquiry *inquiry) {
    return inquiry->asked.kind == ASK_LONG_RUN ? odds_likeliest(&inquiry->odds)
                                               : inquiry->asked.last;
}

static QuickRandom dice_of(const OneRoll *one) {
    return quick_random((uint64_t)one->number, (uint64_t)one->skipped);
}

// A roll that picks nothing shows little, and for a rare plant nearly all are such.
static void skip_empty_rolls(OneRoll *one, const Inquiry *inquiry) {
    enum { MOST_STEPS = 2000000 };
    const Rule *rule = &inquiry->subject.rule;
    const bool wants_pick =
        inquiry->asked.outcome != NO_ITEM && odds_likeliest(&inquiry->odds) != NO_ITEM;
    const int most =
        wants_pick ? MOST_STEPS / (int)(ceil(rule->passes) * max_int(1, rule->step_count)) : 0;
    for (one->skipped = 0; one->skipped < most; one->skipped++) {
        QuickRandom random = dice_of(one);
        if (rule_roll(rule, last_of(inquiry), quick_random_dice(&random)) != NO_ITEM) {
            return;
        }
    }
    one->skipped = 0;
}

static RollTrace trace_of(Explainer *self, const Inquiry *inquiry) {
    const Rule *rule = &inquiry->subject.rule;
    if (seed_of(self)) {
        GameRandom random = game_random(seed_of(self));
        return rule_roll_traced(rule, last_of(inquiry), game_random_dice(&random));
    }
    if (!self->one.is_found) {
        skip_empty_rolls(&self->one, inquiry);
        self->one.is_found = true;
    }
    QuickRandom random = dice_of(&self->one);
    return rule_roll_traced(rule, last_of(inquiry), quick_random_dice(&random));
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
        const double part = rule->passes - floor(rule->passes);
        table_text(table, "%s",
                   part > 0 ? label_of("%s chance of one pass more than %.0f",
                                       format_percent(part, AS_GIVEN).text, floor(rule->passes))
                                  .text
                            : "Count the passes");
        table_text(table, "%s", part > 0 ? label_of("%.5f", event->draw).text : "");
        table_text(table, "up to %d pass%s", event->count, event->count == 1 ? "" : "es");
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

static Label roll_words(const Explainer *self, const Inquiry *inquiry) {
    const Subject *subject = &inquiry->subject;
    if (seed_of(self)) {
        return label_of(self->one.number == 0 ? "The real roll, from the seed %s. z tries %s."
                                              : "The seed %s: %s, and every draw differs.",
                        seed_of(self), subject->nearby);
    }
    if (self->one.skipped > 0) {
        return label_of("After %s roll%s that left the pool empty, this one does not.",
                        format_count(self->one.skipped).text, plural(self->one.skipped));
    }
    const bool has_last = last_of(inquiry) != NO_ITEM && rule_has_memory(&subject->rule);
    return label_of("A roll%s%s. A step happens if its draw is below its chance.",
                    has_last ? " after " : "",
                    has_last ? subject->rule.names[last_of(inquiry)] : "");
}

void roll_draw(App *app, void *state, Area inside) {
    Explainer *self = state;
    const Inquiry *inquiry = explainer_frame(app, self, &inside);
    if (!inquiry) {
        return;
    }
    const Rule *rule = &self->now.subject.rule;
    const RollTrace trace = trace_of(self, inquiry);
    const int shown = trace.count - min_int(self->one.hidden, trace.count - 1);
    area_text(area_take_top(&inside, 1), 0, 0, ROLE_TEXT, roll_words(self, inquiry).text);
    explainer_fill(&inside, trace.count + 4, inquiry);
    Area pool = area_take_bottom(&inside, 3);
    draw_divider(&pool, "The pool%s%s", shown == trace.count ? " gave " : "",
                 shown == trace.count ? outcome_name(rule, trace.picked) : "");
    draw_pool(pool, rule, shown > 0 ? &trace.events[shown - 1] : NULL);
    Table table = {0};
    events_table(&table, rule, &trace, shown);
    if (shown < trace.count) {
        table_row(&table);
        table_text(&table, "%d more to come: Space makes the next", trace.count - shown)->role =
            ROLE_DIM;
    }
    page_cursor(self)->column = -1;
    table_show(inside, &table, page_cursor(self));
    free(trace.events);
}

void roll_report(App *app, void *state, Sheet *sheet) {
    Explainer *self = state;
    const Inquiry *inquiry = explainer_inquiry(app, self);
    if (!inquiry) {
        return;
    }
    const RollTrace trace = trace_of(self, inquiry);
    events_table(sheet_table(sheet, "%s", roll_words(self, inquiry).text), &self->now.subject.rule,
                 &trace, trace.count);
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
    self->one.hidden = wrap_int(self->one.hidden - 1, max_int(1, trace.count));
    page_cursor(self)->row = trace.count - self->one.hidden - 1;
}
