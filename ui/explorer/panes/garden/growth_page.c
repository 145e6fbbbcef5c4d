// When each plant matures and dies, and how to time two parents.
#include <stdlib.h>

#include "ui/answers/picture/charts.h"
#include "ui/explorer/panes/garden/garden_state.h"

enum { CURVE_POINTS = 256 };

static const Reply *growth_reply(App *app, const GardenPane *self) {
    return app_ask(app, &TARGET_GROWTH_ANSWER, &(GardenOptions){.target = self->options.target});
}

static void draw_life(const Scenario *scenario, const Visit *visit, Area area) {
    Table table = {0};
    waits_table(&table, scenario, visit);
    table_show(area_take_bottom(&area, 3), &table, NULL);
    const int late = visit->immortal ? visit->mature.late : visit->death.late;
    const int span =
        late == WAIT_UNKNOWN ? WAIT_HORIZON : min_int(WAIT_HORIZON, late + late / 6 + 3);
    Growth *growth = growth_of(scenario, visit->tile, visit->ageing);
    double mature[CURVE_POINTS];
    for (int i = 0; i < CURVE_POINTS; i++) {
        mature[i] = growth_mature_at(growth, i * span / CURVE_POINTS);
    }
    free(growth);
    const Label middle = label_of("%d", span / 2);
    const Label end = label_of("%d ticks, %s", span, ticks_duration(scenario, span).text);
    draw_curve(
        area, &(Curve){mature, CURVE_POINTS, 1, "100%", {"now", middle.text, end.text}, ROLE_GOOD});
}

void growth_page_draw(App *app, void *state, Area area) {
    GardenPane *self = state;
    const TargetGrowth *ready = reply_result(growth_reply(app, self));
    if (ready) {
        const int row = clamp_int(cursor_of(self, "growth")->row, 0, ready->visit_count - 1);
        Area top = area_take_top(&area, area.width < 120 ? 2 : 1);
        draw_headline(&top, "%s", life_words(app_scenario(app), &ready->visits[row]).text);
    }
    Area inside = draw_box(area, "When to come back (times in ticks)");
    const TargetGrowth *growth = reply_await(growth_reply(app, self), inside, "Working");
    if (!growth) {
        return;
    }
    Sheet timing = {0};
    for (int i = 0; i < growth->stagger_count; i++) {
        stagger_note(&timing, app_scenario(app), &growth->staggers[i]);
    }
    if (timing.count > 0) {
        Area room = area_take_bottom(&inside, min_int(1 + 2 * timing.count, inside.height / 5));
        draw_divider(&room, "Parents of %s", PLANTS[self->options.target].name);
        sheet_show(room, &timing, NULL);
    }
    Area life = area_take_bottom(
        &inside, max_int(9, max_int(inside.height / 2, inside.height - growth->visit_count - 1)));
    Table table = {0};
    visits_table(&table, app_scenario(app), growth->visits, growth->visit_count, app_now(app));
    table_show(inside, &table, cursor_of(self, "growth"));
    const Visit *visit = &growth->visits[cursor_of(self, "growth")->row];
    draw_divider(&life, "%s from age %d: the chance to find it mature",
                 PLANTS[visit->tile.plant].name, visit->tile.age);
    draw_life(app_scenario(app), visit, life);
}

bool growth_page_ask(App *app, void *state, Question *question) {
    const TargetGrowth *growth = reply_result(growth_reply(app, state));
    if (growth) {
        const Visit *visit =
            &growth->visits[min_int(page_cursor(state)->row, growth->visit_count - 1)];
        *question = growth_question(visit->x, visit->y, visit->tile);
    }
    return growth != NULL;
}

void growth_page_report(App *app, void *state, Sheet *sheet) {
    reply_report(growth_reply(app, state), sheet);
}
