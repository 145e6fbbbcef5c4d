// Streak: what are the best plans for several lumps in a row? A timeline, with each lump's changes.
#include <stdlib.h>

#include "ui/answers/picture/axis.h"
#include "ui/explorer/panes/lumps/lumps_state.h"

enum { NAME_WIDTH = 15, MOST_LINES_A_LUMP = 5 };

static Request streak_request(const App *app, const LumpsPane *self, const Scenario *scenario) {
    return app_request_about(app, scenario, &LUMP_STREAK_ANSWER, &self->options);
}

static Chosen step_of(const LumpStreak *streak, int row) {
    if (!streak || streak->count == 0) {
        return (Chosen){.is_there = false};
    }
    const int step = clamp_int(row, 0, streak->count - 1);
    return (Chosen){.is_there = true,
                    .plan = streak->steps[step].plan,
                    .step = step + 1,
                    .steps = streak->count,
                    .start = streak->starts[step]};
}

Chosen chosen_streak_step(App *app, LumpsPane *self) {
    return step_of(reply_result(app_reply(app, streak_request(app, self, app_scenario(app)))),
                   page_cursor(self)->row);
}

// The changes before its export, in one run of words.
static Sentence changes_words(const LumpStreak *streak, int step, int64_t clock) {
    const LumpRow *row = &streak->steps[step];
    const ChecklistWords checklist = checklist_words(&streak->starts[step], &row->plan, clock);
    Sentence words = {""};
    for (int i = 0; i < row->changes; i++) {
        TEXT_APPEND(words.text, "%s. ", checklist.lines[i].made.text);
    }
    TEXT_APPEND(words.text, "%s", row->changes == 0 ? "Change nothing." : "");
    free(checklist.lines);
    return words;
}

static void draw_lane(Area lane, const Axis *axis, const LumpStreak *streak, int step) {
    const LumpPlan *plan = &streak->steps[step].plan;
    const double prepared =
        step > 0 ? fmax(axis->first, streak->steps[step - 1].plan.born) : axis->first;
    const double starts = fmax(axis->first, plan->born);
    const double falls = plan->born + lump_pace_fall(&streak->starts[step].scenario, plan->pace);
    const Role role = plan->type == LUMP_NORMAL ? ROLE_TEXT : lump_role(plan->type);
    write_left(area_take_left(&lane, NAME_WIDTH), role, "%d %s", step + 1,
               LUMP_TYPES[plan->type].name);
    area_fill(axis_span(lane, axis, prepared, starts), U'┄', ROLE_DIM);
    area_fill(axis_span(lane, axis, starts, falls), U'▆', role);
    area_fill(axis_span(lane, axis, starts, starts), U'◆', ROLE_STRONG);
}

static void draw_timeline(Area inside, const LumpStreak *streak, const LumpView *view,
                          Cursor *cursor) {
    const double now = (double)view->now;
    const Axis axis = {.kind = AXIS_CLOCK,
                       .first = now,
                       .last = fmax(now, streak->steps[streak->count - 1].plan.born) + MS_PER_DAY};
    const int lines = clamp_int((inside.height - 1) / streak->count, 1, MOST_LINES_A_LUMP);
    Area marks = area_take_left(&inside, text_width("▸ "));
    cursor_settle(cursor, streak->count, streak->count);
    for (int step = 0; step < streak->count; step++) {
        Area room = area_take_top(&inside, lines);
        area_on_click(room, (Click){.cursor = {&cursor->row}, .value = {step}, .key = PRESS_ENTER});
        write_left(area_take_top(&marks, lines), ROLE_KEY, "%s", step == cursor->row ? "▸" : "");
        draw_lane(area_take_top(&room, 1), &axis, streak, step);
        area_take_left(&room, text_width("1 "));
        draw_paragraph(room, ROLE_DIM, "%s", changes_words(streak, step, view->clock).text);
    }
    area_take_left(&inside, NAME_WIDTH);
    draw_axis(area_take_top(&inside, 1), &axis);
}

void streak_page_draw(App *app, void *state, Area area) {
    LumpsPane *self = state;
    const Reply *reply = app_reply_or_last(app, streak_request(app, self, app_scenario(app)));
    const LumpView view = lump_view(&reply->request);
    const Label title = label_of("The next lumps, for the %s",
                                 vocabulary_name(&GOAL_WORDS, (int)view.options.query.goal));
    const LumpStreak *streak = reply_result(reply);
    if (!streak || streak->count == 0) {
        const Area inside = draw_box(area, "%s", title.text);
        if (reply_await(reply, inside, "Searching")) {
            draw_notice(inside, "%s", streak_verdict(&view, reply->result).text);
        }
        return;
    }
    draw_headline(&area, "%s", streak_verdict(&view, streak).text);
    if (window_is_wide(area)) {
        const Chosen chosen = step_of(streak, page_cursor(self)->row);
        Area steps = draw_box(area_share_right(&area, 0.36), "Lump %d, step by step", chosen.step);
        write_paragraph(&steps, ROLE_GOLD, "%s", chosen_cost_label(&chosen).text);
        checklist_draw(steps, &chosen, view.clock);
    }
    const Area timeline = draw_box(area, "%s", title.text);
    draw_footnote(timeline, "┄ make its changes and export · ◆ import · ▆ it grows");
    draw_timeline(timeline, streak, &view, page_cursor(self));
}

void streak_page_measure(App *app, void *state, const Scenario *scenario, PageFigures *figures) {
    const LumpStreak *streak = app_measure(app, streak_request(app, state, scenario), figures);
    if (streak && streak->count > 0) {
        const LumpCost cost = lump_streak_cost(streak);
        figures_add(figures, "lumps a day", streak->lumps_a_day, format_number(streak->lumps_a_day),
                    MORE_IS_BETTER);
        figures_add(figures, "golden", streak->golden, format_count(streak->golden),
                    MORE_IS_BETTER);
        figures_add(figures, "first steps", streak->steps[0].changes,
                    format_count(streak->steps[0].changes), LESS_IS_BETTER);
        figures_add(figures, "cost", cost.price, lump_cost_label(cost), LESS_IS_BETTER);
    }
}

void streak_page_report(App *app, void *state, Sheet *sheet) {
    reply_report(app_reply(app, streak_request(app, state, app_scenario(app))), sheet);
}
