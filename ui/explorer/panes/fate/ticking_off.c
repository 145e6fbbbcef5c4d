// Playing a combo from its script: each move that is ticked off is made in the scenario.
#include "model/bakery/settings.h"
#include "ui/explorer/panes/fate/fate_state.h"

static bool is_same_query(const RouteQuery *one, const RouteQuery *other) {
    return one->rows == other->rows && one->skill == other->skill &&
           one->holding == other->holding && one->most_actions == other->most_actions &&
           one->effort == other->effort;
}

// The route stays while its own moves change the bakery. Any other change starts a new search.
static void follow_bakery(const App *app, FatePane *self) {
    Playing *playing = &self->playing;
    if (settings_differ(app_scenario(app), playing->done ? &playing->reached : &playing->origin) ||
        !is_same_query(&playing->query, &self->route.query)) {
        *playing = (Playing){.from = playing->from, .query = self->route.query};
    }
    if (playing->done == 0) {
        playing->origin = *app_scenario(app);
    }
}

Request playing_request(const App *app, FatePane *self, RouteOptions *options) {
    follow_bakery(app, self);
    const Playing *playing = &self->playing;
    const int64_t away = playing->from - playing->origin.spells_cast;
    *options = self->route;
    options->query.from = away > 0 && away <= APPROACH_LISTED_MAX ? (int32_t)away : 0;
    Request request = app_request_about(app, &playing->origin, &FATE_ROUTE_ANSWER, options);
    if (playing->is_chosen) {
        options->query.skill = SKILL_STEADY;
        request.input = (Slice){(const char *)&playing->chosen, sizeof playing->chosen};
    }
    return request;
}

CueSheet playing_cue_sheet(const Reply *reply, const Playing *playing) {
    CueSheet cues = route_cue_sheet(reply);
    cues.done = playing->done;
    cues.folds = !playing->lists_way;
    cue_sheet_lay_out(&cues);
    return cues;
}

static void play_up_to(App *app, FatePane *self, const Reply *reply, int done) {
    const Script *script = &((const FateRoute *)reply->result)->script;
    const GrimoireState grimoire = grimoire_of(&reply->request);
    Scenario reached = scenario_after_moves(&grimoire, script, min_int(done, script->count));
    if (done > script->count) {
        reached = scenario_bought_back(reached, buy_back_after(&grimoire.bakery, script));
    }
    app_change(app, &reached);
    if (done > script->count) {
        app_say(app, "The towers count as bought back. If you keep fewer, set 'towers' under ,");
    }
    self->playing.reached = *app_scenario(app);
    self->playing.done = done;
    CueSheet cues = playing_cue_sheet(reply, &self->playing);
    const int line = cue_sheet_next_line(&cues);
    *cursor_of(self, "combo") = (Cursor){.row = line, .top = line - 2};
    cue_sheet_free(&cues);
}

static void tick_off(App *app, FatePane *self, bool to_cursor) {
    RouteOptions options;
    const Reply *reply = app_reply(app, playing_request(app, self, &options));
    const FateRoute *found = reply_result(reply);
    if (!found || found->script.count == 0) {
        return;
    }
    Cursor *cursor = cursor_of(self, "combo");
    CueSheet cues = playing_cue_sheet(reply, &self->playing);
    const CueLine line = cues.lines[clamp_int(cursor->row, 0, cues.count - 1)];
    const int steps = cue_sheet_steps(&cues);
    cue_sheet_free(&cues);
    if (to_cursor && line.kind == LINE_FOLD) {
        self->playing.lists_way = true;
        *cursor = (Cursor){.row = line.first, .top = line.first - 2};
        app_say(app, "This is all of the way. z starts again, with it folded.");
    } else if (to_cursor || self->playing.done < steps) {
        play_up_to(app, self, reply, to_cursor ? line.first : self->playing.done + 1);
    } else {
        self->played = self->playing;
        self->playing = (Playing){0};
        *cursor = (Cursor){0};
        app_say(app, "That combo is played, and this is the next. z brings the last one back.");
    }
}

void tick_off_move(App *app, void *state) {
    tick_off(app, state, false);
}

void tick_off_to_cursor(App *app, void *state) {
    tick_off(app, state, true);
}

void start_route_again(App *app, void *state) {
    FatePane *self = state;
    Playing *playing = &self->playing;
    follow_bakery(app, self);
    if (playing->done == 0 && self->played.done > 0 &&
        !settings_differ(app_scenario(app), &self->played.reached)) {
        *playing = self->played;
    }
    if (playing->done > 0) {
        app_change(app, &playing->origin);
    } else if (!playing->lists_way) {
        *playing = (Playing){0};
    }
    playing->done = 0;
    playing->lists_way = false;
    *cursor_of(self, "combo") = (Cursor){0};
}
