// The combos ahead, and the script of the one under the cursor.
#include "ui/explorer/panes/fate/fate_state.h"

static const ComboList *list_of(const FatePane *self, const Combos *combos) {
    return self->tightest_first ? &combos->tightest : &combos->earliest;
}

static const Combo *selected_combo(FatePane *self, const Combos *combos) {
    const ComboList *list = combos ? list_of(self, combos) : NULL;
    if (!list || list->count == 0) {
        return NULL;
    }
    int order[COMBOS_KEPT];
    combos_followable_first(list, order);
    return &list->all[order[clamp_int(cursor_of(self, "combos")->row, 0, list->count - 1)]];
}

static void draw_combos(const Request *request, FatePane *self, const Combos *combos, Area inside) {
    const GrimoireState grimoire = road_of(request);
    Sheet script = {0};
    const Combo *combo = selected_combo(self, combos);
    combo_script(&script, &grimoire, combo, combo->approach.gambles > 4 * inside.height - 50);
    Area lower = area_take_bottom(
        &inside, clamp_int(sheet_height(&script, inside) + 1, 11, inside.height - 3));
    Table table = {0};
    combos_table(&table, request->scenario, list_of(self, combos), COMBOS_KEPT);
    table_show(inside, &table, cursor_of(self, "combos"));
    const bool fits = sheet_height(&script, lower) < lower.height;
    const double cookies = combo_cookies(&grimoire, combo, self->route.clicks);
    const Label title = cookies > 0 ? label_of("Pays %s at %g clicks a second",
                                               format_cookies(cookies).text, self->route.clicks)
                                    : label_of("Script");
    draw_divider(&lower, "%s%s", title.text, fits ? "" : " (← → scroll it)");
    sheet_show(lower, &script, &self->script_top);
}

void combos_page_move(App *app, void *state, Motion motion) {
    enum { LINES_A_PRESS = 5 };
    (void)app;
    FatePane *self = state;
    cursor_move(cursor_of(self, "combos"), motion.dy);
    self->script_top = motion.dy ? 0 : max_int(0, self->script_top + motion.dx * LINES_A_PRESS);
}

static Sentence route_offer(App *app, const FatePane *self) {
    const FateRoute *found = reply_result(app_ask(app, &FATE_ROUTE_ANSWER, &self->route));
    Sentence words = {""};
    if (found && found->script.count > 0) {
        TEXT_SET(words.text, "\n\nThe Route page also casts through gambles, and has a burst. %s",
                 burst_headline(&found->route, &self->route.query).text);
    }
    return words;
}

void combos_page_draw(App *app, void *state, Area area) {
    FatePane *self = state;
    if (!fate_can_draw(app, self, area)) {
        return;
    }
    const Reply *reply = app_ask(app, &FATE_COMBOS_ANSWER, &self->options);
    const Combos *combos = reply->state == REPLY_REFUSED ? NULL : reply->result;
    Area inside = draw_box(area, "%s", combos ? combos_tally(combos).text : "Combos");
    draw_footnote(inside, "%d effects, gap up to %d, %s first", self->options.query.length,
                  self->options.query.gap, self->tightest_first ? "tightest" : "earliest");
    const bool is_searching = reply->state == REPLY_WORKING;
    if (is_searching) {
        reply_await(reply, area_take_top(&inside, 1), "Searching");
    }
    if (selected_combo(self, combos)) {
        draw_combos(&reply->request, self, combos, inside);
    } else if (!is_searching) {
        draw_notice(inside, "%s Press t for the effects and c for the rest.%s",
                    combos ? combos_absence(&self->options.query, combos).message
                           : reply->refusal.message,
                    route_offer(app, self).text);
    }
}

void combos_page_report(App *app, void *state, Sheet *sheet) {
    const Reply *reply = app_ask(app, &FATE_COMBOS_ANSWER, &((FatePane *)state)->options);
    const Combo *combo = selected_combo(state, reply_result(reply));
    if (combo) {
        const GrimoireState grimoire = road_of(&reply->request);
        const double clicks = ((FatePane *)state)->route.clicks;
        combo_income_note(sheet, combo_cookies(&grimoire, combo, clicks), clicks);
        combo_script(sheet, &grimoire, combo, false);
    }
}

void show_combo_in_forecast(App *app, void *state) {
    FatePane *self = state;
    const Combos *combos = reply_result(app_ask(app, &FATE_COMBOS_ANSWER, &self->options));
    const Combo *combo = selected_combo(self, combos);
    if (combo) {
        const int away = (int)(combo->first - app_scenario(app)->spells_cast);
        *cursor_of(self, "forecast") = (Cursor){.row = away, .top = away - 1};
        go_to_page(self, "forecast");
    }
}
