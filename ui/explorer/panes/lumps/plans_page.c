// The pages that list plans: all of them, the way to the soonest golden, the summary, and a streak.
#include <stdlib.h>
#include <string.h>

#include "ui/answers/moves/production_words.h"
#include "ui/explorer/panes/lumps/lumps_state.h"

enum { MOST_ROWS = 1000, SIDE_BY_SIDE = 130, WIDE_COLUMNS_NEED = 96, TALL = 26 };

bool lumps_pane_is_on_streak(const void *state) {
    return is_on_page(state, "streak") || is_on_page(state, "golden");
}

Request lumps_pane_request(const App *app, const LumpsPane *self) {
    return app_request(app, lumps_pane_is_on_streak(self) ? &LUMP_STREAK_ANSWER : &LUMP_PLAN_ANSWER,
                       &self->options);
}

// The summary reads the list's search, so that turning the page does not start another.
static const Reply *search_reply(App *app, const LumpsPane *self) {
    LumpOptions options = self->options;
    options.limit = options.limit > 0 ? min_int(options.limit, MOST_ROWS) : MOST_ROWS;
    options.query.goal = is_on_page(self, "golden") ? GOAL_SOONEST_GOLDEN : options.query.goal;
    Request request = lumps_pane_request(app, self);
    request.options = &options;
    return app_reply(app, request);
}

// What one frame shows.
typedef struct {
    const Reply *reply;
    LumpView view;
    bool is_done;
    int found;
    int chase_steps; // if the first of them heads the list
    LumpRows rows;
    const LumpStreak *streak;
    Sentence headline;
    Table table;
    Sheet remarks;
} Listing;

// Where the way to go is not one of the plans, its first step heads the list.
static bool lead_with_next_step(const LumpAdvice *advice, Listing *listing) {
    const Playthrough *start = NULL;
    LumpRows *rows = &listing->rows;
    if (lump_next_step(&listing->view, advice, &start) != &advice->chase.steps[0]) {
        return false;
    }
    rows->list = reallocate(rows->list, (size_t)rows->count + 1, sizeof(LumpRow));
    memmove(rows->list + 1, rows->list, (size_t)rows->count++ * sizeof(LumpRow));
    rows->list[0] = advice->chase.steps[0];
    return true;
}

static void list_plans(const LumpsPane *self, const LumpAdvice *advice, Listing *listing) {
    const LumpView *view = &listing->view;
    const bool is_summary = is_on_page(self, "summary");
    listing->found = advice->plans.found;
    listing->rows = is_summary
                        ? lump_summary_rows(&view->start, &view->options.query, &advice->plans)
                        : plan_rows(view, advice, 0, advice->rows.count);
    const bool leads = !is_summary && lead_with_next_step(advice, listing);
    listing->chase_steps = leads ? advice->chase.count : 0;
    plans_table(&listing->table, view, listing->rows);
    if (!listing->is_done) {
        return;
    }
    listing->headline = lump_headline(view, advice, " (see Soonest golden)");
    if (is_summary) {
        summary_unmet_notes(&listing->remarks, view, &advice->plans);
    } else if (plans_remark(view, advice).text[0]) {
        sheet_note(&listing->remarks, "%s", plans_remark(view, advice).text)->role = ROLE_DIM;
    }
}

static bool listing_of(App *app, LumpsPane *self, bool is_narrow, Listing *listing) {
    const Reply *reply = search_reply(app, self);
    *listing = (Listing){reply, lump_view(&reply->request), .is_done = reply->state == REPLY_DONE};
    listing->view.is_narrow = is_narrow;
    if (reply->state == REPLY_REFUSED || !reply->result) {
        return reply->state != REPLY_REFUSED;
    }
    if (lumps_pane_is_on_streak(self)) {
        listing->streak = reply->result;
        listing->headline = streak_verdict(&listing->view, listing->streak);
        streak_table(&listing->table, &listing->view, listing->streak);
    } else {
        list_plans(self, reply->result, listing);
    }
    return true;
}

static void listing_free(Listing *listing) {
    free(listing->rows.list);
    table_free(&listing->table);
    sheet_free(&listing->remarks);
}

static int selected_row(LumpsPane *self, const Listing *listing) {
    return min_int(page_cursor(self)->row, listing->table.row_count - 1);
}

static Chosen chosen_in(LumpsPane *self, const Listing *listing) {
    const int row = selected_row(self, listing);
    if (row < 0) {
        return (Chosen){.is_there = false};
    }
    const LumpStreak *streak = listing->streak;
    const LumpRow *chosen = streak ? &streak->steps[row] : &listing->rows.list[row];
    const int steps = streak ? streak->count : row == 0 ? listing->chase_steps : 0;
    return (Chosen){true, chosen->plan, steps > 1 ? row + 1 : 0, steps,
                    streak ? streak->starts[row] : listing->view.start};
}

Chosen lumps_pane_chosen(App *app, LumpsPane *self) {
    Listing listing;
    listing_of(app, self, false, &listing);
    const Chosen chosen = listing.is_done ? chosen_in(self, &listing) : (Chosen){.is_there = false};
    listing_free(&listing);
    return chosen;
}

static Label list_title(LumpsPane *self, const Listing *listing) {
    const LumpQuery *query = &listing->view.options.query;
    if (lumps_pane_is_on_streak(self)) {
        return label_of("The next lumps, for the %s",
                        vocabulary_name(&GOAL_WORDS, (int)query->goal));
    }
    if (is_on_page(self, "summary")) {
        const int row = selected_row(self, listing);
        return label_of("This row: %s",
                        row < 0 ? "" : summary_lines_label(listing->rows.list[row].lines).text);
    }
    return label_of("%s%s plan%s, %s first%s",
                    listing->chase_steps ? "The first import on the way to golden, then " : "",
                    format_count(listing->found).text, plural(listing->found),
                    vocabulary_name(&RANK_WORDS, (int)query->rank),
                    query->wait > 1 ? label_of(", over %d harvests", query->wait).text : "");
}

static void draw_list(LumpsPane *self, Listing *listing, Area area) {
    draw_divider(&area, "%s", list_title(self, listing).text);
    if (!listing->is_done) {
        reply_await(listing->reply, area_take_bottom(&area, 1), "Searching");
    }
    const int lines = sheet_height(&listing->remarks, area);
    sheet_draw(area_take_bottom(
                   &area, min_int(lines, area.height - min_int(table_height(&listing->table), 4))),
               &listing->remarks, &(int){0});
    if (listing->streak && area.height > table_height(&listing->table) + 4) {
        streak_deeds_draw(area_take_bottom(&area, area.height - table_height(&listing->table)),
                          listing->streak, listing->view.clock);
    }
    if (listing->table.row_count > 0) {
        table_draw(area, &listing->table, page_cursor(self));
    }
}

static void draw_lead(const App *app, const Listing *listing, Area *inside) {
    const LumpView *view = &listing->view;
    Sheet sheet = {0};
    sheet_note(&sheet, "%s", listing->is_done ? listing->headline.text : "Searching…")->role =
        ROLE_STRONG;
    unchanged_lump_notes(&sheet, view);
    if (app_opened_before(app)) {
        const LumpCheck check = lump_check(app_opened_before(app), app_scenario(app));
        if (check.verdict != VERDICT_UNRELATED) {
            sheet_note(&sheet, "Last load: %s. The Check page says what to do.",
                       LUMP_VERDICTS[check.verdict].name)
                ->role = check.verdict == VERDICT_AS_PLANNED ? ROLE_GOOD : ROLE_BAD;
        }
    }
    sheet_show(area_take_top(inside, sheet_height(&sheet, *inside)), &sheet, NULL);
}

// A tall window also has the bar as the chosen plan would leave it.
static void draw_bars(const Listing *listing, const Chosen *chosen, Area *inside) {
    const LumpView *view = &listing->view;
    if (inside->height >= TALL && chosen->is_there) {
        const Scenario planned = lump_plan_applied(&chosen->start, &chosen->plan);
        draw_divider(inside, "The time to fall, as things stand");
        fall_bar_draw(area_take_top(inside, FALL_BAR_HEIGHT), &view->start.scenario, view->now);
        draw_divider(inside, "With this plan");
        fall_bar_draw(area_take_top(inside, FALL_BAR_HEIGHT), &planned, view->now);
    } else if (inside->height >= (listing->streak ? listing->streak->count + 13 : 15)) {
        fall_bar_draw(area_take_top(inside, FALL_BAR_HEIGHT), &view->start.scenario, view->now);
    }
}

static Label checklist_title(const Chosen *chosen) {
    const LumpCost whole = lump_plan_cost(&chosen->start, &chosen->plan);
    Label cost = lump_cost_label(whole);
    if (trend_of(whole.production_change, 1) != 0) {
        cost = label_of("production %s; %s", change_label(whole.production_change).text, cost.text);
    }
    return chosen->step ? label_of("Import %d of %d: %s", chosen->step, chosen->steps, cost.text)
                        : label_of("To get it: %s", cost.text);
}

static const char *footnote_of(const Listing *listing) {
    for (int i = 0; i < listing->rows.count; i++) {
        if (listing->rows.list[i].sets_clock) {
            return "clock: set the computer's clock back · ✓ as it is now · ? defines the rest";
        }
    }
    return "phase 0 is Appeased, 3 Angered · ✓ as it is now · ? defines the rest";
}

void plans_page_draw(App *app, void *state, Area area) {
    LumpsPane *self = state;
    const bool is_wide = area.width >= SIDE_BY_SIDE;
    const int side_width = is_wide ? area.width / 3 : 0;
    Listing listing;
    if (!listing_of(app, self, area.width - side_width < WIDE_COLUMNS_NEED, &listing)) {
        draw_notice(draw_box(area, "No forecast"), "%s", listing.reply->refusal.message);
        return;
    }
    const Chosen chosen = chosen_in(self, &listing);
    const Area side = area_take_right(&area, chosen.is_there ? side_width : 0);
    Area inside = draw_box(area, "%s", growing_lump_label(&listing.view).text);
    const bool is_on_steam = app_scenario(app)->edition == EDITION_STEAM;
    draw_footnote(inside, "%s%s", is_on_steam ? "Steam · " : "", footnote_of(&listing));
    draw_lead(app, &listing, &inside);
    draw_bars(&listing, &chosen, &inside);
    const bool has_deeds = chosen.is_there && !is_wide && inside.height >= 10;
    const int list_needs = 2 + listing.table.row_count + sheet_height(&listing.remarks, inside);
    Area moves = area_take_bottom(
        &inside, has_deeds ? max_int(inside.height - list_needs,
                                     clamp_int(inside.height / 2 + !listing.streak, 5, 9))
                           : 0);
    draw_list(self, &listing, inside);
    if (chosen.is_there && is_wide) {
        checklist_draw(draw_box(side, "%s", checklist_title(&chosen).text), &chosen,
                       listing.view.clock);
    } else if (has_deeds) {
        draw_divider(&moves, "%s", checklist_title(&chosen).text);
        checklist_draw(moves, &chosen, listing.view.clock);
    }
    listing_free(&listing);
}

void plans_page_report(App *app, void *state, Sheet *sheet) {
    Listing listing;
    if (listing_of(app, state, false, &listing) && listing.is_done && listing.table.row_count > 0) {
        *sheet_table(sheet, "%s", "") = listing.table;
        listing.table = (Table){0};
    }
    listing_free(&listing);
}
