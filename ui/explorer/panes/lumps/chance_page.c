// Odds: what comes if I do not plan? A year of lumps, sorted by type.
#include "ui/answers/picture/bars.h"
#include "ui/answers/picture/lump_map.h"
#include "ui/explorer/panes/lumps/lumps_state.h"

enum { DAYS_A_YEAR = 365, LUMPS_ACROSS = 25, TYPE_LINES = 3 };

static const LumpType BEST_FIRST[LUMP_COUNT] = {LUMP_GOLDEN, LUMP_CARAMELIZED, LUMP_BIFURCATED,
                                                LUMP_MEATY, LUMP_NORMAL};

static const Odds *odds_in(App *app, const Scenario *scenario) {
    return app_ask_about(app, scenario, &LUMP_ODDS_ANSWER, NULL)->result;
}

// Of a year's lumps in that order.
static LumpType type_at(const Odds *odds, int index) {
    double so_far = 0;
    for (int i = 0; i < LUMP_COUNT; i++) {
        so_far += odds->of[BEST_FIRST[i]] * DAYS_A_YEAR;
        if (index + 0.5 < so_far) {
            return BEST_FIRST[i];
        }
    }
    return LUMP_NORMAL;
}

static void draw_year(Area inside, const Odds *now, const Odds *before) {
    const int rows = (DAYS_A_YEAR + LUMPS_ACROSS - 1) / LUMPS_ACROSS;
    const int pitch = max_int(1, inside.height / rows);
    for (int day = 0; day < DAYS_A_YEAR; day++) {
        const Area cell = area_column(area_line(inside, day / LUMPS_ACROSS * pitch),
                                      day % LUMPS_ACROSS, LUMPS_ACROSS);
        draw_lump(cell, type_at(now, day), false);
        if (type_at(now, day) == LUMP_NORMAL && type_at(before, day) != LUMP_NORMAL) {
            write_centred(cell, ROLE_DIM, "░");
        }
    }
}

static void draw_types(Area inside, const Scenario *scenario, const Odds *odds, Cursor *cursor) {
    const int lines = clamp_int(inside.height / LUMP_COUNT, 1, TYPE_LINES);
    cursor_settle(cursor, LUMP_COUNT, LUMP_COUNT);
    for (int row = 0; row < LUMP_COUNT; row++) {
        const LumpType type = BEST_FIRST[row];
        const double yield = lump_yield(scenario, type);
        Area room = area_take_top(&inside, lines);
        area_on_click(room, (Click){.cursor = {&cursor->row}, .value = {row}, .key = 'e'});
        Area line = area_take_top(&room, 1);
        draw_lump(area_take_left(&line, 1), type, false);
        area_take_left(&line, 1);
        write_on(&line, row == cursor->row ? ROLE_SELECTED : ROLE_TEXT, "%s",
                 LUMP_TYPES[type].name);
        write_right(line, ROLE_STRONG, "%s",
                    format_chance(odds->of[type], line.canvas->digits).text);
        write_left(room, ROLE_DIM, "  gives %.2g lump%s", yield, plural(yield));
    }
}

void chance_page_draw(App *app, void *state, Area area) {
    const Scenario *scenario = app_scenario(app);
    const Odds *odds = odds_in(app, scenario);
    draw_headline(&area,
                  "Left to chance, %s lumps is golden, and a harvest gives %s lumps on average. A "
                  "plan does far better.",
                  format_chance(odds->of[LUMP_GOLDEN], DIGITS_ONE_IN).text,
                  format_number(lump_mean_yield(scenario, odds)).text);
    draw_year(draw_box(area_share_left(&area, 0.675), "A usual year of lumps, sorted"), odds,
              odds_in(app, app_baseline(app)));
    draw_types(draw_box(area, "Each type"), scenario, odds, page_cursor(state));
}

void chance_page_measure(App *app, void *state, const Scenario *scenario, PageFigures *figures) {
    (void)state;
    const Odds *odds = odds_in(app, scenario);
    const double mean = lump_mean_yield(scenario, odds);
    figures_add_chance(figures, "golden", odds->of[LUMP_GOLDEN], MORE_IS_BETTER);
    figures_add_chance(figures, "meaty", odds->of[LUMP_MEATY], NO_PREFERENCE);
    figures_add(figures, "a harvest", mean, format_number(mean), MORE_IS_BETTER);
}

bool chance_page_ask(App *app, void *state, Question *question) {
    (void)app;
    *question =
        lump_odds_question((int)BEST_FIRST[clamp_int(page_cursor(state)->row, 0, LUMP_COUNT - 1)]);
    return true;
}

void chance_page_report(App *app, void *state, Sheet *sheet) {
    (void)state;
    reply_report(app_ask(app, &LUMP_ODDS_ANSWER, NULL), sheet);
}
