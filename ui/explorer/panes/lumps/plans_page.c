// The pages that list plans: all of them, the summary, and a streak.
#include <stdlib.h>

#include "ui/answers/picture/charts.h"
#include "ui/explorer/panes/lumps/lumps_state.h"

enum { MOST_ROWS = 1000, SIDE_BY_SIDE = 130 };

typedef struct {
    Scenario scenario;
    LumpOptions options;
    LumpPlans plans; // so far; under the job's lock
    LumpStreak streak;
} LumpWork;

LumpView lumps_pane_view(const App *app, const LumpsPane *self) {
    return lump_view(app_scenario(app), &self->options, app_now(app),
                     app_is_overridden(app, "harvests"));
}

static void publish(void *job, const LumpPlans *so_far) {
    LumpWork *work = job_lock(job);
    lump_plans_free(&work->plans);
    work->plans = lump_plans_copy(so_far);
    job_unlock(job);
}

static void search(Job *job, void *data) {
    const LumpWork *work = data;
    const int keep = work->options.limit > 0 ? min_int(work->options.limit, MOST_ROWS) : MOST_ROWS;
    LumpPlans plans = lump_search(&work->scenario, &work->options.query,
                                  (LumpSearch){keep, true, 0, job_progress(job), publish, job});
    publish(job, &plans);
    lump_plans_free(&plans);
}

static void find_streak(Job *job, void *data) {
    LumpWork *work = data;
    work->streak = lump_streak(&work->scenario, &work->options.query, job_progress(job));
}

static void release(void *data) {
    lump_plans_free(&((LumpWork *)data)->plans);
}

// Windows open and close as time passes, so a quick search is made again each minute.
static Job *current_job(const App *app, LumpsPane *self, const LumpView *view) {
    const bool is_streak = is_on_page(self, PAGE_STREAK);
    Task *task = is_streak ? &self->streak : &self->search;
    if (task_is_stale(app, task,
                      view->now / (self->options.query.wait > 7 ? MS_PER_HOUR : MS_PER_MINUTE))) {
        const LumpWork work = {.scenario = *view->scenario, .options = view->options};
        task->job = job_start(is_streak ? find_streak : search, &work, sizeof work, release);
    }
    return task->job;
}

// What one frame shows, copied out of the job.
typedef struct {
    LumpView view;
    bool is_done;
    double fraction;
    int found;
    PlanRows rows;
    const LumpStreak *streak;
    Table table;
    Sheet remarks;
} Listing;

static void list_plans(const LumpsPane *self, const LumpPlans *plans, Listing *listing) {
    const LumpView *view = &listing->view;
    const bool is_summary = is_on_page(self, PAGE_SUMMARY);
    listing->found = plans->found;
    listing->rows = is_summary ? summary_rows(view, plans) : plan_rows(view, plans);
    plans_table(&listing->table, view, listing->rows);
    if (listing->is_done && is_summary) {
        summary_unmet_notes(&listing->remarks, view, plans);
    }
    if (listing->is_done && plans_remark(view, plans).message[0]) {
        sheet_note(&listing->remarks, "%s", plans_remark(view, plans).message)->role = ROLE_GOLD;
    }
}

static bool listing_of(App *app, LumpsPane *self, Listing *listing, Problem *problem) {
    *listing = (Listing){.view = lumps_pane_view(app, self)};
    if (!lump_view_is_sound(&listing->view, problem)) {
        return false;
    }
    Job *job = current_job(app, self, &listing->view);
    listing->is_done = job_result(app, job) != NULL;
    listing->fraction = job_fraction(job);
    const LumpWork *work = job_lock(job);
    if (!is_on_page(self, PAGE_STREAK)) {
        list_plans(self, &work->plans, listing);
    } else if (listing->is_done) {
        listing->streak = &work->streak;
        streak_table(&listing->table, &listing->view, &work->streak);
        sheet_note(&listing->remarks, "%s", streak_verdict(&work->streak).text)->role = ROLE_GOLD;
    }
    job_unlock(job);
    return true;
}

static void listing_free(Listing *listing) {
    free(listing->rows.list);
    table_free(&listing->table);
    sheet_free(&listing->remarks);
}

static int selected_row(const LumpsPane *self, const Listing *listing) {
    return min_int(self->cursors[self->pages.current].row, listing->table.row_count - 1);
}

static Chosen chosen_in(const LumpsPane *self, const Listing *listing) {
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
    Problem problem;
    listing_of(app, self, &listing, &problem);
    const Chosen chosen = chosen_in(self, &listing);
    listing_free(&listing);
    return chosen;
}

static Label list_title(const LumpsPane *self, const Listing *listing) {
    const LumpQuery *query = &self->options.query;
    if (is_on_page(self, PAGE_STREAK)) {
        return label_of("The next %d lumps, for the %s", query->length,
                        vocabulary_name(&GOAL_WORDS, (int)query->goal));
    }
    if (is_on_page(self, PAGE_SUMMARY)) {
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
        draw_progress(area_take_bottom(&area, 1), "Searching", listing->fraction);
    }
    const int lines = sheet_height(&listing->remarks, area);
    sheet_draw(area_take_bottom(&area, min_int(lines, area.height - 3)), &listing->remarks,
               &(int){0});
    if (listing->table.row_count > 0) {
        table_draw(area, &listing->table, &self->cursors[self->pages.current]);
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
    Problem problem;
    if (!listing_of(app, self, &listing, &problem)) {
        draw_notice(draw_box(area, "No forecast"), "%s", problem.message);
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
        checklist_draw(draw_box(side, "To get it"), &chosen, listing.view.now);
    } else if (has_deeds) {
        draw_divider(&deeds, "To get it");
        checklist_draw(deeds, &chosen, listing.view.now);
    }
    listing_free(&listing);
}

void plans_page_report(App *app, void *state, Sheet *sheet) {
    Listing listing;
    Problem problem;
    if (listing_of(app, state, &listing, &problem) && listing.table.row_count > 0) {
        *sheet_table(sheet, "%s", "") = listing.table;
        listing.table = (Table){0};
    }
    listing_free(&listing);
}
