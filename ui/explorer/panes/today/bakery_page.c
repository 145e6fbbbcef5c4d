// Where production comes from, and what would change it. While a scenario is pinned it is Compare.
#include "ui/answers/bakery/production_answer.h"
#include "ui/explorer/panes/today/today_state.h"

enum { SIDE_BY_SIDE_WIDTH = 120, COLUMN_SECOND = 1, COLUMN_CLICK = 2 };

static const ProductionOptions OPTIONS = {RATE_SECOND};

static const Reply *production_reply(App *app) {
    return app_ask(app, &PRODUCTION_ANSWER, &OPTIONS);
}

static void draw_summary(Area *area, const Reply *reply, const Scenario *before) {
    const Scenario *scenario = reply->request.scenario;
    const char *caveat = production_caveat(scenario);
    Pen pen = {.area = area_part(*area, 1, 0, area->width - 2, area->height)};
    pen_write(&pen, ROLE_STRONG, "%s", production_headline(reply).text);
    const double change = production_change(before, scenario);
    if (trend_of(change, 1) != 0) {
        pen_write(&pen, change > 1 ? ROLE_GOOD : ROLE_BAD, "\nYour last change %s, from %s.",
                  production_change_words(change).text,
                  format_cookies(production_at_rest(before)).text);
    }
    if (caveat) {
        pen_write(&pen, ROLE_GOLD, "\n%s", caveat);
    }
    if (production_is_explained(scenario)) {
        pen_write(&pen, ROLE_DIM, "\n%s", production_circumstances(reply).text);
    }
    area_take_top(area, pen_lines(&pen));
}

static void draw_sources(App *app, Area buildings_area, Area multipliers_area) {
    Table buildings = {0};
    buildings_table(&buildings, production_reply(app));
    table_show(draw_box(buildings_area, "What the buildings make"), &buildings, NULL);
    Table multipliers = app_marked_table(app, &PRODUCTION_ANSWER, &OPTIONS, multipliers_table);
    table_show(draw_box(multipliers_area, "What multiplies it"), &multipliers, NULL);
}

static const char *invitation(const BakeryOutput *output) {
    if (output->alternatives.count == 0) {
        return "Auras need a trained dragon, and gods a temple of level 1.";
    }
    return output->alternatives.all[0].production_change > 1
               ? "Move down to one, and Enter tries it."
               : "No trained aura or other god raises production. Enter tries one.";
}

static void draw_alternatives(Area area, const Reply *reply, Cursor *cursor) {
    Area inside = draw_box(area, "With another aura, or god in the diamond slot");
    const Alternative chosen = alternative_in_row(reply, cursor->row);
    Sentence words = alternative_words(reply->request.scenario, &chosen);
    if (!words.text[0]) {
        TEXT_SET(words.text, "%s", invitation(reply->result));
    }
    const Area detail = area_take_bottom(&inside, text_lines(words.text, inside.width));
    draw_paragraph(detail, ROLE_DIM, "%s", words.text);
    Table table = {0};
    alternatives_table(&table, reply);
    cursor->column = max_int(cursor->column, COLUMN_SECOND);
    table_show(inside, &table, cursor);
}

void bakery_page_draw(App *app, void *state, Area area) {
    if (app_is_pinned(app)) {
        compare_draw(app, state, area);
        return;
    }
    const Reply *reply = production_reply(app);
    if (scenario_god_slot(app_scenario(app), GOD_CYCLIUS) >= 0) {
        app_redraw_in(app, MS_PER_MINUTE);
    }
    draw_summary(&area, reply, app_baseline(app));
    if (!production_is_explained(app_scenario(app))) {
        return;
    }
    if (area.width >= SIDE_BY_SIDE_WIDTH) {
        Area left = area_take_left(&area, area.width / 2);
        const Area multipliers = area_take_bottom(&left, left.height * 2 / 5);
        draw_sources(app, left, multipliers);
    } else {
        Area top = area_take_top(&area, area.height / 2);
        const Area buildings = area_take_left(&top, top.width * 9 / 20);
        draw_sources(app, buildings, top);
    }
    draw_alternatives(area, reply, page_cursor(state));
}

void bakery_page_move(App *app, void *state, Motion motion) {
    if (app_is_pinned(app)) {
        cursor_move(&((TodayPane *)state)->compared, motion.dy);
    } else {
        cursor_move_across(page_cursor(state), motion.dx, motion.dy, COLUMN_SECOND, COLUMN_CLICK);
    }
}

bool bakery_page_ask(App *app, void *state, Question *question) {
    if (app_is_pinned(app)) {
        return compare_ask(app, state, question);
    }
    const Cursor *cursor = page_cursor(state);
    *question = production_question(cursor->column == COLUMN_CLICK ? RATE_CLICK : RATE_SECOND,
                                    alternative_in_row(production_reply(app), cursor->row));
    return true;
}

void bakery_page_report(App *app, void *state, Sheet *sheet) {
    if (app_is_pinned(app)) {
        compare_fill_sheet(app, state, sheet);
    } else {
        reply_report(production_reply(app), sheet);
    }
}

void bakery_page_enter(App *app, void *state) {
    if (app_is_pinned(app)) {
        open_compared_figure(app, state);
        return;
    }
    Cursor *cursor = page_cursor(state);
    const Alternative chosen = alternative_in_row(production_reply(app), cursor->row);
    if (cursor->row == 0) {
        app_say(app, "Move down to an aura or a god, and Enter tries it.");
        return;
    }
    const Scenario changed = alternative_applied(app_scenario(app), &chosen);
    const Sentence effect = production_change_sentence(alternative_name(&chosen), app_scenario(app),
                                                       chosen.production_change);
    app_change(app, &changed);
    app_say(app, "%s u takes it back.", effect.text);
    cursor->row = 0;
}
