// Bakery: where does my production come from? While a scenario is pinned, it compares.
#include "ui/answers/bakery/production_answer.h"
#include "ui/explorer/panes/home/home_state.h"

enum { COLUMN_SECOND = 1, COLUMN_CLICK = 2 };

static const ProductionOptions OPTIONS = {RATE_SECOND};

static const Reply *production_reply(App *app) {
    return app_ask(app, &PRODUCTION_ANSWER, &OPTIONS);
}

static void draw_buildings(App *app, Area area) {
    Table buildings = app_marked_table(app, &PRODUCTION_ANSWER, &OPTIONS, buildings_table);
    table_show(draw_box(area, "What the buildings make"), &buildings, NULL);
}

static void draw_multipliers(App *app, Area area) {
    Table multipliers = app_marked_table(app, &PRODUCTION_ANSWER, &OPTIONS, multipliers_table);
    table_show(draw_box(area, "What multiplies it"), &multipliers, NULL);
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
    Area inside = draw_box(area, "With another aura or god");
    const Alternative chosen = alternative_in_row(reply, cursor->row);
    Sentence words = alternative_words(reply->request.scenario, &chosen);
    if (!words.text[0]) {
        TEXT_SET(words.text, "%s", invitation(reply->result));
    }
    const Area detail = area_take_bottom(&inside, 3);
    draw_paragraph(detail, ROLE_DIM, "%s", words.text);
    Table table = {0};
    alternatives_table(&table, reply);
    table.columns[COLUMN_CLICK].spare = 2;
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
    const char *caveat = production_caveat(app_scenario(app));
    const bool is_explained = production_is_explained(app_scenario(app));
    draw_headline(&area, "%s %s", production_headline(reply).text,
                  caveat         ? caveat
                  : is_explained ? production_circumstances(reply).text
                                 : "");
    if (!is_explained) {
        return;
    }
    if (window_is_wide(area)) {
        draw_buildings(app, area_share_left(&area, 0.34));
        draw_multipliers(app, area_share_left(&area, 0.5));
    } else {
        draw_buildings(app, area_share_left(&area, 0.49));
    }
    draw_alternatives(area, reply, page_cursor(state));
}

void bakery_page_measure(App *app, void *state, const Scenario *scenario, PageFigures *figures) {
    (void)state;
    if (app_is_pinned(app)) {
        figures->remark = label_of("the table sets each figure beside the pinned one");
        return;
    }
    const double rate = production_at_rest(scenario);
    figures_add(figures, "production", rate, format_cookies(rate), MORE_IS_BETTER);
}

void bakery_page_move(App *app, void *state, Motion motion) {
    if (app_is_pinned(app)) {
        cursor_move(&((HomePane *)state)->compared, motion.dy);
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
    (void)state;
    if (app_is_pinned(app)) {
        compare_fill_sheet(app, sheet);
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
