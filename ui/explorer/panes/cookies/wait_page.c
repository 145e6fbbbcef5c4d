// Wait: how long the next cookie takes to appear.
#include "ui/answers/picture/charts.h"
#include "ui/explorer/panes/cookies/cookies_state.h"

enum { FIGURES_HEIGHT = 12, LEAST_CURVE = 3, TIMES_WIDTH = 23, COLOUR_TIMES_WIDTH = 15 };

static const Reply *golden_reply(App *app, const CookiesPane *self) {
    return app_ask(app, &GOLDEN_ANSWER, &self->golden);
}

static void draw_spawn_curve(const SpawnTimes *times, Area area) {
    const Label middle = format_duration(times->span_seconds / 2);
    const Label end = format_duration(times->span_seconds);
    draw_curve(area, &(Curve){times->appeared,
                              SPAWN_CURVE_POINTS,
                              1,
                              "100%",
                              {"0 s", middle.text, end.text},
                              ROLE_ACCENT});
}

void wait_draw(App *app, void *state, Area area) {
    const CookiesPane *self = state;
    const Scenario *scenario = app_scenario(app);
    const char *title = "Has the next cookie appeared?";
    Area inside =
        is_on_page(self, "spawn") ? cookies_box(app, area, title) : draw_box(area, "%s", title);
    if (spawn_absence(scenario)) {
        draw_notice(inside, "%s", spawn_absence(scenario));
        return;
    }
    const Reply *reply = golden_reply(app, self);
    if (is_on_page(self, "spawn")) {
        draw_opening(&inside, spawn_words(reply).text, 1);
    }
    Area figures = area_take_bottom(&inside, FIGURES_HEIGHT);
    if (inside.height >= LEAST_CURVE) {
        draw_spawn_curve(&((const Golden *)reply->result)->times, inside);
    }
    draw_divider(&figures, "%s",
                 spawn_differs(scenario) ? "After any cookie, a golden one, a wrath one" : "");
    Table table = app_marked_table(app, &GOLDEN_ANSWER, &self->golden, spawn_times_table);
    table_show(area_take_left(&figures,
                              TIMES_WIDTH + 3 + (spawn_differs(scenario) ? COLOUR_TIMES_WIDTH : 0)),
               &table, NULL);
    spawn_modifiers_table(&table, reply);
    table_show(figures, &table, NULL);
}

bool wait_ask(App *app, void *state, Question *question) {
    (void)state;
    *question = spawn_question(COOKIE_COLOURS);
    return scenario_traits(app_scenario(app))->modern_cookies;
}

void wait_report(App *app, void *state, Sheet *sheet) {
    spawn_report(sheet, golden_reply(app, state));
}
