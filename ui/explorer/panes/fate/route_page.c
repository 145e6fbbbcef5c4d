// The best burst in the next casts as a script to play from, and the later ones worth their wait.
#include "model/bakery/settings.h"
#include "ui/explorer/panes/fate/fate_state.h"

enum { SCRIPT_WIDTH = 78, SIDE_WIDTH = 52, FORECAST_LEAST_LINES = 8, TALL = 30 };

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

static const Reply *ask_route(App *app, FatePane *self) {
    follow_bakery(app, self);
    const Playing *playing = &self->playing;
    const int64_t away = playing->from - playing->origin.spells_cast;
    RouteOptions options = self->route;
    options.query.from = away > 0 && away <= APPROACH_LISTED_MAX ? (int32_t)away : 0;
    options.query.skill = playing->is_chosen ? SKILL_STEADY : options.query.skill;
    Request request = app_request(app, &FATE_ROUTE_ANSWER, &options);
    request.scenario = &playing->origin;
    if (playing->is_chosen) {
        request.input = (Slice){(const char *)&playing->chosen, sizeof playing->chosen};
    }
    return app_reply(app, request);
}

// Free it.
static CueSheet laid_out(const Reply *reply, const Playing *playing) {
    CueSheet cues = route_cue_sheet(reply);
    cues.done = playing->done;
    cues.folds = !playing->lists_way;
    cue_sheet_lay_out(&cues);
    return cues;
}

const Script *route_script(App *app, FatePane *self) {
    const FateRoute *found = reply_result(ask_route(app, self));
    return found ? &found->script : NULL;
}

static void draw_script(FatePane *self, const CueSheet *cues, Area area) {
    Cursor *cursor = cursor_of(self, "route");
    const int visible = max_int(1, area.height - 1);
    cursor_settle(cursor, cues->count, visible);
    Table table = {0};
    cue_sheet_table(&table, cues, cursor->top, visible);
    table.columns[2].least_width = min_int(area.width - 21, SCRIPT_WIDTH - 18);
    window_show(area, &table, cursor);
    draw_scrollbar(area_part(area, 0, 1, area.width, visible), cursor->top, cues->count);
}

static void draw_cue_sheet(const Reply *reply, FatePane *self, Area inside) {
    const FateRoute *found = reply->result;
    CueSheet cues = laid_out(reply, &self->playing);
    draw_footnote(inside, "%s%d of %s moves made",
                  found->route.peak > 1 ? "! before the gamble lands · " : "", cues.done,
                  format_count(cue_sheet_steps(&cues)).text);
    draw_divider(&inside, "Script");
    const int room = inside.height - cues.count - 2;
    if (room >= FORECAST_LEAST_LINES) {
        Area lower = area_take_bottom(&inside, room);
        const Scenario *origin = &self->playing.origin;
        draw_divider(&lower, "The same casts in the forecast, as things stood");
        Table table = marked_forecast(origin, origin->spells_cast, &found->script, lower);
        table_show(lower, &table, NULL);
    }
    draw_script(self, &cues, inside);
    cue_sheet_free(&cues);
}

static Label route_title(const Playing *playing, const RouteQuery *query) {
    return label_of("The %s, for %s hand",
                    playing->is_chosen ? "burst chosen on Ahead"
                    : query->from      ? label_of("best burst in %d casts from %lld", query->rows,
                                                  (long long)playing->from)
                                        .text
                                  : label_of("best burst in the next %d casts", query->rows).text,
                    query->skill == SKILL_EXPERT ? "an expert" : "a steady");
}

static void draw_route(const Reply *reply, FatePane *self, Area area) {
    const RouteQuery *query = &((const RouteOptions *)reply->request.options)->query;
    const FateRoute *found = reply->state == REPLY_REFUSED ? NULL : reply->result;
    Area inside = draw_box(area, "%s", route_title(&self->playing, query).text);
    if (reply->state != REPLY_DONE) {
        reply_await(reply, found ? area_take_top(&inside, 1) : inside, "Searching");
        if (found) {
            draw_paragraph(inside, ROLE_STRONG, "The best so far. %s",
                           burst_headline(&found->route, query).text);
        }
        return;
    }
    Sheet sheet = {0};
    // Once play has begun, a small window is better spent on the moves.
    if (self->playing.done > 0 && inside.height < TALL) {
        sheet_note(&sheet, "%s", burst_headline(&found->route, query).text)->role = ROLE_STRONG;
    } else {
        route_notes(&sheet, reply);
    }
    if (found->script.count == 0) {
        sheet_note(&sheet, "The Ahead page looks further, and L sets how many casts to use.");
    }
    const int height = min_int(sheet_height(&sheet, inside), max_int(inside.height - 7, 2));
    sheet_show(area_take_top(&inside, height), &sheet, NULL);
    if (found->script.count > 0) {
        draw_cue_sheet(reply, self, inside);
    }
}

static void draw_ahead(App *app, FatePane *self, Area area, bool is_aside) {
    Request request = app_request(app, &FATE_AHEAD_ANSWER, &self->route);
    follow_bakery(app, self);
    request.scenario = is_aside ? &self->playing.origin : request.scenario;
    const Reply *reply = app_reply(app, request);
    const RoutesAhead *ahead = reply->state == REPLY_REFUSED ? NULL : reply->result;
    Area inside =
        draw_box(area, "Worth the wait, in %s casts", format_count(self->route.count).text);
    if (reply->state != REPLY_DONE) {
        reply_await(reply, ahead ? area_take_bottom(&inside, 1) : inside, "Searching");
    } else if (ahead->count == 0) {
        draw_notice(inside, "No burst adds a buff. More towers would give more magic.");
    }
    if (!ahead || ahead->count == 0) {
        return;
    }
    Cursor *cursor = is_aside ? NULL : cursor_of(self, "ahead");
    Table table = {0};
    ahead_table(&table, request.scenario, ahead);
    table.columns[4].spare = is_aside ? 3 : 0;
    if (!is_aside) {
        Pen pen = {.area = inside};
        pen_write(&pen, ROLE_STRONG,
                  "Each steady burst here multiplies more than all that come sooner.");
        area_take_top(&inside, pen_lines(&pen));
    }
    table_show(area_take_top(&inside, min_int(ahead->count + 1, inside.height * 3 / 5)), &table,
               cursor);
    draw_divider(&inside, "Multiplier against the wait (log scales)");
    ahead_plot(inside, ahead, cursor ? cursor->row : -1);
}

void burst_page_draw(App *app, void *state, Area area) {
    if (!fate_can_draw(app, state, area)) {
        return;
    }
    if (area.width >= SCRIPT_WIDTH + SIDE_WIDTH + 4) {
        draw_ahead(app, state, area_take_right(&area, area.width - SCRIPT_WIDTH - 8), true);
    }
    draw_route(ask_route(app, state), state, area);
}

void burst_page_report(App *app, void *state, Sheet *sheet) {
    reply_report(ask_route(app, state), sheet);
}

void ahead_page_draw(App *app, void *state, Area area) {
    if (fate_can_draw(app, state, area)) {
        draw_ahead(app, state, area, false);
    }
}

void ahead_page_report(App *app, void *state, Sheet *sheet) {
    reply_report(app_ask(app, &FATE_AHEAD_ANSWER, &((FatePane *)state)->route), sheet);
}

void open_route_ahead(App *app, void *state) {
    FatePane *self = state;
    const RoutesAhead *ahead = reply_result(app_ask(app, &FATE_AHEAD_ANSWER, &self->route));
    if (ahead && ahead->count > 0) {
        const int row = clamp_int(cursor_of(self, "ahead")->row, 0, ahead->count - 1);
        const Scenario *scenario = app_scenario(app);
        self->playing =
            (Playing){*scenario, self->route.query,
                      .from = scenario->spells_cast + approach_casts(&ahead->all[row].approach),
                      .is_chosen = true, .chosen = ahead->all[row]};
        self->played.done = 0;
        *cursor_of(self, "route") = (Cursor){0};
        go_to_page(self, "route");
    }
}

static void play_up_to(App *app, FatePane *self, const Reply *reply, int done) {
    const Script *script = &((const FateRoute *)reply->result)->script;
    const GrimoireState grimoire = road_of(&reply->request);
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
    CueSheet cues = laid_out(reply, &self->playing);
    const int line = cue_sheet_next_line(&cues);
    *cursor_of(self, "route") = (Cursor){.row = line, .top = line - 2};
    cue_sheet_free(&cues);
}

static void tick_off(App *app, FatePane *self, bool to_cursor) {
    const Reply *reply = ask_route(app, self);
    const FateRoute *found = reply_result(reply);
    if (!found || found->script.count == 0) {
        return;
    }
    Cursor *cursor = cursor_of(self, "route");
    CueSheet cues = laid_out(reply, &self->playing);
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
        app_say(app, "That route is played, and this is the next. z brings the last one back.");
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
    *cursor_of(self, "route") = (Cursor){0};
}
