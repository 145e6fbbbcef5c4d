// Plan: how do I get a golden lump? The map of the next lump, beside a plan's cost and steps.
#include <stdlib.h>

#include "ui/answers/picture/lump_map.h"
#include "ui/explorer/overlays/sheet_window.h"
#include "ui/explorer/panes/lumps/lumps_state.h"
#include "ui/explorer/panes/shared/shared_answers.h"

enum { MAP_ACROSS = 40, MAP_ROWS = STRIP_LENGTH / MAP_ACROSS, BOX_FRAME_WIDTH = 4 };

// The cursor goes with the player, so that it starts where they stand.
static void follow_player(LumpsPane *self, const LumpStrip *strip) {
    if (self->followed_cell != strip->yours) {
        self->followed_cell = strip->yours;
        self->cell = strip->yours;
    }
}

// NO_CELL for a plan that also changes an aura or Rigidel, and so is on another map.
static int cell_of_plan(const LumpStrip *strip, const Chosen *chosen) {
    for (int cell = 0; chosen->is_there && cell < STRIP_LENGTH; cell++) {
        const bool has_count = strip->kind != STRIP_GRANDMAS ||
                               cell + 1 == min_int(chosen->plan.setup.grandmas, STRIP_LENGTH);
        if (has_count && strip->born[cell] == chosen->plan.born &&
            strip->types[cell] == chosen->plan.type) {
            return cell;
        }
    }
    return NO_CELL;
}

static void draw_map(App *app, LumpsPane *self, const LumpStrip *strip, Area area) {
    const LumpType type = strip->types[self->cell];
    Area inside = draw_box(area, "Next lump %s: %s", lump_cell_label(strip, self->cell).text,
                           LUMP_TYPES[type].key);
    Area legend = footnote_line(inside);
    draw_lump_legend(&legend);
    const LumpMap map = {.strip = strip,
                         .before = lump_map_of(app, app_baseline(app)),
                         .first_number = strip->kind == STRIP_GRANDMAS ? 1 : 0,
                         .across = MAP_ACROSS,
                         .yours = strip->yours,
                         .marked_from = self->cell,
                         .marked_to = self->cell};
    const int pitch = inside.height >= 2 * MAP_ROWS - 1 ? 2 : 1;
    const int top = max_int(0, self->cell / MAP_ACROSS + 1 - inside.height);
    for (int row = top; row < MAP_ROWS; row++) {
        const Area line = area_line(area_take_top(&inside, pitch), 0);
        draw_lump_map_row(line, &map, row);
        for (int cell = row * MAP_ACROSS; cell < (row + 1) * MAP_ACROSS; cell++) {
            area_on_click(lump_map_cell(line, &map, cell),
                          (Click){.cursor = {&self->cell}, .value = {cell}, .key = '.'});
        }
    }
}

static void write_last_load(const App *app, Area *inside) {
    if (!app_opened_before(app)) {
        return;
    }
    const LumpCheck check = lump_check(app_opened_before(app), app_scenario(app));
    if (check.verdict != VERDICT_UNRELATED) {
        write_paragraph(inside, check.verdict == VERDICT_AS_PLANNED ? ROLE_GOOD : ROLE_BAD,
                        "Last load: %s. Press < for more.", LUMP_VERDICTS[check.verdict].name);
    }
}

static Label plan_title(LumpsPane *self, const PlanList *list, const Chosen *chosen) {
    if (chosen->step > 0) {
        return label_of("Import %d of %d to golden", chosen->step, chosen->steps);
    }
    const LumpRank rank = list->view.options.query.rank;
    if (rank != RANK_BEST && !shows_second_view(self)) {
        return label_of("Plan %d, %s first", page_cursor(self)->row + 1,
                        vocabulary_name(&RANK_WORDS, (int)rank));
    }
    return label_of("Plan %d of %d: %s", page_cursor(self)->row + 1, list->rows.count,
                    LUMP_TYPES[chosen->plan.type].key);
}

static void draw_plan(App *app, LumpsPane *self, const PlanList *list, const Chosen *chosen,
                      Area area) {
    Area inside =
        draw_box(area, "%s", chosen->is_there ? plan_title(self, list, chosen).text : "No plan");
    write_last_load(app, &inside);
    if (!chosen->is_there) {
        draw_notice(inside, "%s",
                    list->reply->state == REPLY_WORKING
                        ? "Searching…"
                        : "Press t to want more types, H to wait longer, or c to require less.");
        return;
    }
    const LumpStrip *strip = lump_map_of(app, app_scenario(app));
    if (chosen->step > 0) {
        draw_footnote(inside, "> shows all %d imports", chosen->steps);
        write_paragraph(&inside, ROLE_TEXT, "First, a %s lump.", LUMP_TYPES[chosen->plan.type].key);
    } else if (strip && !shows_second_view(self) && cell_of_plan(strip, chosen) == NO_CELL) {
        draw_footnote(inside, "A shows it on the map");
    }
    write_paragraph(&inside, ROLE_GOLD, "%s", chosen_cost_label(chosen).text);
    checklist_draw(inside, chosen, list->view.clock);
}

// On the map it speaks of the plan that stands beside it, once the player has left the best.
static Sentence headline_of(LumpsPane *self, const PlanList *list) {
    if (list->reply->state != REPLY_DONE) {
        return (Sentence){"Searching for a plan…"};
    }
    Sentence words = lump_advice_in_brief(&list->view, list->advice);
    const int row = page_cursor(self)->row;
    const bool is_best = row == 0 && list->view.options.query.rank == RANK_BEST;
    if (!is_best && !shows_second_view(self) && row < list->rows.count &&
        lump_row_is_followable(&list->rows.list[row]) && !list->leads_with_chase) {
        TEXT_SET(words.text, "%s", lump_row_words(&list->view, &list->rows.list[row]).text);
    }
    if (list->view.start.scenario.edition == EDITION_STEAM) {
        TEXT_APPEND(words.text, " On Steam, no plan uses Rigidel.");
    } else if (list->advice->chase.count == 0) {
        TEXT_APPEND(words.text, " On the map, ◉ is where you stand, and each G is golden.");
    }
    return words;
}

static Area take_picture(const LumpsPane *self, Area *area) {
    if (shows_second_view(self)) {
        return window_is_wide(*area) ? area_share_left(area, 0.68) : area_share_top(area, 0.56);
    }
    const int cell_width = window_is_wide(*area) ? 2 : 1;
    return area_take_left(area, BOX_FRAME_WIDTH + MAP_NUMBER_WIDTH + MAP_ACROSS * cell_width);
}

void plan_page_draw(App *app, void *state, Area area) {
    LumpsPane *self = state;
    LumpOptions options;
    const Reply *reply =
        app_reply_or_last(app, plans_request(app, self, app_scenario(app), &options));
    const Reply *map = app_ask(app, &LUMP_MAP_ANSWER, &self->options);
    if (!reply_result(map)) {
        draw_notice(draw_box(area, "No lump to foretell"), "%s", map->refusal.message);
        return;
    }
    follow_player(self, map->result);
    const PlanList list = plan_list_of(self, reply);
    const Chosen chosen = plan_list_chosen(self, &list);
    draw_headline(&area, "%s", headline_of(self, &list).text);
    if (window_is_tall(area)) {
        write_left(area_between_margins(area_take_bottom(&area, 1), 1), ROLE_TEXT, "%s.",
                   growing_lump_label(&list.view).text);
    }
    const Area picture = take_picture(self, &area);
    if (shows_second_view(self) && list.advice) {
        plan_list_draw(self, &list, picture);
    } else {
        draw_map(app, self, map->result, picture);
    }
    draw_plan(app, self, &list, &chosen, area);
    free(list.rows.list);
}

void plan_page_move(App *app, void *state, Motion motion) {
    LumpsPane *self = state;
    if (shows_second_view(self)) {
        move_row(app, self, motion);
        return;
    }
    const int rows = clamp_int(motion.dy, -MAP_ROWS, MAP_ROWS);
    const int row = clamp_int(self->cell / MAP_ACROSS + rows, 0, MAP_ROWS - 1);
    self->cell =
        clamp_int(row * MAP_ACROSS + self->cell % MAP_ACROSS + motion.dx, 0, STRIP_LENGTH - 1);
}

void plan_page_measure(App *app, void *state, const Scenario *scenario, PageFigures *figures) {
    LumpOptions options;
    measure_lump_map(app, scenario, figures);
    const LumpAdvice *advice =
        app_measure(app, plans_request(app, state, scenario, &options), figures);
    if (advice) {
        figures_add(figures, "plans", advice->plans.found, format_count(advice->plans.found),
                    MORE_IS_BETTER);
    }
}

// On the map, the lump under the cursor. In the list, the plan's.
bool plan_page_ask(App *app, void *state, Question *question) {
    LumpsPane *self = state;
    const Reply *map = app_ask(app, &LUMP_MAP_ANSWER, &self->options);
    const LumpStrip *strip = reply_result(map);
    if (!strip) {
        return false;
    }
    const LumpView view = lump_view(&map->request);
    const Chosen chosen =
        shows_second_view(self) ? chosen_plan(app, self) : (Chosen){.is_there = false};
    if (chosen.is_there) {
        *question = lump_seed_question(&view, &chosen.plan);
    } else {
        *question = self->cell == strip->yours ? lump_seed_question(&view, NULL)
                                               : lump_born_question(strip->born[self->cell]);
    }
    return true;
}

void plan_page_report(App *app, void *state, Sheet *sheet) {
    LumpsPane *self = state;
    LumpOptions options;
    const PlanList list =
        plan_list_of(self, app_reply(app, plans_request(app, self, app_scenario(app), &options)));
    const Chosen chosen = plan_list_chosen(self, &list);
    if (list.reply->state == REPLY_DONE && chosen.is_there) {
        plans_table(sheet_table(sheet, "%s", ""), &list.view, list.rows);
    }
    free(list.rows.list);
}

void stand_on_cell(App *app, void *state) {
    const LumpsPane *self = state;
    const LumpStrip *strip = lump_map_of(app, app_scenario(app));
    if (!strip) {
        return;
    }
    if (strip->kind != STRIP_GRANDMAS) {
        app_say(
            app,
            "This map is of days, since grandmas do not move your lump. H searches more of them.");
        return;
    }
    Scenario scenario = *app_scenario(app);
    scenario_add_buildings(&scenario, BUILDING_GRANDMA, self->cell + 1 - scenario.grandmas);
    app_change(app, &scenario);
}

void show_last_load(App *app, void *state) {
    (void)state;
    Sheet sheet = {0};
    if (app_opened_before(app)) {
        const LumpCheck check = lump_check(app_opened_before(app), app_scenario(app));
        check_notes(&sheet, &check);
    } else {
        sheet_note(&sheet, "Did the load go as planned? Two saves tell:\n\n1. Open the save that "
                           "you exported before the lump fell.\n2. Import it into the game, in the "
                           "plan's window.\n3. Export again, and open or paste that here.\n\nThis "
                           "window then shows the actual discrepancy, and what to do next.");
    }
    sheet_window_open(app, "After the load", sheet);
}
