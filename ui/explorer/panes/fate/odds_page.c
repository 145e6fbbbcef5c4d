// Odds: what does a cast give, for a player who does not look ahead?
#include "ui/answers/picture/bars.h"
#include "ui/explorer/panes/fate/fate_state.h"

enum { GAUGE_LINES = 4 };

static void draw_backfire(const App *app, Area area) {
    const double chance = fate_backfire_chance(app_scenario(app));
    Area inside = draw_box(area, "How often it backfires");
    Area gauge = area_take_top(&inside, 1);
    area_fill(gauge, U'▁', ROLE_BORDER);
    draw_changed_bar(gauge, chance, fate_backfire_chance(app_baseline(app)), ROLE_BAD);
    Sheet sheet = {0};
    backfire_note(&sheet, app_scenario(app));
    sheet_show(inside, &sheet, NULL);
}

static void draw_sides(App *app, Area area) {
    for (FateSide side = FATE_WIN; side <= FATE_BACKFIRE; side++) {
        Table table = {0};
        fate_side_table(&table, app_ask(app, &FATE_ODDS_ANSWER, NULL), side);
        table_show(draw_box(area_column(area, (int)side, 2), "One step can replace the whole pool"),
                   &table, NULL);
    }
}

void odds_page_draw(App *app, void *state, Area area) {
    const Odds *mix = &((const FateOdds *)app_ask(app, &FATE_ODDS_ANSWER, NULL)->result)->mix;
    draw_headline(&area,
                  "Cast without looking ahead, Force the Hand of Fate gives Click frenzy %s of the "
                  "time, and backfires %s of the time.",
                  format_percent(mix->of[EFFECT_CLICK_FRENZY], ROUGHLY).text,
                  format_percent(fate_backfire_chance(app_scenario(app)), ROUGHLY).text);
    draw_backfire(app, area_take_top(&area, window_is_cramped(area) ? 0 : GAUGE_LINES));
    if (window_is_wide(area) && window_is_tall(area)) {
        draw_sides(app, area_share_bottom(&area, 0.45));
    }
    Table table = app_marked_table(app, &FATE_ODDS_ANSWER, NULL, fate_odds_table);
    table_show(draw_box(area, "What it gives"), &table, page_cursor(state));
}

void odds_page_move(App *app, void *state, Motion motion) {
    (void)app;
    cursor_move_across(page_cursor(state), motion.dx, motion.dy, FATE_COLUMN_WIN, FATE_COLUMN_MIX);
}

void odds_page_measure(App *app, void *state, const Scenario *scenario, PageFigures *figures) {
    (void)state;
    static const Effect measured[] = {EFFECT_CLICK_FRENZY, EFFECT_BUILDING_SPECIAL,
                                      EFFECT_ELDER_FRENZY, EFFECT_RUIN};
    const FateOdds *odds = app_ask_about(app, scenario, &FATE_ODDS_ANSWER, NULL)->result;
    figures_add_chance(figures, "backfire", fate_backfire_chance(scenario), LESS_IS_BETTER);
    for (int i = 0; i < COUNT_OF(measured); i++) {
        figures_add_chance(figures, EFFECTS[measured[i]].name, odds->mix.of[measured[i]],
                           effect_preference(measured[i]));
    }
}

bool odds_page_ask(App *app, void *state, Question *question) {
    const Cursor *cursor = page_cursor(state);
    Table table = {0};
    fate_odds_table(&table, app_ask(app, &FATE_ODDS_ANSWER, NULL));
    *question = fate_odds_question((FateColumn)cursor->column, table_row_id(&table, cursor->row));
    table_free(&table);
    return true;
}

void odds_page_report(App *app, void *state, Sheet *sheet) {
    (void)state;
    reply_report(app_ask(app, &FATE_ODDS_ANSWER, NULL), sheet);
}
