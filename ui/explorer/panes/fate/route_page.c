// The best burst in the next casts as a script to play from, and the later ones worth their wait.
#include "model/bakery/settings.h"
#include "ui/explorer/panes/fate/fate_state.h"

enum { SCRIPT_WIDTH = 78, SIDE_WIDTH = 52, FORECAST_LEAST_LINES = 8 };

// The route stays while its own moves change the bakery. Any other change starts a new search.
static void follow_bakery(const App *app, Playing *playing) {
    if (playing->done == 0 || settings_differing(app_scenario(app), &playing->reached)) {
        *playing = (Playing){.origin = *app_scenario(app), .from = playing->from};
    }
}

static const Reply *ask_route(App *app, FatePane *self) {
    follow_bakery(app, &self->playing);
    const int64_t away = self->playing.from - self->playing.origin.spells_cast;
    RouteOptions options = self->route;
    options.query.from = away > 0 && away <= APPROACH_LISTED_MAX ? (int32_t)away : 0;
    Request request = app_request(app, &FATE_ROUTE_ANSWER, &options);
    request.scenario = &self->playing.origin;
    return app_reply(app, request);
}

const Script *route_script(App *app, FatePane *self) {
    const FateRoute *found = reply_result(ask_route(app, self));
    return found ? &found->script : NULL;
}

static void draw_script(FatePane *self, const Script *script, Area area) {
    Cursor *cursor = cursor_of(self, "route");
    const int visible = max_int(1, area.height - 1);
    cursor_settle(cursor, script->count, visible);
    Table table = {0};
    script_table(&table, &self->playing.origin, script,
                 (ScriptPart){cursor->top, visible, self->playing.done});
    table.columns[2].least_width = min_int(area.width - 21, SCRIPT_WIDTH - 18);
    window_show(area, &table, cursor);
    draw_scrollbar(area_part(area, 0, 1, area.width, visible), cursor->top, script->count);
}

static void draw_route(const Reply *reply, FatePane *self, Area area) {
    const RouteQuery *query = &((const RouteOptions *)reply->request.options)->query;
    const FateRoute *found = reply->state == REPLY_REFUSED ? NULL : reply->result;
    Area inside = draw_box(
        area, "The best burst in %s, for %s hand",
        query->from
            ? label_of("%d casts from %lld", query->rows, (long long)self->playing.from).text
            : label_of("the next %d casts", query->rows).text,
        query->skill == SKILL_EXPERT ? "an expert" : "a steady");
    if (reply->state != REPLY_DONE) {
        reply_await(reply, found ? area_take_top(&inside, 1) : inside, "Searching");
        if (found) {
            pen_write(&(Pen){.area = inside}, ROLE_STRONG, "The best so far. %s",
                      burst_headline(&found->route, query).text);
        }
        return;
    }
    Sheet sheet = {0};
    route_notes(&sheet, reply);
    if (found->script.count == 0) {
        sheet_note(&sheet, "The Ahead page looks further, and L sets how many casts to use.");
    }
    const int height = min_int(sheet_height(&sheet, inside), max_int(inside.height - 7, 2));
    sheet_show(area_take_top(&inside, height), &sheet, NULL);
    if (found->script.count > 0) {
        draw_footnote(inside, "%s%d of %s moves made",
                      found->route.peak > 1 ? "! before the gamble lands · " : "",
                      self->playing.done, format_count(found->script.count).text);
        draw_divider(&inside, "Script");
        const int room = inside.height - found->script.count - 2;
        if (room >= FORECAST_LEAST_LINES) {
            Area lower = area_take_bottom(&inside, room);
            const Scenario *origin = &self->playing.origin;
            draw_divider(&lower, "The same casts in the forecast, as things stood");
            Table table = marked_forecast(origin, origin->spells_cast, &found->script, lower);
            table_show(lower, &table, NULL);
        }
        draw_script(self, &found->script, inside);
    }
}

static void draw_ahead(App *app, FatePane *self, Area area, bool is_aside) {
    Request request = app_request(app, &FATE_AHEAD_ANSWER, &self->route);
    follow_bakery(app, &self->playing);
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
    draw_divider(&inside, "Multiplier against the wait, both by ratio");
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
        self->playing = (Playing){.from = app_scenario(app)->spells_cast +
                                          approach_casts(&ahead->all[row].approach)};
        *cursor_of(self, "route") = (Cursor){0};
        go_to_page(self, "route");
    }
}

static void tick_off(App *app, FatePane *self, bool to_cursor) {
    const Reply *reply = ask_route(app, self);
    const FateRoute *found = reply_result(reply);
    if (!found || found->script.count == 0) {
        return;
    }
    Cursor *cursor = cursor_of(self, "route");
    const int done = to_cursor ? cursor->row : self->playing.done + 1;
    if (done > found->script.count) {
        self->playing = (Playing){0};
        *cursor = (Cursor){0};
        app_say(app, "That route is played. This is the next.");
        return;
    }
    const Road road = road_of(&reply->request);
    const Scenario reached = scenario_after_moves(&road, &found->script, done);
    app_change(app, &reached);
    self->playing.reached = *app_scenario(app);
    self->playing.done = done;
    *cursor = (Cursor){.row = done, .top = done - 2};
}

void tick_off_move(App *app, void *state) {
    tick_off(app, state, false);
}

void tick_off_to_cursor(App *app, void *state) {
    tick_off(app, state, true);
}

void start_route_again(App *app, void *state) {
    FatePane *self = state;
    follow_bakery(app, &self->playing);
    if (self->playing.done > 0) {
        app_change(app, &self->playing.origin);
    }
    self->playing = (Playing){.from = self->playing.done > 0 ? self->playing.from : 0};
    *cursor_of(self, "route") = (Cursor){0};
}
