// Best: which set-up? The leaders of a race of all that the player has.
#include "ui/answers/moves/production_words.h"
#include "ui/answers/picture/bars.h"
#include "ui/explorer/overlays/sheet_window.h"
#include "ui/explorer/panes/cookies/cookies_state.h"

enum { ROW_LINES = 2, FIGURE_WIDTH = 8, PRODUCTION_WIDTH = 19, COST_LINES = 3 };

static const Reply *best_reply(App *app, const CookiesPane *self) {
    return app_ask(app, &GOLDEN_BEST_ANSWER, &self->play);
}

static int selected_row(CookiesPane *self, const SetUpRanking *ranking) {
    return min_int(page_cursor(self)->row, ranking->count - 1);
}

// NULL until the ranking is done.
static const RankedSetUp *row_at_cursor(App *app, CookiesPane *self) {
    const SetUpRanking *ranking = reply_result(best_reply(app, self));
    return ranking ? &ranking->rows[selected_row(self, ranking)] : NULL;
}

// Against the present set-up, where that can be told.
static Label score_label(const SetUpRanking *ranking, const RankedSetUp *row) {
    const double against = score_against(&row->result, &ranking->rows[ranking->present].result);
    if (row->result.is_too_rare) {
        return label_of("rare");
    }
    return isfinite(against) ? label_of("× %s", format_number(against).text)
                             : format_percent(row->result.score.value, ROUGHLY);
}

static void draw_score(Area line, const SetUpRanking *ranking, const RankedSetUp *row) {
    const double top = ranking->rows[0].result.score.value;
    const Area cost = area_take_right(&line, PRODUCTION_WIDTH);
    const int trend = trend_of(row->production_change, 1);
    if (trend != 0) {
        write_right(cost, change_role(trend, MORE_IS_BETTER), "production %s",
                    change_label(row->production_change).text);
    }
    write_right(area_take_right(&line, FIGURE_WIDTH), ROLE_STRONG, "%s",
                score_label(ranking, row).text);
    draw_bar(line, row->result.score.value / top, row->changes ? ROLE_ACCENT : ROLE_DIM);
    draw_bar_mark(line, ranking->rows[ranking->present].result.score.value / top);
}

static void draw_ranking(Area inside, const Reply *reply, Cursor *cursor) {
    const SetUpRanking *ranking = reply->result;
    cursor_settle(cursor, ranking->count, inside.height / ROW_LINES);
    for (int i = cursor->top; i < ranking->count && inside.height >= ROW_LINES; i++) {
        const RankedSetUp *row = &ranking->rows[i];
        Area room = area_take_top(&inside, ROW_LINES);
        area_on_click(room, (Click){.cursor = {&cursor->row}, .value = {i}, .key = PRESS_ENTER});
        write_left(area_take_left(&room, 2), ROLE_KEY, "%s", i == cursor->row ? "▸" : "");
        write_left(area_take_top(&room, 1), ROLE_TEXT, "%s",
                   change_words(reply->request.scenario, &row->set_up).text);
        draw_score(room, ranking, row);
    }
}

static void add_steps(Sheet *sheet, const Reply *reply, int row) {
    set_up_notes(sheet, reply, row);
    if (sheet->count == 0) {
        sheet_note(sheet, "This is your set-up as it is, so there is nothing to do.");
    }
    sheet_note(sheet, "\n%s", best_omissions(&((const PlayOptions *)reply->request.options)->goal))
        ->role = ROLE_DIM;
}

void best_page_draw(App *app, void *state, Area area) {
    CookiesPane *self = state;
    const Reply *reply = app_reply_or_last(app, app_request(app, &GOLDEN_BEST_ANSWER, &self->play));
    const SetUpRanking *ranking = reply->state == REPLY_REFUSED ? NULL : reply->result;
    const Label goal = goal_label(&((const PlayOptions *)reply->request.options)->goal);
    if (!ranking) {
        reply_await(reply, draw_box(area, "%s", goal.text), "Racing set-ups");
        return;
    }
    draw_headline(&area, "%s%s", reply->state == REPLY_WORKING ? "So far: " : "",
                  best_words(reply).text);
    const int row = selected_row(self, ranking);
    if (window_is_wide(area)) {
        Sheet steps = {0};
        add_steps(&steps, reply, row);
        sheet_show(draw_box(area_share_right(&area, 0.36), "What to do in the game"), &steps, NULL);
    }
    Area inside = draw_box(area, "%s", goal.text);
    draw_footnote(inside, "│ is your set-up now · the best of %s",
                  format_count(ranking->considered).text);
    if (!window_is_wide(area)) {
        Area cost = area_take_bottom(&inside, COST_LINES);
        draw_divider(&cost, "Row %d of %d", row + 1, ranking->count);
        draw_paragraph(cost, ROLE_TEXT, "%s",
                       given_up_words(reply->request.scenario, &ranking->rows[row].set_up).text);
    }
    draw_ranking(inside, reply, page_cursor(self));
}

void best_page_measure(App *app, void *state, const Scenario *scenario, PageFigures *figures) {
    const CookiesPane *self = state;
    const SetUpRanking *ranking = app_measure(
        app, app_request_about(app, scenario, &GOLDEN_BEST_ANSWER, &self->play), figures);
    if (!ranking) {
        return;
    }
    const GoalScore *own = &ranking->rows[ranking->present].result;
    const double share = score_against(own, &ranking->rows[0].result);
    figures_add_chance(figures, "your share of the best", isfinite(share) ? fmin(1, share) : 0,
                       MORE_IS_BETTER);
}

void show_steps(App *app, void *state) {
    const Reply *reply = best_reply(app, state);
    if (reply_result(reply)) {
        Sheet steps = {0};
        add_steps(&steps, reply, selected_row(state, reply->result));
        sheet_window_open(app, "What to do in the game", steps);
    }
}

bool best_page_ask(App *app, void *state, Question *question) {
    CookiesPane *self = state;
    const RankedSetUp *row = row_at_cursor(app, self);
    if (row) {
        *question = best_question(&self->play, row);
    }
    return row != NULL;
}

void best_page_report(App *app, void *state, Sheet *sheet) {
    CookiesPane *self = state;
    const Reply *reply = best_reply(app, self);
    const SetUpRanking *ranking = reply_result(reply);
    if (ranking) {
        PlayOptions options = self->play;
        Reply at_cursor = *reply;
        options.row = min_int(page_cursor(self)->row + 1, ranking->count);
        at_cursor.request.options = &options;
        reply_report(&at_cursor, sheet);
    }
}

void try_set_up(App *app, void *state) {
    const RankedSetUp *row = row_at_cursor(app, state);
    if (row && row->changes) {
        const Scenario changed = set_up_applied(app_scenario(app), &row->set_up);
        const Label soil =
            changed.soil == app_scenario(app)->soil
                ? label_of("%s", "")
                : label_of(", with the soil changed to %s", SOILS[changed.soil].name);
        app_change(app, &changed);
        app_say(app, "Every page now shows this set-up%s. u takes it back.", soil.text);
    }
}
