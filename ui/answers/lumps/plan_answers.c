// lump plan, lump summary and lump streak.
#include <stdlib.h>

#include "ui/answers/lumps/lump_json.h"

// A year of plans would take hundreds of megabytes as one table or tree, so it is made in parts.
enum { PLANS_A_PART = 256 };

static int part_count(const LumpPlans *plans) {
    return (plans->count + PLANS_A_PART - 1) / PLANS_A_PART;
}

static PlanRows part_rows(const LumpView *view, const LumpPlans *plans, int part) {
    const int first = part * PLANS_A_PART;
    return plan_rows(view, plans->count ? plans->rows + first : NULL,
                     min_int(PLANS_A_PART, plans->count - first));
}

// Finds the row that the options name, counting unfolded ones. Returns how many it passed.
static int find_row(const LumpView *view, const LumpPlans *plans, LumpPlan *plan) {
    int passed = 0;
    for (int part = 0; part < part_count(plans) && passed < view->options.row; part++) {
        const PlanRows rows = part_rows(view, plans, part);
        const int taken = min_int(rows.count, view->options.row - passed);
        *plan = rows.list[taken - 1].plan;
        passed += taken;
        free(rows.list);
    }
    return passed;
}

static void show(void *request, const LumpPlans *so_far) {
    request_show(request, so_far);
}

static bool solve_search(const Request *request, void *result, Problem *problem) {
    const LumpView view = lump_view(request);
    const bool is_summary = request->answer == &LUMP_SUMMARY_ANSWER;
    if (!lump_is_foretellable(request, problem)) {
        return false;
    }
    const LumpSearch how = {.keep = is_summary ? 1 : view.options.limit,
                            .until_found = !request->wants_json && !request_gave(request, "wait"),
                            .progress = request->progress,
                            .show = show,
                            .context = (void *)request};
    *(LumpPlans *)result = lump_search(view.scenario, &view.options.query, how);
    if (is_summary || !request_gave(request, "row")) {
        return true;
    }
    const int listed = find_row(&view, result, &(LumpPlan){.born = 0});
    return listed == view.options.row ||
           problem_set(problem, "--row: only %d are listed; --limit lists more", listed);
}

static void release(void *result) {
    lump_plans_free(result);
}

static void deepen(void *copy) {
    *(LumpPlans *)copy = lump_plans_copy(copy);
}

static void add_remarks(Sheet *sheet, const LumpView *view, const LumpPlans *plans, bool has_rows) {
    if (has_rows) {
        sheet_note(
            sheet,
            "Phases: 0 Appeased to 3 Angered. 0 1 2: the type at that discrepancy, by initial.");
    }
    if (plans_remark(view, plans).message[0]) {
        sheet_note(sheet, "%s", plans_remark(view, plans).message);
    }
}

static void fill_plans(const void *context, int part, Table *table) {
    const Reply *reply = context;
    const LumpView view = lump_view(&reply->request);
    const PlanRows rows = part_rows(&view, reply->result, part);
    plans_table(table, &view, rows);
    free(rows.list);
}

static void plan_sheet(const Reply *reply, Sheet *sheet) {
    const LumpView view = lump_view(&reply->request);
    const LumpPlans *plans = reply->result;
    growing_lump_note(sheet, &view);
    if (plans->count > 0) {
        sheet_long_table(
            sheet, label_of("%d of %s plans", plans->count, format_count(plans->found).text).text,
            (TableParts){part_count(plans), fill_plans, reply});
    }
    add_remarks(sheet, &view, plans, plans->count > 0);
    LumpPlan plan;
    if (find_row(&view, plans, &plan) > 0) {
        const ChecklistWords words = checklist_words(view.scenario, &plan, view.clock);
        sheet_note(sheet, "\nFor row %d (--row N for another):", view.options.row);
        checklist_notes(sheet, &words);
    }
}

static void plan_json(const Reply *reply, cJSON *json) {
    const LumpView view = lump_view(&reply->request);
    const LumpPlans *plans = reply->result;
    json_add_lump_warning(json, &reply->request);
    json_add_number(json, "found", plans->found);
    json_add_number(json, "locked", plans->locked);
    LumpPlan plan;
    if (request_gave(&reply->request, "row") && find_row(&view, plans, &plan) > 0) {
        const ChecklistWords words = checklist_words(view.scenario, &plan, view.clock);
        json_add_checklist(json, &words);
    }
}

static bool plan_json_rows(const Reply *reply, int part, cJSON *list) {
    const LumpView view = lump_view(&reply->request);
    const PlanRows rows = part_rows(&view, reply->result, part);
    cJSON *equivalents = NULL;
    for (int i = 0; i < rows.count; i++) {
        if (rows.list[i].is_variant) {
            json_add_setup(equivalents, NULL, rows.list[i].plan.setup);
        } else {
            cJSON *plan = json_add_plan(list, NULL, view.scenario, &rows.list[i].plan);
            equivalents = view.options.unfold ? json_add_array(plan, "equivalents") : NULL;
        }
    }
    free(rows.list);
    return part + 1 < part_count(reply->result);
}

static void summary_json(const Reply *reply, cJSON *json) {
    const LumpView view = lump_view(&reply->request);
    const LumpPlans *plans = reply->result;
    json_add_lump_warning(json, &reply->request);
    cJSON *summary = json_add_object(json, "summary");
    for (LumpType type = 0; type < LUMP_COUNT; type++) {
        cJSON *lines = has_bit(view.options.query.want, (int)type)
                           ? json_add_object(summary, LUMP_TYPES[type].key)
                           : NULL;
        for (int line = 0; lines && line < LINE_COUNT; line++) {
            if (plans->earliest[type][line].harvests > 0) {
                json_add_plan(lines, lump_line_name(line).key, view.scenario,
                              &plans->earliest[type][line]);
            } else {
                json_add_null(lines, lump_line_name(line).key);
            }
        }
    }
}

static void summary_sheet(const Reply *reply, Sheet *sheet) {
    const LumpView view = lump_view(&reply->request);
    const PlanRows rows = summary_rows(&view, reply->result);
    growing_lump_note(sheet, &view);
    if (rows.count > 0) {
        plans_table(sheet_table(sheet, "%s", ""), &view, rows);
    }
    add_remarks(sheet, &view, reply->result, rows.count > 0);
    summary_unmet_notes(sheet, &view, reply->result);
    free(rows.list);
}

static bool solve_streak(const Request *request, void *result, Problem *problem) {
    const LumpView view = lump_view(request);
    if (!lump_is_foretellable(request, problem)) {
        return false;
    }
    *(LumpStreak *)result = lump_streak(view.scenario, &view.options.query, request->progress);
    return true;
}

static void streak_json(const Reply *reply, cJSON *json) {
    const LumpStreak *streak = reply->result;
    json_add_lump_warning(json, &reply->request);
    json_add_number(json, "golden", streak->golden);
    json_add_number(json, "lumps", streak->lumps);
    json_add_number(json, "lumps_a_day", streak->lumps_a_day);
    json_add_bool(json, "optimal", streak->proved);
    cJSON *steps = json_add_array(json, "steps");
    for (int i = 0; i < streak->count; i++) {
        json_add_number(json_add_plan(steps, NULL, &streak->starts[i], &streak->plans[i]),
                        "lump_time", (double)streak->starts[i].lump_time);
    }
}

static void streak_sheet(const Reply *reply, Sheet *sheet) {
    const LumpView view = lump_view(&reply->request);
    growing_lump_note(sheet, &view);
    streak_table(sheet_table(sheet, "%s", streak_verdict(reply->result).text), &view,
                 reply->result);
}

static const Field PLAN_FLAGS[] = {
    LUMP_QUERY_FIELDS(LumpOptions, ),
    LUMP_WAIT_FIELD(LumpOptions, ),
    LUMP_LIST_FIELDS(LumpOptions, , "10"),
    {FIELD("row", FIELD_WHOLE, LumpOptions, row), .low = 1, .high = LUMP_PLANS_MAX, .fallback = "1",
     .help = "Which row to give the checklist for"},
};
static const Field SUMMARY_FLAGS[] = {LUMP_QUERY_FIELDS(LumpOptions, ),
                                      LUMP_WAIT_FIELD(LumpOptions, )};
static const Field STREAK_FLAGS[] = {LUMP_STREAK_FIELDS(LumpOptions, ),
                                     LUMP_QUERY_FIELDS(LumpOptions, )};

#define SEARCH                                                                                     \
    .result_size = sizeof(LumpPlans), .is_slow = true, .follows_clock = true,                      \
    .solve = solve_search, .release = release, .deepen = deepen

const Answer LUMP_PLAN_ANSWER = {"lump plan",
                                 "The set-ups that give the types wanted",
                                 ANSWER_OPTIONS(LumpOptions, PLAN_FLAGS),
                                 SEARCH,
                                 .sheet = plan_sheet,
                                 .json = plan_json,
                                 .rows_key = "plans",
                                 .json_rows = plan_json_rows};
const Answer LUMP_SUMMARY_ANSWER = {"lump summary",
                                    "The soonest plan under each condition",
                                    ANSWER_OPTIONS(LumpOptions, SUMMARY_FLAGS),
                                    SEARCH,
                                    .sheet = summary_sheet,
                                    .json = summary_json};
const Answer LUMP_STREAK_ANSWER = {"lump streak",
                                   "The best set-ups for several lumps in a row",
                                   ANSWER_OPTIONS(LumpOptions, STREAK_FLAGS),
                                   .result_size = sizeof(LumpStreak),
                                   .is_slow = true,
                                   .follows_clock = true,
                                   .solve = solve_streak,
                                   .sheet = streak_sheet,
                                   .json = streak_json};
