// The pages that list plans: all of them, the summary, and a streak.
#include <stdlib.h>

#include "ui/explorer/panes/lumps/lumps_state.h"

enum { MOST_ROWS = 1000, SIDE_BY_SIDE = 130 };

Request lumps_pane_request(const App *app, const LumpsPane *self) {
    return app_request(app, is_on_page(self, "streak") ? &LUMP_STREAK_ANSWER : &LUMP_PLAN_ANSWER,
                       &self->options);
}

// The summary reads the list's search, so that turning the page does not start another.
static const Reply *search_reply(App *app, const LumpsPane *self) {
    LumpOptions options = self->options;
    options.limit = options.limit > 0 ? min_int(options.limit, MOST_ROWS) : MOST_ROWS;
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
    PlanRows rows;
    const LumpStreak *streak;
    Table table;
    Sheet remarks;
} Listing;

static void list_plans(const LumpsPane *self, const LumpPlans *plans, Listing *listing) {
    const LumpView *view = &listing->view;
    const bool is_summary = is_on_page(self, "summary");
    listing->found = plans->found;
    listing->rows =
        is_summary ? summary_rows(view, plans) : plan_rows(view, plans->rows, plans->count);
    plans_table(&listing->table, view, listing->rows);
    if (listing->is_done && is_summary) {
        summary_unmet_notes(&listing->remarks, view, plans);
    }
    if (listing->is_done && plans_remark(view, plans).message[0]) {
        sheet_note(&listing->remarks, "%s", plans_remark(view, plans).message)->role = ROLE_GOLD;
    }
}

static bool listing_of(App *app, LumpsPane *self, Listing *listing) {
    const Reply *reply = search_reply(app, self);
    *listing = (Listing){reply, lump_view(&reply->request), .is_done = reply->state == REPLY_DONE};
    if (reply->state == REPLY_REFUSED || !reply->result) {
        return reply->state != REPLY_REFUSED;
    }
    if (is_on_page(self, "streak")) {
        listing->streak = reply->result;
        streak_table(&listing->table, &listing->view, listing->streak);
        sheet_note(&listing->remarks, "%s", streak_verdict(listing->streak).text)->role = ROLE_GOLD;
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
    return listing->streak
               ? (Chosen){true, listing->streak->plans[row], listing->streak->starts[row]}
               : (Chosen){true, listing->rows.list[row].plan, *listing->view.scenario};
}

Chosen lumps_pane_chosen(App *app, LumpsPane *self) {
    Listing listing;
    listing_of(app, self, &listing);
    const Chosen chosen = listing.is_done ? chosen_in(self, &listing) : (Chosen){.is_there = false};
    listing_free(&listing);
    return chosen;
}

static Label list_title(LumpsPane *self, const Listing *listing) {
    const LumpQuery *query = &self->options.query;
    if (is_on_page(self, "streak")) {
        return label_of("The next %d lumps, for the %s", query->length,
                        vocabulary_name(&GOAL_WORDS, (int)query->goal));
    }
    if (is_on_page(self, "summary")) {
        const int row = selected_row(self, listing);
        return label_of("This row: %s",
                        row < 0 ? "" : summary_lines_label(listing->rows.list[row].lines).text);
    }
    return label_of("%s plan%s, %s first%s", format_count(listing->found).text,
                    plural(listing->found), vocabulary_name(&RANK_WORDS, (int)query->rank),
                    query->wait > 1 ? label_of(", over %d harvests", query->wait).text : "");
}

static void draw_list(LumpsPane *self, Listing *listing, Area area) {
    draw_divider(&area, "%s", list_title(self, listing).text);
    if (!listing->is_done) {
        reply_await(listing->reply, area_take_bottom(&area, 1), "Searching");
    }
    const int lines = sheet_height(&listing->remarks, area);
    sheet_draw(area_take_bottom(&area, min_int(lines, area.height - 3)), &listing->remarks,
               &(int){0});
    if (listing->table.row_count > 0) {
        table_draw(area, &listing->table, page_cursor(self));
    }
}

static void draw_growing(const App *app, const LumpView *view, Area *inside) {
    Sheet sheet = {0};
    growing_lump_note(&sheet, view);
    if (app_opened_before(app)) {
        const LumpCheck check = lump_check(app_opened_before(app), view->scenario);
        if (check.verdict != VERDICT_UNRELATED) {
            sheet_note(&sheet, "Last load: %s. The Check page says what to do.",
                       LUMP_VERDICTS[check.verdict].name)
                ->role = check.verdict == VERDICT_AS_PLANNED ? ROLE_GOOD : ROLE_BAD;
        }
    }
    sheet_show(area_take_top(inside, sheet_height(&sheet, *inside)), &sheet, NULL);
}

void plans_page_draw(App *app, void *state, Area area) {
    LumpsPane *self = state;
    Listing listing;
    if (!listing_of(app, self, &listing)) {
        draw_notice(draw_box(area, "No forecast"), "%s", listing.reply->refusal.message);
        return;
    }
    const bool is_wide = area.width >= SIDE_BY_SIDE;
    const Area side = area_take_right(&area, is_wide ? 46 : 0);
    Area inside = draw_box(area, "Next lump");
    draw_footnote(inside, "phase 0 is Appeased, 3 Angered · 0 1 2: the type by discrepancy");
    draw_growing(app, &listing.view, &inside);
    const Chosen chosen = chosen_in(self, &listing);
    const bool has_deeds = chosen.is_there && !is_wide && inside.height >= 11;
    Area deeds = area_take_bottom(&inside, !has_deeds ? 0 : clamp_int(inside.height * 2 / 5, 5, 8));
    draw_list(self, &listing, inside);
    if (chosen.is_there && is_wide) {
        checklist_draw(draw_box(side, "To get it"), &chosen, listing.view.clock);
    } else if (has_deeds) {
        draw_divider(&deeds, "To get it");
        checklist_draw(deeds, &chosen, listing.view.clock);
    }
    listing_free(&listing);
}

void plans_page_report(App *app, void *state, Sheet *sheet) {
    Listing listing;
    if (listing_of(app, state, &listing) && listing.is_done && listing.table.row_count > 0) {
        *sheet_table(sheet, "%s", "") = listing.table;
        listing.table = (Table){0};
    }
    listing_free(&listing);
}
