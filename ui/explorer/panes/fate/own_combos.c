// The combos of effects that the player chooses, and the script of the one under the cursor.
#include "ui/explorer/panes/fate/fate_state.h"

static const ComboList *list_of(const FatePane *self, const Combos *combos) {
    return self->tightest_first ? &combos->tightest : &combos->earliest;
}

static const Combo *selected_combo(const FatePane *self, const Combos *combos) {
    const ComboList *list = combos ? list_of(self, combos) : NULL;
    if (!list || list->count == 0) {
        return NULL;
    }
    int order[COMBOS_KEPT];
    combos_followable_first(list, order);
    return &list->all[order[clamp_int(self->own_combo.row, 0, list->count - 1)]];
}

static void draw_script(const Request *request, FatePane *self, const Combo *combo, Area area) {
    enum { FEW_GAMBLES = 10 }; // more would push the moves out of sight
    const GrimoireState grimoire = grimoire_of(request);
    const double cookies = combo_cookies(&grimoire, combo, self->route.clicks);
    const Area inside = cookies > 0 ? draw_box(area, "Pays %s at %g clicks a second",
                                               format_cookies(cookies).text, self->route.clicks)
                                    : draw_box(area, "Its moves");
    Sheet script = {0};
    combo_script(&script, &grimoire, combo, combo->approach.gambles > FEW_GAMBLES);
    if (sheet_height(&script, inside) > inside.height) {
        draw_footnote(inside, "← → scroll");
    }
    sheet_show(inside, &script, &self->script_top);
}

void own_combos_move(FatePane *self, Motion motion) {
    enum { LINES_A_PRESS = 5 };
    cursor_move(&self->own_combo, motion.dy);
    self->script_top = motion.dy ? 0 : max_int(0, self->script_top + motion.dx * LINES_A_PRESS);
}

void own_combos_draw(App *app, FatePane *self, Area area) {
    const Reply *reply =
        app_reply_or_last(app, app_request(app, &FATE_COMBOS_ANSWER, &self->options));
    const Combos *combos = reply->state == REPLY_REFUSED ? NULL : reply->result;
    const Combo *combo = selected_combo(self, combos);
    if (combo) {
        draw_script(&reply->request, self, combo, area_share_bottom(&area, 0.6));
    }
    const Area inside = draw_box(area, "Your own effects%s%s", combos ? ": " : "",
                                 combos ? combos_tally(combos).text : "");
    draw_footnote(inside, "%d effects, at most %d casts between, %s first",
                  self->options.query.length, self->options.query.gap,
                  self->tightest_first ? "tightest" : "earliest");
    if (combo) {
        Table table = {0};
        combos_table(&table, reply->request.scenario, list_of(self, combos), COMBOS_KEPT);
        table_show(inside, &table, &self->own_combo);
    } else if (reply_await(reply, inside, "Searching")) {
        draw_notice(inside, "%s Press t for the effects and c for the rest.",
                    combos_absence(&self->options.query, reply->result).message);
    }
}

void own_combos_report(App *app, FatePane *self, Sheet *sheet) {
    const Reply *reply = app_ask(app, &FATE_COMBOS_ANSWER, &self->options);
    const Combo *combo = selected_combo(self, reply_result(reply));
    if (combo) {
        const GrimoireState grimoire = grimoire_of(&reply->request);
        const double clicks = self->route.clicks;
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
