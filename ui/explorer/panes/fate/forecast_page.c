// The coming casts, scrolling without end: only the rows on screen are ever worked out.
#include <ctype.h>

#include "ui/explorer/panes/fate/fate_state.h"

enum { REPORTED_CASTS = 50, LOOKED_AHEAD = 100, COUNT_WIDTH = 9, STRIP_LINES = 4 };

int64_t selected_count(const App *app, FatePane *self) {
    return app_scenario(app)->spells_cast + cursor_of(self, "forecast")->row;
}

static void advance(App *app, FatePane *self, int casts) {
    Scenario scenario = *app_scenario(app);
    scenario.spells_cast = (int64_t)fmin(1e15, (double)(scenario.spells_cast + casts));
    cursor_move(cursor_of(self, "forecast"), -casts);
    app_change(app, &scenario);
}

void advance_count(App *app, void *state) {
    advance(app, state, 1);
}

void advance_to_cursor(App *app, void *state) {
    FatePane *self = state;
    advance(app, self, cursor_of(self, "forecast")->row);
}

// The effects that combos are made of. The strip shows each by its initial.
static const Effect PRIZES[] = {EFFECT_CLICK_FRENZY, EFFECT_BUILDING_SPECIAL, EFFECT_ELDER_FRENZY,
                                EFFECT_SUGAR_LUMP};

static bool is_prize(Effect effect) {
    for (int i = 0; i < COUNT_OF(PRIZES); i++) {
        if (PRIZES[i] == effect) {
            return true;
        }
    }
    return false;
}

typedef struct {
    CastResult all[LOOKED_AHEAD];
} CastResults;

static CastResults results_from(const Scenario *scenario, int64_t first) {
    Cast casts[LOOKED_AHEAD];
    casts_from(scenario, first, LOOKED_AHEAD, casts);
    CastResults results;
    for (int i = 0; i < LOOKED_AHEAD; i++) {
        results.all[i] = cast_result(scenario, &casts[i]);
    }
    return results;
}

// How many spells come before the first of this effect, or LOOKED_AHEAD if it is not among them.
static int casts_before(const CastResults *results, Effect effect) {
    int away = 0;
    while (away < LOOKED_AHEAD && results->all[away].effect != effect) {
        away++;
    }
    return away;
}

static Sentence forecast_words(const App *app) {
    const Scenario *scenario = app_scenario(app);
    const CastResults results = results_from(scenario, scenario->spells_cast);
    const CastResult next = results.all[0];
    const int away = casts_before(&results, EFFECT_CLICK_FRENZY);
    const Request request = app_request(app, &FATE_FORECAST_ANSWER, NULL);
    Sentence words = {""};
    TEXT_SET(words.text, "Cast now, Force the Hand of Fate %s %s.",
             next.backfires ? "backfires with" : "gives", EFFECTS[next.effect].name);
    if (luck_words(&request).text[0]) {
        TEXT_APPEND(words.text, " %s", luck_words(&request).text);
    } else if (away > 0 && away < LOOKED_AHEAD) {
        TEXT_APPEND(words.text, " It gives Click frenzy after %d more spell%s of any kind.", away,
                    plural(away));
    }
    return words;
}

static void draw_sign(Area cell, CastResult result) {
    if (is_prize(result.effect)) {
        area_fill(cell, (uint32_t)EFFECTS[result.effect].name[0], effect_role(result.effect));
    } else {
        area_fill(cell, result.backfires ? U'✗' : U'·', result.backfires ? ROLE_BAD : ROLE_DIM);
    }
}

// A cell for each cast. Under it are the cursor, and in grey what a toggle has replaced.
static void draw_strip(const App *app, Cursor *cursor, Area area) {
    const Scenario *scenario = app_scenario(app);
    const int length = clamp_int(area_between_margins(area, 2).width, 1, LOOKED_AHEAD);
    const int first = cursor->row / length * length;
    Area inside = first == 0
                      ? draw_box(area, "The next %d casts", length)
                      : draw_box(area, "%d casts, from %s ahead", length, format_count(first).text);
    const CastResults results = results_from(scenario, scenario->spells_cast + first);
    const CastResults earlier = results_from(app_baseline(app), scenario->spells_cast + first);
    Area legend = footnote_line(inside);
    for (int i = 0; i < COUNT_OF(PRIZES); i++) {
        write_on(&legend, effect_role(PRIZES[i]), " %s ", EFFECTS[PRIZES[i]].name);
    }
    write_on(&legend, ROLE_BAD, " ✗ backfire ");
    for (int away = first; away < first + length; away++) {
        Area cell = area_take_left(&inside, 1);
        const CastResult now = results.all[away - first];
        const CastResult before = earlier.all[away - first];
        area_on_click(cell, (Click){.cursor = {&cursor->row}, .value = {away}});
        draw_sign(area_take_top(&cell, 1), now);
        if (away == cursor->row) {
            area_fill(cell, U'▲', ROLE_KEY);
        } else if (before.effect != now.effect && is_prize(before.effect)) {
            area_fill(cell, (uint32_t)tolower(EFFECTS[before.effect].name[0]), ROLE_DIM);
        }
    }
}

typedef enum {
    COLUMN_GIVES,
    COLUMN_OTHER_SEASON,
    COLUMN_BACKFIRE,
    COLUMN_GAMBLE,
    CAST_COLUMNS
} CastColumn;

static void write_effect(Area line, CastColumn column, const char *mark, Effect effect) {
    const bool stands_out = column == COLUMN_GIVES || is_prize(effect);
    write_left(area_column(line, (int)column, CAST_COLUMNS),
               stands_out ? effect_role(effect) : ROLE_DIM, "%s%s", mark, effect_brief(effect));
}

static void draw_cast(Area line, const Scenario *scenario, int away, bool is_selected) {
    Cast casts[2];
    casts_from(scenario, scenario->spells_cast + away, COUNT_OF(casts), casts);
    const CastResult result = cast_result(scenario, casts);
    write_right(area_take_left(&line, COUNT_WIDTH), is_selected ? ROLE_SELECTED : ROLE_TEXT, "%s",
                away == 0 ? "now" : label_of("in %s", format_count(away).text).text);
    area_take_left(&line, 1);
    write_effect(line, COLUMN_GIVES, result.backfires ? "✗ " : "  ", result.effect);
    write_effect(line, COLUMN_OTHER_SEASON, "  ", result.in_other_season);
    write_effect(line, COLUMN_BACKFIRE, "  ", result.on_backfire);
    Role role = ROLE_TEXT;
    const Label gamble = gamble_label(scenario, casts, &role);
    write_left(area_column(line, COLUMN_GAMBLE, CAST_COLUMNS), role, "%s", gamble.text);
}

static void draw_casts(const Scenario *scenario, Cursor *cursor, Area area) {
    static const char *const titles[CAST_COLUMNS] = {"It gives", "Other season", "On a backfire",
                                                     "By Gambler's"};
    Area header = area_take_top(&area, 1);
    area_take_left(&header, COUNT_WIDTH + 1);
    for (int column = 0; column < CAST_COLUMNS; column++) {
        write_left(area_column(header, column, CAST_COLUMNS), ROLE_DIM, "  %s", titles[column]);
    }
    cursor_settle(cursor, CASTS_MAX, max_int(1, area.height));
    for (int away = cursor->top; area.height > 0; away++) {
        const Area line = area_take_top(&area, 1);
        area_on_click(line, (Click){.cursor = {&cursor->row}, .value = {away}, .key = 'e'});
        draw_cast(line, scenario, away, away == cursor->row);
    }
}

static void read_out(Area line, const Scenario *scenario, int64_t count) {
    Cast cast;
    casts_from(scenario, count, 1, &cast);
    const int from = cast_backfires_from(scenario, &cast);
    write_on(&line, ROLE_TEXT, "With %lld spells cast, it ", (long long)count);
    if (from == 0) {
        write_left(line, ROLE_TEXT, "always backfires.");
    } else {
        write_left(line, ROLE_TEXT, "backfires if %d or more cookies are on screen.", from);
    }
}

void forecast_page_draw(App *app, void *state, Area area) {
    FatePane *self = state;
    const Scenario *scenario = app_scenario(app);
    if (!fate_can_draw(app, area)) {
        return;
    }
    if (self->is_finding) {
        follow_finding(app, self);
    }
    draw_headline(&area, "%s", forecast_words(app).text);
    const Area reading = area_between_margins(area_take_bottom(&area, 1), 1);
    const Area strip = area_take_top(&area, window_is_cramped(area) ? 0 : STRIP_LINES);
    const Area inside = draw_box(
        area, "%s · golden cookies on screen: %d · magic %.0f of %d",
        scenario->season == SEASON_NONE ? "No season" : SEASONS[scenario->season].name,
        scenario->on_screen, floor(scenario->magic), magic_maximum(scenario, scenario->towers));
    draw_footnote(inside, "other season: %s", switching_seasons(scenario).text);
    draw_casts(scenario, page_cursor(self), inside);
    draw_strip(app, page_cursor(self), strip);
    read_out(reading, scenario, selected_count(app, self));
}

void forecast_page_move(App *app, void *state, Motion motion) {
    (void)app;
    // Home must get back from any distance.
    cursor_move(page_cursor(state), motion.dy == -MOTION_FAR ? -CASTS_MAX : motion.dy + motion.dx);
}

void forecast_page_measure(App *app, void *state, const Scenario *scenario, PageFigures *figures) {
    (void)state;
    Problem problem;
    if (!fate_has_forecast(app, &problem)) {
        return;
    }
    const CastResults results = results_from(scenario, scenario->spells_cast);
    int backfires = 0;
    int prizes = 0;
    for (int away = 0; away < LOOKED_AHEAD; away++) {
        const CastResult result = results.all[away];
        backfires += result.backfires;
        prizes += is_prize(result.effect);
    }
    const Effect next = results.all[0].effect;
    const int away = casts_before(&results, EFFECT_CLICK_FRENZY);
    figures_add(figures, "now", 0, label_of("%s", EFFECTS[next].name), NO_PREFERENCE);
    figures_add(figures, "Click frenzy in", away,
                away < LOOKED_AHEAD ? format_count(away) : label_of("none"), LESS_IS_BETTER);
    figures_add(figures, label_of("backfires in %d", LOOKED_AHEAD).text, backfires,
                format_count(backfires), LESS_IS_BETTER);
    figures_add(figures, "good casts", prizes, format_count(prizes), MORE_IS_BETTER);
}

bool forecast_page_ask(App *app, void *state, Question *question) {
    Problem problem;
    *question = fate_has_forecast(app, &problem)
                    ? fate_cast_question(selected_count(app, state))
                    : fate_odds_question(FATE_COLUMN_MIX, OUTCOME_DEFAULT);
    return true;
}

void forecast_page_report(App *app, void *state, Sheet *sheet) {
    Problem problem;
    if (fate_has_forecast(app, &problem)) {
        Cast casts[REPORTED_CASTS + 1];
        casts_from(app_scenario(app),
                   app_scenario(app)->spells_cast + cursor_of(state, "forecast")->top,
                   COUNT_OF(casts), casts);
        forecast_table(sheet_table(sheet, "%s", ""), app_scenario(app), casts, REPORTED_CASTS);
    }
}
