// Timing: when does the next cookie come, and when do buffs overlap?
#include "ui/answers/picture/curve.h"
#include "ui/explorer/panes/cookies/cookies_state.h"
#include "ui/explorer/panes/shared/shared_answers.h"

typedef enum { BOX_NEXT_COOKIE, BOX_OVERLAP } TimingBox;

static Area selectable_box(void *state, Area area, TimingBox box, const char *title) {
    Cursor *cursor = page_cursor(state);
    area_on_click(area, (Click){.cursor = {&cursor->column}, .value = {(int)box}, .key = 'e'});
    return draw_box(area, "%s %s", cursor->column == (int)box ? "▸" : "·", title);
}

// `before` may have no values.
static void draw_wait(Area inside, const EvenPoints *now, const EvenPoints *before, Role role) {
    const Axis axis = {.kind = AXIS_SECONDS,
                       .last = round_seconds_above(fmax(now->span, before->span))};
    Chart chart = chance_chart(axis, 1, (Curve){even_points_at, now, role});
    if (before->values) {
        chart.ghost = (Curve){even_points_at, before, ROLE_DIM};
    }
    draw_chart(inside, &chart);
}

static EvenPoints spawn_points(App *app, const Scenario *scenario) {
    const SpawnTimes *times = &golden_of(app, scenario, NO_ITEM)->times;
    if (spawn_absence(scenario)) {
        return (EvenPoints){.values = NULL};
    }
    return (EvenPoints){times->appeared, SPAWN_CURVE_POINTS, times->span_seconds};
}

static EvenPoints overlap_points(const OverlapResult *result) {
    if (!result || result->overlap.verdict != OVERLAP_MEASURED) {
        return (EvenPoints){.values = NULL};
    }
    return (EvenPoints){result->overlap.begun_by, OVERLAP_CURVE_POINTS,
                        result->overlap.span_seconds};
}

static Request overlap_request(const App *app, const CookiesPane *self, const Scenario *scenario) {
    return app_request_about(app, scenario, &GOLDEN_OVERLAP_ANSWER, &self->play);
}

static void draw_overlap(App *app, const CookiesPane *self, const OverlapResult *result,
                         Area inside) {
    const EvenPoints now = overlap_points(result);
    const EvenPoints before =
        overlap_points(reply_result(app_reply(app, overlap_request(app, self, app_baseline(app)))));
    if (now.values) {
        draw_wait(inside, &now, &before, ROLE_SPECIAL);
        draw_footnote(inside, "%s of all playing time",
                      format_percent(result->overlap.share.value, ROUGHLY).text);
    } else if (result) {
        draw_notice(inside, "%s Press t to choose other buffs.",
                    result->overlap.verdict == OVERLAP_UNBROKEN ? "There is no wait."
                                                                : "There is no wait to draw.");
    } else {
        draw_notice(inside, "Playing…");
    }
}

void timing_page_draw(App *app, void *state, Area area) {
    CookiesPane *self = state;
    const Scenario *scenario = app_scenario(app);
    const EvenPoints now = spawn_points(app, scenario);
    const EvenPoints before = spawn_points(app, app_baseline(app));
    if (!now.values) {
        draw_notice(draw_box(area, "No cookie comes"), "%s",
                    scenario_owns(scenario, UPGRADE_GOLDEN_SWITCH)
                        ? "The golden switch is on, so no golden cookie appears. Press G and "
                          "untick it to see the times."
                        : spawn_absence(scenario));
        return;
    }
    const Reply *reply = app_reply_or_last(app, overlap_request(app, self, scenario));
    const OverlapResult *result = reply->result;
    Sentence headline = {""};
    TEXT_SET(headline.text, "A cookie comes about %s after the last. %s",
             format_rough_duration(golden_of(app, scenario, NO_ITEM)->times.seconds_at[50]).text,
             result ? overlap_words(reply).text : "");
    cookies_headline(app, &area, headline.text);

    Area curves = area_share_top(&area, 0.53);
    draw_wait(selectable_box(self, area_share_left(&curves, 0.5), BOX_NEXT_COOKIE,
                             "Chance of a cookie by then"),
              &now, &before, ROLE_GOLD);
    draw_overlap(app, self, result,
                 selectable_box(self, curves, BOX_OVERLAP, "Chance of the overlap by then"));
    const bool was_sought = result && result->sample.number > 1;
    const Area hour =
        draw_box(area, "An hour of play%s", was_sought ? ", the first with the overlap" : "");
    if (result) {
        sample_hour_draw(hour, &result->sample,
                         ((const PlayOptions *)reply->request.options)->goal.wanted);
        draw_footnote(hour, "simulated, with every cookie clicked at once");
    }
}

void timing_page_move(App *app, void *state, Motion motion) {
    (void)app;
    cursor_move_across(page_cursor(state), motion.dx, 0, BOX_NEXT_COOKIE, BOX_OVERLAP);
}

void timing_page_measure(App *app, void *state, const Scenario *scenario, PageFigures *figures) {
    const double wait = spawn_absence(scenario)
                            ? INFINITY
                            : golden_of(app, scenario, NO_ITEM)->times.seconds_at[50];
    figures_add_wait(figures, "a cookie in", wait);
    const OverlapResult *result = app_measure(app, overlap_request(app, state, scenario), figures);
    if (result) {
        const Overlap *overlap = &result->overlap;
        const double unmeasured = overlap->verdict == OVERLAP_UNBROKEN ? 0 : INFINITY;
        figures_add_wait(figures, "the overlap in",
                         overlap->verdict == OVERLAP_MEASURED ? overlap->median_wait.value
                                                              : unmeasured);
    }
}

bool timing_page_ask(App *app, void *state, Question *question) {
    PlayOptions options = ((const CookiesPane *)state)->play;
    options.figure = OVERLAP_MEDIAN_WAIT;
    *question = page_cursor(state)->column == BOX_OVERLAP ? overlap_question(options)
                                                          : spawn_question(COOKIE_COLOURS);
    return scenario_traits(app_scenario(app))->modern_cookies;
}

void timing_page_report(App *app, void *state, Sheet *sheet) {
    const CookiesPane *self = state;
    spawn_report(sheet, app_ask(app, &GOLDEN_ANSWER, &self->golden));
    reply_report(app_reply(app, overlap_request(app, self, app_scenario(app))), sheet);
}
