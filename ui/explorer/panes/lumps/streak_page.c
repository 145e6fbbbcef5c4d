// Streak: what are the best plans for several lumps in a row? A timeline, and one lump's steps.
#include "ui/answers/picture/axis.h"
#include "ui/explorer/panes/lumps/lumps_state.h"

enum { NAME_WIDTH = 17, TIMELINE_FRAME_LINES = 3 };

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

static void draw_timeline(Area inside, const LumpStreak *streak, int64_t now, Cursor *cursor) {
    const Axis axis = {.kind = AXIS_CLOCK,
                       .first = (double)now,
                       .last = fmax((double)now, streak->steps[streak->count - 1].plan.born) +
                               MS_PER_DAY};
    const int pitch = inside.height > 2 * streak->count ? 2 : 1;
    cursor_settle(cursor, streak->count, max_int(1, inside.height - 1));
    for (int i = cursor->top; i < streak->count && inside.height > 1; i++) {
        const LumpPlan *plan = &streak->steps[i].plan;
        const double starts = fmax((double)now, plan->born);
        const double prepared = i > 0 ? streak->steps[i - 1].plan.born : (double)now;
        const double falls = plan->born + lump_pace_fall(&streak->starts[i].scenario, plan->pace);
        const Role role = plan->type == LUMP_NORMAL ? ROLE_TEXT : lump_role(plan->type);
        Area lane = area_line(area_take_top(&inside, pitch), 0);
        area_on_click(lane, (Click){.cursor = {&cursor->row}, .value = {i}, .key = PRESS_ENTER});
        Area name = area_take_left(&lane, NAME_WIDTH);
        write_on(&name, ROLE_KEY, "%s", i == cursor->row ? "▸ " : "  ");
        write_left(name, role, "%d %s", i + 1, LUMP_TYPES[plan->type].name);
        area_fill(axis_span(lane, &axis, fmax((double)now, prepared), starts), U'┄', ROLE_DIM);
        area_fill(axis_span(lane, &axis, starts, falls), U'▆', role);
        area_fill(axis_span(lane, &axis, starts, starts), U'◆', ROLE_STRONG);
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
    const bool is_roomy = window_is_tall(area) || streak->count <= STREAK_MIN + 1;
    const int lines = (is_roomy ? 2 * streak->count : streak->count) + TIMELINE_FRAME_LINES;
    const Area timeline = draw_box(area_take_top(&area, lines), "%s", title.text);
    draw_footnote(timeline, "┄ set up and export · ◆ import · ▆ it grows");
    draw_timeline(timeline, streak, view.now, page_cursor(self));
    const Chosen chosen = step_of(streak, page_cursor(self)->row);
    checklist_draw(draw_box(area, "Lump %d. %s", chosen.step, chosen_cost_label(&chosen).text),
                   &chosen, view.clock);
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
