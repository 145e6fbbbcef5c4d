// Combo: which combo, now or later, and how? A chart of those worth their wait, and one's script.
#include "ui/explorer/panes/fate/fate_state.h"

enum { SCRIPT_FIGURES_WIDTH = 21, SCRIPT_WORDS_WIDTH = 60, CHART_LINES = 8 };

static Request ahead_request(const App *app, const FatePane *self, const Scenario *scenario) {
    return app_request_about(app, scenario, &FATE_AHEAD_ANSWER, &self->route);
}

static void draw_chart_box(App *app, const FatePane *self, const SpellRoute *shown, Area area) {
    const Area inside = draw_box(area, "Best combo after a wait");
    const Reply *reply = app_reply_or_last(app, ahead_request(app, self, &self->playing.origin));
    const RoutesAhead *ahead = reply->state == REPLY_REFUSED ? NULL : reply->result;
    if (!ahead || ahead->count == 0) {
        draw_notice(inside, "%s",
                    reply->state == REPLY_WORKING
                        ? "Searching…"
                        : "No combo adds a buff. More towers would give more magic.");
        return;
    }
    const bool has_ghost = app_has_change(app) && self->playing.done == 0;
    const RoutesAhead *before =
        has_ghost ? reply_result(app_reply(app, ahead_request(app, self, app_baseline(app))))
                  : NULL;
    combo_chart_draw(inside, ahead, before, shown->move_count > 0 ? shown : NULL);
    draw_footnote(inside, "▼ this one · ○ others, on ← →");
}

static void draw_notes(const Reply *reply, Area area) {
    const RouteQuery *query = &((const RouteOptions *)reply->request.options)->query;
    const Area inside = draw_box(area, "What it takes, %s",
                                 query->skill == SKILL_EXPERT ? "for an expert" : "unhurried");
    Sheet sheet = {0};
    route_notes(&sheet, reply);
    if (sheet_height(&sheet, inside) > inside.height) {
        draw_footnote(inside, "> shows all of this");
    }
    sheet_show(inside, &sheet, NULL);
}

static void draw_script(FatePane *self, const Reply *reply, Area area) {
    CueSheet cues = playing_cue_sheet(reply, &self->playing);
    Area inside = draw_box(area, "Its moves: %d of %s made", cues.done,
                           format_count(cue_sheet_steps(&cues)).text);
    if (((const FateRoute *)reply->result)->route.peak > 1) {
        draw_footnote(inside, "! before the gamble lands");
    }
    Cursor *cursor = page_cursor(self);
    cursor_settle(cursor, cues.count, max_int(1, inside.height - 1));
    // A long way has thousands of moves, so the table holds only those on show.
    Table table = {0};
    cue_sheet_table(&table, &cues, cursor->top, max_int(1, inside.height - 1));
    table.columns[2].least_width = min_int(inside.width - SCRIPT_FIGURES_WIDTH, SCRIPT_WORDS_WIDTH);
    const int rows = table.row_count;
    table_show(inside, &table, &(Cursor){.row = cursor->row - cursor->top});
    area_take_top(&inside, 1);
    for (int line = 0; line < rows; line++) {
        area_on_click(area_line(inside, line),
                      (Click){.cursor = {&cursor->row}, .value = {cursor->top + line}});
    }
    draw_scrollbar(inside, cursor->top, cues.count);
    cue_sheet_free(&cues);
}

// The nearest on the chart that is stronger, or weaker; NULL if there is none.
static const SpellRoute *neighbour_of(const RoutesAhead *ahead, const SpellRoute *shown,
                                      int direction) {
    for (int step = 0; step < ahead->count; step++) {
        const SpellRoute *route = &ahead->all[direction > 0 ? step : ahead->count - 1 - step];
        if (trend_of(route->multiplier, shown->multiplier) == direction) {
            return route;
        }
    }
    return NULL;
}

// What a player must know before following it, or else where to find a stronger one.
static const char *caveat_of(App *app, const FatePane *self, const Reply *reply) {
    const FateRoute *found = reply->result;
    const Scenario *scenario = reply->request.scenario;
    if (found->script.count == 0 || self->playing.done > 0) {
        return "";
    }
    const OverlapVerdict held = found->overlap.verdict;
    if (found->has_overlap && held != OVERLAP_MEASURED && held != OVERLAP_UNBROKEN) {
        return " But golden cookies do not now bring the buffs that it needs: press >.";
    }
    if (found->script.price + buy_back_after(scenario, &found->script).price > found->pay) {
        return " But it costs more cookies than it pays.";
    }
    const RoutesAhead *ahead =
        reply_result(app_reply(app, ahead_request(app, self, &self->playing.origin)));
    return ahead && neighbour_of(ahead, &found->route, 1)
               ? " Press → for a stronger one that comes later."
               : "";
}

void combo_page_draw(App *app, void *state, Area area) {
    FatePane *self = state;
    if (!fate_can_draw(app, area)) {
        return;
    }
    if (shows_second_view(self)) {
        own_combos_draw(app, self, area);
        return;
    }
    RouteOptions options;
    const Reply *reply = app_reply_or_last(app, playing_request(app, self, &options));
    const FateRoute *found = reply->state == REPLY_REFUSED ? NULL : reply->result;
    if (!found) {
        reply_await(reply, draw_box(area, "Combo"), "Searching");
        return;
    }
    const RouteQuery *query = &((const RouteOptions *)reply->request.options)->query;
    draw_headline(&area, "%s%s%s", reply->state == REPLY_WORKING ? "So far: " : "",
                  combo_headline(&found->route, query).text, caveat_of(app, self, reply));
    if (found->script.count == 0) {
        draw_chart_box(app, self, &found->route, area);
        return;
    }
    // Once play has begun, a small window is better spent on the moves.
    if (window_is_tall(area) || (self->playing.done == 0 && !window_is_cramped(area))) {
        Area above = window_is_tall(area) ? area_share_top(&area, 0.42)
                                          : area_take_top(&area, CHART_LINES + 1);
        draw_chart_box(app, self, &found->route, area_share_left(&above, 0.55));
        draw_notes(reply, above);
    }
    draw_script(self, reply, area);
}

static void choose_neighbour(App *app, FatePane *self, int direction) {
    RouteOptions options;
    const FateRoute *found = reply_result(app_reply(app, playing_request(app, self, &options)));
    if (self->playing.done > 0) {
        app_say(app, "This combo is being played. Press z to take its moves back first.");
        return;
    }
    const Scenario *scenario = app_scenario(app);
    const RoutesAhead *ahead = reply_result(app_reply(app, ahead_request(app, self, scenario)));
    const SpellRoute *chosen =
        found && ahead ? neighbour_of(ahead, &found->route, direction) : NULL;
    if (chosen) {
        self->playing = (Playing){.origin = *scenario,
                                  .query = self->route.query,
                                  .from = scenario->spells_cast + approach_casts(&chosen->approach),
                                  .is_chosen = true,
                                  .chosen = *chosen};
        self->played.done = 0;
        *page_cursor(self) = (Cursor){0};
    }
}

void combo_page_move(App *app, void *state, Motion motion) {
    if (shows_second_view(state)) {
        own_combos_move(state, motion);
    } else if (motion.dx != 0) {
        choose_neighbour(app, state, motion.dx > 0 ? 1 : -1);
    } else {
        move_row(app, state, motion);
    }
}

void combo_page_measure(App *app, void *state, const Scenario *scenario, PageFigures *figures) {
    const FatePane *self = state;
    if (self->playing.done > 0) {
        figures_add(figures, "spells cast", 0, format_count((double)scenario->spells_cast),
                    NO_PREFERENCE);
        figures_add(figures, "magic", 0, format_count(floor(scenario->magic)), NO_PREFERENCE);
        return;
    }
    const FateRoute *found = app_measure(
        app, app_request_about(app, scenario, &FATE_ROUTE_ANSWER, &self->route), figures);
    if (found) {
        const double multiplier = fmax(1, found->route.multiplier);
        figures_add(figures, "best at hand", multiplier, multiplier_words(multiplier),
                    MORE_IS_BETTER);
        figures_add_wait(figures, "wait", found->route.wait);
        figures_add(figures, "pays", found->pay, format_cookies(found->pay), MORE_IS_BETTER);
    }
}

void combo_page_report(App *app, void *state, Sheet *sheet) {
    if (shows_second_view(state)) {
        own_combos_report(app, state, sheet);
        return;
    }
    RouteOptions options;
    reply_report(app_reply(app, playing_request(app, state, &options)), sheet);
}
