// lump plan and lump summary.
#include <stdlib.h>

#include "model/lumps/lump_chase.h"
#include "ui/answers/lumps/lump_json.h"
#include "ui/answers/moves/move_json.h"

// A year of plans would take hundreds of megabytes as one table or tree, so it is made in parts.
enum { PLANS_A_PART = 256 };

static int part_count(const LumpAdvice *advice) {
    return (advice->rows.count + PLANS_A_PART - 1) / PLANS_A_PART;
}

static LumpRows part_rows(const LumpView *view, const LumpAdvice *advice, int part) {
    const int first = part * PLANS_A_PART;
    return plan_rows(view, advice, first, min_int(PLANS_A_PART, advice->rows.count - first));
}

// Finds the row that the options name, counting unfolded ones. Returns how many it passed.
static int find_row(const LumpView *view, const LumpAdvice *advice, LumpPlan *plan) {
    int passed = 0;
    for (int part = 0; part < part_count(advice) && passed < view->options.row; part++) {
        const LumpRows rows = part_rows(view, advice, part);
        const int taken = min_int(rows.count, view->options.row - passed);
        *plan = rows.list[taken - 1].plan;
        passed += taken;
        free(rows.list);
    }
    return passed;
}

static LumpListing listing_of(const Request *request, const LumpView *view) {
    const LumpQuery *query = &view->options.query;
    return (LumpListing){.required = lump_query_conditions(query, DEMAND_REQUIRE),
                         .limit = request->answer == &LUMP_SUMMARY_ANSWER ? 1 : view->options.limit,
                         .followable_first = !view->options.strict_order ||
                                             query->rank == RANK_EASIEST ||
                                             query->rank == RANK_BEST};
}

static void list_rows(const Request *request, const LumpPlans *plans, LumpAdvice *advice) {
    const LumpView view = lump_view(request);
    advice->rows = lump_rows(&view.start, plans, listing_of(request, &view));
    advice->plans = *plans;
    advice->plans.rows = NULL;
    advice->plans.count = 0;
}

static void show(void *request, const LumpPlans *so_far) {
    LumpAdvice *advice = allocate(1, sizeof *advice);
    list_rows(request, so_far, advice);
    request_show(request, advice);
    free(advice->rows.list);
    free(advice);
}

static bool has_golden_at_hand(const LumpView *view, const LumpAdvice *advice) {
    bool has = false;
    for (int i = 0; i < advice->rows.count; i++) {
        const LumpRow *row = &advice->rows.list[i];
        has |= row->plan.type == LUMP_GOLDEN && lump_row_is_followable(row) && !row->sets_clock &&
               row->plan.born < (double)view->now + MS_PER_DAY;
    }
    return has;
}

static bool solve_search(const Request *request, void *result, Problem *problem) {
    const LumpView view = lump_view(request);
    const LumpListing listing = listing_of(request, &view);
    LumpAdvice *advice = result;
    if (!lump_is_foretellable(request, problem)) {
        return false;
    }
    const int spare = listing.followable_first && listing.limit > 0 ? LUMP_SPARE_ROWS : 0;
    const LumpSearch how = {.keep = listing.limit + spare,
                            .until_found =
                                !view.options.asked_only && !request_gave(request, "wait"),
                            .doubtful_last = listing.followable_first,
                            .progress = request->progress,
                            .show = request->show ? show : NULL,
                            .context = (void *)request};
    LumpPlans plans = lump_search(&view.start.scenario, &view.options.query, how);
    list_rows(request, &plans, advice);
    lump_plans_free(&plans);
    if (request->answer == &LUMP_SUMMARY_ANSWER) {
        return true;
    }
    if (!view.options.asked_only && has_bit(view.options.query.want, LUMP_GOLDEN) &&
        !has_golden_at_hand(&view, advice)) {
        advice->chase = lump_chase(&view.start, &view.options.query, request->progress);
    }
    const int listed = request_gave(request, "row")
                           ? find_row(&view, advice, &(LumpPlan){.born = 0})
                           : view.options.row;
    return listed == view.options.row ||
           problem_set(problem, "--row: only %d are listed; --limit lists more", listed);
}

static void release(void *result) {
    free(((LumpAdvice *)result)->rows.list);
}

static void deepen(void *copy) {
    LumpRows *rows = &((LumpAdvice *)copy)->rows;
    rows->list =
        rows->count ? allocate_copy(rows->list, (size_t)rows->count * sizeof(LumpRow)) : NULL;
}

static void add_remarks(Sheet *sheet, const LumpView *view, const LumpAdvice *advice) {
    if (advice->rows.count > 0) {
        sheet_note(sheet,
                   "A tick marks what already matches. Auras: Dragon's Curve, Reality Bending, "
                   "Supreme Intellect. Works at: the discrepancies that give a wanted type. Steps: "
                   "those before the export%s.",
                   view->start.lump_fell ? "; clock if the computer's clock must first be set "
                                           "back, as this save's lump has fallen"
                                         : "");
    }
    if (plans_remark(view, advice).text[0]) {
        sheet_note(sheet, "%s", plans_remark(view, advice).text);
    }
}

static void fill_plans(const void *context, int part, Table *table) {
    const Reply *reply = context;
    const LumpView view = lump_view(&reply->request);
    const LumpRows rows = part_rows(&view, reply->result, part);
    plans_table(table, &view, rows);
    free(rows.list);
}

static void plan_sheet(const Reply *reply, Sheet *sheet) {
    const LumpView view = lump_view(&reply->request);
    const LumpAdvice *advice = reply->result;
    sheet_note(sheet, "%s", lump_headline(&view, advice).text);
    growing_lump_note(sheet, &view);
    if (advice->rows.count > 0) {
        sheet_long_table(sheet,
                         label_of("%d of %s plans, %s first", advice->rows.count,
                                  format_count(advice->plans.found).text,
                                  vocabulary_name(&RANK_WORDS, (int)view.options.query.rank))
                             .text,
                         (TableParts){part_count(advice), fill_plans, reply});
    }
    add_remarks(sheet, &view, advice);
    const Playthrough *start = NULL;
    const LumpRow *next = lump_next_step(&view, advice, &start);
    LumpPlan plan;
    if (next == &advice->chase.steps[0] && !request_gave(&reply->request, "row")) {
        sheet_note(sheet,
                   "\nThe way to that golden lump starts with a %s one (--row N for a row above):",
                   LUMP_TYPES[next->plan.type].key);
        plan_notes(sheet, start, &next->plan, view.clock);
    } else if (find_row(&view, advice, &plan) > 0) {
        sheet_note(sheet, "\nFor row %d (--row N for another):", view.options.row);
        plan_notes(sheet, &view.start, &plan, view.clock);
    }
}

static void plan_json(const Reply *reply, cJSON *json) {
    const LumpView view = lump_view(&reply->request);
    const LumpAdvice *advice = reply->result;
    json_add_lump_warning(json, &reply->request);
    json_add_number(json, "found", advice->plans.found);
    json_add_number(json, "locked", advice->plans.locked);
    LumpPlan plan;
    if (request_gave(&reply->request, "row") && find_row(&view, advice, &plan) > 0) {
        json_add_checklist(json, &view.start, &plan, view.clock);
    }
}

static bool plan_json_rows(const Reply *reply, int part, cJSON *list) {
    const LumpView view = lump_view(&reply->request);
    const LumpRows rows = part_rows(&view, reply->result, part);
    cJSON *equivalents = NULL;
    for (const LumpRow *row = rows.list; row && row < rows.list + rows.count; row++) {
        if (row->is_variant) {
            json_add_followable(json_add_setup(equivalents, NULL, row->plan.setup), row->obstacle,
                                view.clock);
        } else {
            cJSON *plan = json_add_plan(list, NULL, &view.start.scenario, row, view.clock);
            equivalents = view.options.unfold ? json_add_array(plan, "equivalents") : NULL;
        }
    }
    free(rows.list);
    return part + 1 < part_count(reply->result);
}

static void add_line_json(cJSON *lines, const LumpView *view, const LumpPlan *plan, int line) {
    if (plan->harvests == 0) {
        json_add_null(lines, lump_line_name(line).key);
        return;
    }
    const LumpRow row = lump_summary_line(&view->start, &view->options.query, plan, line);
    json_add_plan(lines, lump_line_name(line).key, &view->start.scenario, &row, view->clock);
}

static void summary_json(const Reply *reply, cJSON *json) {
    const LumpView view = lump_view(&reply->request);
    const LumpPlans *plans = &((const LumpAdvice *)reply->result)->plans;
    json_add_lump_warning(json, &reply->request);
    cJSON *summary = json_add_object(json, "summary");
    for (LumpType type = 0; type < LUMP_COUNT; type++) {
        cJSON *lines = has_bit(view.options.query.want, (int)type)
                           ? json_add_object(summary, LUMP_TYPES[type].key)
                           : NULL;
        for (int line = 0; lines && line < LINE_COUNT; line++) {
            add_line_json(lines, &view, &plans->earliest[type][line], line);
        }
    }
}

static void summary_sheet(const Reply *reply, Sheet *sheet) {
    const LumpView view = lump_view(&reply->request);
    const LumpAdvice *advice = reply->result;
    const LumpRows rows = lump_summary_rows(&view.start, &view.options.query, &advice->plans);
    growing_lump_note(sheet, &view);
    if (rows.count > 0) {
        plans_table(sheet_table(sheet, "%s", ""), &view, rows);
    }
    add_remarks(sheet, &view, advice);
    summary_unmet_notes(sheet, &view, &advice->plans);
    free(rows.list);
}

static const Field PLAN_FLAGS[] = {
    LUMP_QUERY_FIELDS(0),
    LUMP_WAIT_FIELD(0),
    LUMP_LIST_FIELDS(0, "10"),
    LUMP_SEARCH_FIELDS,
    {FIELD("row", FIELD_WHOLE, LumpOptions, row), .low = 1, .high = LUMP_PLANS_MAX, .fallback = "1",
     .help = "The row to give a checklist for, in the order of --rank"},
};
static const Field SUMMARY_FLAGS[] = {LUMP_QUERY_FIELDS(0), LUMP_WAIT_FIELD(0), LUMP_SEARCH_FIELDS};

#define SEARCH                                                                                     \
    .result_size = sizeof(LumpAdvice), .is_slow = true, .follows_clock = true,                     \
    .solve = solve_search, .release = release, .deepen = deepen,                                   \
    .json_defaults = LUMP_JSON_DEFAULTS

const Answer LUMP_PLAN_ANSWER = {.name = "lump plan",
                                 .summary = "The set-ups that give the types wanted",
                                 ANSWER_OPTIONS(LumpOptions, PLAN_FLAGS),
                                 SEARCH,
                                 .sheet = plan_sheet,
                                 .json = plan_json,
                                 .rows_key = "plans",
                                 .json_rows = plan_json_rows};
const Answer LUMP_SUMMARY_ANSWER = {.name = "lump summary",
                                    .summary = "The soonest plan under each condition",
                                    ANSWER_OPTIONS(LumpOptions, SUMMARY_FLAGS),
                                    SEARCH,
                                    .sheet = summary_sheet,
                                    .json = summary_json};
