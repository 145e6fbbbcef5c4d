// The upgrades that plants drop, and what the plot would pay now.
#include "ui/answers/picture/charts.h"
#include "ui/explorer/panes/garden/garden_state.h"

enum { CURVE_POINTS = 128, CURVE_HEIGHT = 5 };

static const Reply *drops_reply(App *app) {
    return app_ask(app, &GARDEN_DROPS_ANSWER, NULL);
}

static const Drop *selected_drop(GardenPane *self, const Drops *drops) {
    return drops && drops->count > 0
               ? &drops->all[clamp_int(cursor_of(self, "drops")->row, 0, drops->count - 1)]
               : NULL;
}

static void draw_drop(const Scenario *scenario, const Drop *drop, Area inside) {
    draw_divider(&inside, "%s: the chance to have it, by harvests", UPGRADES[drop->upgrade].name);
    const Sentence words = drop_words(scenario, drop);
    draw_paragraph(inside, ROLE_TEXT, "%s", words.text);
    area_take_top(&inside, text_lines(words.text, inside.width));
    double by[CURVE_POINTS];
    for (int i = 0; i < CURVE_POINTS; i++) {
        by[i] = chance_within(drop->chance, drop->most.harvests * (i + 1) / CURVE_POINTS);
    }
    const Label end = format_count(drop->most.harvests);
    if (inside.height >= CURVE_HEIGHT) {
        draw_curve(inside,
                   &(Curve){by, CURVE_POINTS, 1, "100%", {"0", NULL, end.text}, ROLE_ACCENT});
    }
}

void drops_page_draw(App *app, void *state, Area area) {
    GardenPane *self = state;
    const Scenario *scenario = app_scenario(app);
    const Drops *drops = garden_can_draw(app, area) ? reply_result(drops_reply(app)) : NULL;
    if (!drops) {
        return;
    }
    draw_headline(&area, "%s", drops_headline(scenario, drops).text);
    const Sentence pay = pay_words(scenario);
    const int pay_height = drops->count ? text_lines(pay.text, area.width - 4) + 2 : area.height;
    draw_paragraph(draw_box(area_take_bottom(&area, pay_height), "The plot's harvest"), ROLE_TEXT,
                   "%s", pay.text);
    if (drops->count > 0) {
        Area inside =
            draw_box(area, "What an even chance takes, in full plots on %s and hours of play",
                     SOILS[drops->soil].name);
        Table table = {0};
        drops_table(&table, scenario, drops);
        table_show(area_take_top(&inside, drops->count + 1), &table, cursor_of(self, "drops"));
        draw_drop(scenario, selected_drop(self, drops), inside);
    }
}

bool drops_page_ask(App *app, void *state, Question *question) {
    const Drop *drop = selected_drop(state, reply_result(drops_reply(app)));
    if (drop) {
        *question = drop_question(drop->plant);
    }
    return drop != NULL;
}

void drops_page_report(App *app, void *state, Sheet *sheet) {
    (void)state;
    reply_report(drops_reply(app), sheet);
}
