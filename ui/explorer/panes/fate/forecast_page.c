// The coming casts, scrolling without end: only the rows on screen are ever worked out.
#include <stdlib.h>

#include "ui/answers/picture/charts.h"
#include "ui/explorer/overlays/picker.h"
#include "ui/explorer/panes/fate/fate_state.h"

enum { REPORTED_CASTS = 50, FIND_LIMIT = 1000000 };

typedef struct {
    Scenario scenario;
    Effect effect;
    int64_t first;
    bool is_found;
    Sighting sighting;
} FindWork;

static int64_t selected_count(const App *app, const FatePane *self) {
    return app_scenario(app)->spells_cast + self->cursors[PAGE_FORECAST].row;
}

static void find(Job *job, void *data) {
    FindWork *work = data;
    work->is_found = cast_find(&work->scenario, work->effect, work->first, FIND_LIMIT,
                               job_progress(job), &work->sighting);
}

static void start_finding(const App *app, FatePane *self, int64_t first) {
    job_stop(&self->finding);
    const FindWork work = {.scenario = *app_scenario(app), .effect = self->sought, .first = first};
    self->finding = job_start(find, &work, sizeof work, NULL);
}

static void take_finding(App *app, FatePane *self) {
    const FindWork *work = self->finding ? job_result(app, self->finding) : NULL;
    if (!work) {
        return;
    }
    const int64_t away = work->sighting.count - app_scenario(app)->spells_cast;
    if (work->is_found && away >= 0 && away < CASTS_MAX) {
        self->cursors[PAGE_FORECAST] = (Cursor){.row = (int)away, .top = (int)away - 3};
        app_say(app, "%s N finds the next.",
                sighting_words(&work->scenario, work->effect, &work->sighting).message);
    } else {
        app_warn(app, "None of the next %s casts can give %s.", format_count(FIND_LIMIT).text,
                 EFFECTS[work->effect].name);
    }
    job_stop(&self->finding);
}

// The effects that a cast can give in some bakery.
static const Effect FINDABLE[] = {EFFECT_CLICK_FRENZY,  EFFECT_BUILDING_SPECIAL,
                                  EFFECT_ELDER_FRENZY,  EFFECT_SUGAR_LUMP,
                                  EFFECT_FRENZY,        EFFECT_LUCKY,
                                  EFFECT_STORM,         EFFECT_STORM_DROP,
                                  EFFECT_CURSED_FINGER, EFFECT_CLOT,
                                  EFFECT_RUIN,          EFFECT_BLAB};

static void describe_effect(const App *app, const void *context, int index, PickerRow *row) {
    (void)app;
    (void)context;
    row->name = label_of("%s", EFFECTS[FINDABLE[index]].name);
}

static void seek_effect(App *app, void *context, int index) {
    FatePane *self = context;
    self->sought = FINDABLE[index];
    start_finding(app, self, selected_count(app, self));
}

void find_effect(App *app, void *state) {
    picker_open(app, &(Picker){"Find the next", COUNT_OF(FINDABLE), 0, false, describe_effect,
                               seek_effect, state, 0});
}

void find_again(App *app, void *state) {
    start_finding(app, state, selected_count(app, state) + 1);
}

static void advance(App *app, FatePane *self, int casts) {
    Scenario scenario = *app_scenario(app);
    scenario.spells_cast = (int64_t)fmin(1e15, (double)(scenario.spells_cast + casts));
    cursor_move(&self->cursors[PAGE_FORECAST], -casts);
    app_change(app, &scenario);
}

void advance_count(App *app, void *state) {
    advance(app, state, 1);
}

void advance_to_cursor(App *app, void *state) {
    FatePane *self = state;
    advance(app, self, self->cursors[PAGE_FORECAST].row);
}

static void draw_casts(const Scenario *scenario, Cursor *cursor, Area area) {
    const int visible = max_int(1, area.height - 1);
    cursor_settle(cursor, CASTS_MAX, visible);
    Cast *casts = allocate((size_t)visible + 1, sizeof *casts);
    casts_from(scenario, scenario->spells_cast + cursor->top, visible + 1, casts);
    Table table = {0};
    forecast_table(&table, scenario, casts, visible);
    free(casts);
    table_show(area, &table, &(Cursor){.row = cursor->row - cursor->top});
    // These replace the table's own, which point at a cursor that is gone.
    for (int y = 0; y < visible; y++) {
        area_on_click(area_line(area, y + 1),
                      (Click){.cursor = {&cursor->row}, .value = {cursor->top + y}});
    }
}

void forecast_page_draw(App *app, void *state, Area area) {
    FatePane *self = state;
    const Scenario *scenario = app_scenario(app);
    if (!fate_can_draw(app, self, area)) {
        return;
    }
    take_finding(app, self);
    if (area.width >= 140) {
        fate_odds_draw(app, self, area_take_right(&area, min_int(76, area.width - 81)));
    }
    Area inside = draw_box(
        area, "Season: %s · %d on screen · magic %.0f of %d",
        scenario->season == SEASON_NONE ? "none" : SEASONS[scenario->season].name,
        scenario->on_screen, floor(scenario->magic), magic_maximum(scenario, scenario->towers));
    draw_footnote(inside, "✗ backfire · other season: %s", switching_seasons(scenario).text);
    Area details = area_take_bottom(&inside, 4);
    draw_casts(scenario, &self->cursors[PAGE_FORECAST], inside);
    const int away = self->cursors[PAGE_FORECAST].row;
    draw_divider(&details, "%s",
                 away
                     ? label_of("After %s more spell%s", format_count(away).text, plural(away)).text
                     : "Your next cast");
    if (self->finding) {
        draw_progress(details, "Searching", job_fraction(self->finding));
        return;
    }
    Cast casts[2];
    Sheet sheet = {0};
    casts_from(scenario, selected_count(app, self), COUNT_OF(casts), casts);
    cast_notes(&sheet, scenario, casts);
    sheet_show(details, &sheet, NULL);
}

bool forecast_page_ask(App *app, void *state, Question *question) {
    Problem problem;
    *question = fate_can_be_foretold(app_scenario(app), &problem)
                    ? fate_cast_question(selected_count(app, state))
                    : fate_odds_question(FATE_COLUMN_MIX, OUTCOME_DEFAULT);
    return true;
}

void forecast_page_report(App *app, void *state, Sheet *sheet) {
    Problem problem;
    if (fate_can_be_foretold(app_scenario(app), &problem)) {
        Cast casts[REPORTED_CASTS + 1];
        casts_from(app_scenario(app),
                   app_scenario(app)->spells_cast + ((FatePane *)state)->cursors[PAGE_FORECAST].top,
                   COUNT_OF(casts), casts);
        forecast_table(sheet_table(sheet, "%s", ""), app_scenario(app), casts, REPORTED_CASTS);
    }
}
