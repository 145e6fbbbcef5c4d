// Drops: how long to the rest of my drops? A bar of hours for each upgrade that plants drop.
#include "model/chance/odds.h"
#include "model/garden/plot_pay.h"
#include "ui/answers/picture/bars.h"
#include "ui/answers/picture/colours.h"
#include "ui/answers/picture/curve.h"
#include "ui/explorer/panes/home/home_state.h"

enum { UPGRADE_WIDTH = 25, PLANT_WIDTH = 15, TIME_WIDTH = 12 };

static const Drops *drops_of(App *app, const Scenario *scenario) {
    return reply_result(app_ask_about(app, scenario, &GARDEN_DROPS_ANSWER, NULL));
}

static const Drop *selected_drop(void *state, const Drops *drops) {
    if (!drops || drops->count == 0) {
        return NULL;
    }
    return &drops->all[clamp_int(page_cursor(state)->row, 0, drops->count - 1)];
}

static double seconds_for(const Drops *drops, const Drop *drop) {
    for (int i = 0; drops && i < drops->count; i++) {
        if (drops->all[i].upgrade == drop->upgrade) {
            return drops->all[i].half.hours * SECONDS_PER_HOUR;
        }
    }
    return drop->half.hours * SECONDS_PER_HOUR;
}

static void draw_bars(App *app, Area area, const Drops *drops, Cursor *cursor) {
    const Axis axis = {.kind = AXIS_MANY_SECONDS, .last = 30.0 * SECONDS_PER_DAY};
    const Drops *before = drops_of(app, app_baseline(app));
    const int row_height = window_is_tall(area) ? 2 : 1;
    cursor_settle(cursor, drops->count, drops->count);
    Area bar = area;
    for (int i = 0; i < drops->count; i++) {
        const Drop *drop = &drops->all[i];
        const bool has_seed = has_bit(seeds_known(app_scenario(app)), drop->plant);
        bar = area_take_top(&area, row_height);
        area_on_click(bar, (Click){.cursor = {&cursor->row}, .value = {i}, .key = 'e'});
        write_on(&bar, ROLE_KEY, "%s ", i == cursor->row ? "▸" : " ");
        write_left(area_take_left(&bar, UPGRADE_WIDTH), has_seed ? ROLE_TEXT : ROLE_DIM, "%s",
                   UPGRADES[drop->upgrade].name);
        write_left(area_take_left(&bar, window_is_cramped(area) ? 0 : PLANT_WIDTH),
                   plant_role(drop->plant), "%s", PLANTS[drop->plant].name);
        write_right(area_take_left(&bar, TIME_WIDTH), ROLE_STRONG, "%s ",
                    format_rough_duration(seconds_for(drops, drop)).text);
        draw_changed_bar(bar, axis_share(&axis, seconds_for(drops, drop)),
                         axis_share(&axis, seconds_for(before, drop)), plant_role(drop->plant));
    }
    draw_axis(area_take_right(&area, bar.width), &axis);
}

static double chance_by_harvests(const void *drop, double harvests) {
    return chance_within(((const Drop *)drop)->chance, harvests);
}

static void draw_curve_of(Area area, const Drop *drop) {
    const Axis axis = {.last = round_number_above(drop->most.harvests), .unit = "harvests"};
    const Chart chart =
        chance_chart(axis, 1, (Curve){chance_by_harvests, drop, plant_role(drop->plant)});
    draw_chart(draw_box(area, "The chance to have %s", UPGRADES[drop->upgrade].name), &chart);
}

void drops_page_draw(App *app, void *state, Area area) {
    const Scenario *scenario = app_scenario(app);
    const Reply *reply = app_ask(app, &GARDEN_DROPS_ANSWER, NULL);
    const Drops *drops = reply_await(reply, area, "");
    if (!drops) {
        return;
    }
    draw_headline(&area, "%s", drops_headline(scenario, drops).text);
    const Sentence pay = pay_words(scenario);
    const int pay_lines = text_lines(pay.text, area_between_margins(area, 2).width);
    const Area pay_box = area_take_bottom(&area, drops->count > 0 ? pay_lines + 2 : area.height);
    draw_paragraph(draw_box(pay_box, "What the plot would pay now"), ROLE_TEXT, "%s", pay.text);
    const Drop *drop = selected_drop(state, drops);
    if (!drop) {
        return;
    }
    if (window_is_tall(area)) {
        draw_curve_of(area_share_bottom(&area, 0.4), drop);
    }
    Area inside = draw_box(area, "Time to a 50%% chance of each, with full plots on %s",
                           SOILS[drops->soil].name);
    draw_paragraph(area_take_bottom(&inside, 2), ROLE_TEXT, "%s. %s", PLANTS[drop->plant].name,
                   drop_words(scenario, drop).text);
    draw_bars(app, inside, drops, page_cursor(state));
}

void drops_page_measure(App *app, void *state, const Scenario *scenario, PageFigures *figures) {
    (void)state;
    figures->why_not_soil = "no change, as these plantings have their own soil";
    const Drops *drops = drops_of(app, scenario);
    double hours = 0;
    for (int i = 0; drops && i < drops->count; i++) {
        hours += drops->all[i].half.hours;
    }
    figures_add_wait(figures, "all of them together", hours * SECONDS_PER_HOUR);
    const double pay = plot_pay(scenario).cookies;
    figures_add(figures, "the harvest", pay, format_cookies(pay), MORE_IS_BETTER);
}

bool drops_page_ask(App *app, void *state, Question *question) {
    const Drop *drop = selected_drop(state, drops_of(app, app_scenario(app)));
    if (drop) {
        *question = drop_question(drop->plant);
    }
    return drop != NULL;
}

void drops_page_report(App *app, void *state, Sheet *sheet) {
    (void)state;
    reply_report(app_ask(app, &GARDEN_DROPS_ANSWER, NULL), sheet);
}
