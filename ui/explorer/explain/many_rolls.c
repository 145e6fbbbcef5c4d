// Two ways to watch bars settle on their marks: by rolling, and by following the chain exactly.
#include "model/chance/roll.h"
#include "model/lessons/mechanisms.h"
#include "ui/explorer/draw/widgets.h"
#include "ui/explorer/explain/explain_state.h"

enum { FIRST_PICKS = 10, MOST_ROLLS = 1000000, MOST_STEPS_A_FRAME = 200000, FRAME_MS = 60 };

// The bars share a scale that leaves room past the highest mark. Nothing has no bar where it would
// dwarf the rest.
static void bars_table(Table *table, const Inquiry *inquiry, const Odds *seen, const Odds *exact) {
    const Rule *rule = &inquiry->subject.rule;
    const double scale = fmin(1, 1.25 * odds_of(exact, odds_likeliest(exact)));
    for (int outcome = NO_ITEM; outcome < rule->item_count; outcome++) {
        if (odds_of(exact, outcome) > 0 || odds_of(seen, outcome) > 0) {
            table_row(table);
            table_text(table, "%s", outcome_name(rule, outcome))->role =
                outcome == inquiry->asked.outcome ? ROLE_GOLD : ROLE_TEXT;
            table_chance(table, odds_of(seen, outcome));
            table_chance(table, odds_of(exact, outcome));
            if (odds_of(exact, outcome) <= scale) {
                table_bar(table, odds_of(seen, outcome) / scale)->mark =
                    odds_of(exact, outcome) / scale;
            }
        }
    }
    table->columns[1].least_width = 8;
}

static void roll_more(ManyRolls *many, const Inquiry *inquiry) {
    // The first batch is large enough to pick a few things, however rare they are.
    const int first =
        (int)(FIRST_PICKS * pow(10, fmin(4, round(-log10(fmax(1e-9, 1 - inquiry->odds.nothing))))));
    const int batch =
        min_int(min_int(many->rolls ? 1 + many->rolls / 8 : first,
                        MOST_STEPS_A_FRAME / max_int(20, inquiry->subject.rule.step_count * 4)),
                MOST_ROLLS - many->rolls);
    for (int i = 0; i < batch; i++) {
        const int picked =
            rule_roll(&inquiry->subject.rule, many->last, quick_random_dice(&many->random));
        *(picked == NO_ITEM ? &many->counts.nothing : &many->counts.of[picked]) += 1;
        if (inquiry->asked.kind == ASK_LONG_RUN && picked != NO_ITEM) {
            many->last = picked;
        }
    }
    many->rolls += batch;
    many->is_running = many->rolls < MOST_ROLLS;
}

void many_report(App *app, void *state, Sheet *sheet) {
    Explainer *self = state;
    const Inquiry *inquiry = explainer_inquiry(app, self);
    if (!inquiry) {
        return;
    }
    const Rule *rule = &inquiry->subject.rule;
    Odds seen = self->many.counts;
    seen.nothing /= max_int(1, self->many.rolls);
    for (int item = 0; item < rule->item_count; item++) {
        seen.of[item] /= max_int(1, self->many.rolls);
    }
    const Odds exact = inquiry->odds;
    Table *table =
        sheet_table(sheet, "After %s rolls. Space rolls on: each bar settles on its mark │",
                    format_count(self->many.rolls).text);
    table_columns(table, "Outcome|>Rolled|>Exact|#");
    bars_table(table, inquiry, &seen, &exact);
}

void many_draw(App *app, void *state, Area area) {
    Explainer *self = state;
    const Inquiry *inquiry = explainer_inquiry(app, self);
    if (inquiry && self->many.rolls == 0 && !self->many.is_running) {
        roll_more(&self->many, inquiry);
        self->many.is_running = false;
    } else if (inquiry && self->many.is_running) {
        roll_more(&self->many, inquiry);
        app_redraw_in(app, FRAME_MS);
    }
    explainer_draw_report(app, self, area);
}

void many_reset(App *app, void *state) {
    Explainer *self = state;
    if (explainer_inquiry(app, self)) {
        self->many = (ManyRolls){
            .random = self->many.random, .is_running = true, .last = self->question.asked.last};
    }
}

void many_run(App *app, void *state) {
    Explainer *self = state;
    if (explainer_inquiry(app, self)) {
        self->many.is_running = !self->many.is_running;
    }
}

void settle_report(App *app, void *state, Sheet *sheet) {
    Explainer *self = state;
    const Inquiry *inquiry = explainer_inquiry(app, self);
    if (!inquiry) {
        return;
    }
    const Chain *chain = inquiry->chain;
    const Rule *rule = &inquiry->subject.rule;
    const int start = self->settling.start;
    const Odds odds = chain_later(chain, start, self->settling.rolls);
    Table *table = sheet_table(
        sheet, "%d roll%s after %s. Space goes on, to the long run's marks │", self->settling.rolls,
        plural(self->settling.rolls), start == NO_ITEM ? "no pick" : rule->names[start]);
    table_columns(table, "Last pick|>By now|>Long run|#");
    bars_table(table, inquiry, &odds, &chain->long_run);
}

void settle_step(App *app, void *state) {
    (void)app;
    Settling *settling = &((Explainer *)state)->settling;
    settling->rolls = min_int(settling->rolls + 1, 999);
}

void settle_next_start(App *app, void *state) {
    Explainer *self = state;
    const Inquiry *inquiry = explainer_inquiry(app, self);
    if (!inquiry) {
        return;
    }
    const Chain *chain = inquiry->chain;
    int start = self->settling.start + 1;
    while (start < chain->item_count && !chain_reaches(chain, start)) {
        start++;
    }
    self->settling.start = start < chain->item_count ? start : NO_ITEM;
    self->settling.rolls = 1;
}
