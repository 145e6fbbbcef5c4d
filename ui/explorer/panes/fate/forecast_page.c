// The coming casts, scrolling without end: only the rows on screen are ever worked out.
#include <stdlib.h>

#include "ui/explorer/overlays/picker.h"
#include "ui/explorer/panes/fate/fate_state.h"

enum { REPORTED_CASTS = 50 };

// The cursor counts from the next cast.
static int64_t selected_count(const App *app, FatePane *self) {
    return app_scenario(app)->spells_cast + cursor_of(self, "forecast")->row;
}

static void start_finding(FatePane *self, int64_t first) {
    self->find_from = first;
    self->is_finding = true;
}

// Moves the cursor once the search is done.
static const Reply *follow_finding(App *app, FatePane *self) {
    Scenario from = *app_scenario(app);
    from.spells_cast = self->find_from;
    Request request = app_request(app, &FATE_FIND_ANSWER, &self->finding);
    request.scenario = &from;
    const Reply *reply = app_reply(app, request);
    const FateFinding *finding = reply_result(reply);
    const int64_t away = finding ? finding->sighting.count - app_scenario(app)->spells_cast : 0;
    self->is_finding = reply->state == REPLY_WORKING;
    if (finding && finding->is_found && away >= 0 && away < CASTS_MAX) {
        *cursor_of(self, "forecast") = (Cursor){.row = (int)away, .top = (int)away - 3};
        app_say(
            app, "%s ; finds the next.",
            sighting_words(app_scenario(app), self->finding.effect, &finding->sighting).message);
    } else if (finding) {
        app_warn(app, "None of the next %s casts can give %s.",
                 format_count(self->finding.query.count).text, EFFECTS[self->finding.effect].name);
    }
    return reply;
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
    self->finding.effect = FINDABLE[index];
    start_finding(self, selected_count(app, self));
}

void find_effect(App *app, void *state) {
    picker_open(app, &(Picker){"Find the next", COUNT_OF(FINDABLE), 0, false, describe_effect,
                               seek_effect, state, 0});
}

void find_again(App *app, void *state) {
    start_finding(state, selected_count(app, state) + 1);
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

// SPELL_NONE if the script casts nothing at this count.
static Spell spell_at(const Script *script, int64_t count) {
    for (int i = 0; script && i < script->count; i++) {
        if (script->moves[i].move.kind == MOVE_CAST && script->moves[i].count == count) {
            return script->moves[i].move.cookie.spell;
        }
    }
    return SPELL_NONE;
}

Table marked_forecast(const Scenario *scenario, int64_t first, const Script *route, Area area) {
    const int visible = max_int(1, area.height - 1);
    Cast *casts = allocate((size_t)visible + 1, sizeof *casts);
    casts_from(scenario, first, visible + 1, casts);
    Spell *marks = allocate((size_t)visible, sizeof *marks);
    for (int i = 0; i < visible; i++) {
        marks[i] = spell_at(route, casts[i].count);
    }
    Table table = {0};
    forecast_table(&table, scenario, casts, visible, marks);
    free(marks);
    free(casts);
    return table;
}

static void draw_casts(const Scenario *scenario, const Script *route, Cursor *cursor, Area area) {
    cursor_settle(cursor, CASTS_MAX, max_int(1, area.height - 1));
    Table table = marked_forecast(scenario, scenario->spells_cast + cursor->top, route, area);
    window_show(area, &table, cursor);
}

static void draw_details_title(Area *details, int away, Spell marked) {
    draw_divider(
        details, "%s%s",
        away ? label_of("After %s more spell%s", format_count(away).text, plural(away)).text
             : "Your next cast",
        marked == SPELL_NONE ? "" : label_of(": the route casts %s", SPELLS[marked].name).text);
}

void forecast_page_draw(App *app, void *state, Area area) {
    FatePane *self = state;
    const Scenario *scenario = app_scenario(app);
    if (!fate_can_draw(app, self, area)) {
        return;
    }
    const Reply *finding = self->is_finding ? follow_finding(app, self) : NULL;
    if (area.width >= 140) {
        fate_odds_draw(app, self, area_take_right(&area, min_int(76, area.width - 81)));
    }
    Area inside = draw_box(
        area, "Season: %s · %d on screen · magic %.0f of %d",
        scenario->season == SEASON_NONE ? "none" : SEASONS[scenario->season].name,
        scenario->on_screen, floor(scenario->magic), magic_maximum(scenario, scenario->towers));
    draw_footnote(inside, "✗ backfire · other season: %s", switching_seasons(scenario).text);
    Area details = area_take_bottom(&inside, 4);
    const Request request = app_request(app, &FATE_FORECAST_ANSWER, NULL);
    const Label luck = luck_words(&request);
    if (luck.text[0]) {
        area_text(area_take_top(&inside, 1), 0, 0, ROLE_GOLD, luck.text);
    }
    const Script *route = route_script(app, self);
    draw_casts(scenario, route, cursor_of(self, "forecast"), inside);
    draw_details_title(&details, cursor_of(self, "forecast")->row,
                       spell_at(route, selected_count(app, self)));
    if (finding && self->is_finding) {
        reply_await(finding, details, "Searching");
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
        forecast_table(sheet_table(sheet, "%s", ""), app_scenario(app), casts, REPORTED_CASTS,
                       NULL);
    }
}
