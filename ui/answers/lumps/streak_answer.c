// lump streak.
#include "ui/answers/lumps/lump_json.h"
#include "ui/answers/moves/move_json.h"

static bool solve(const Request *request, void *result, Problem *problem) {
    const LumpView view = lump_view(request);
    if (!lump_is_foretellable(request, problem)) {
        return false;
    }
    *(LumpStreak *)result = lump_streak(&view.start, &view.options.query, request->progress);
    return true;
}

static void add_json(const Reply *reply, cJSON *json) {
    const LumpStreak *streak = reply->result;
    const int64_t clock = reply->request.now;
    json_add_lump_warning(json, &reply->request);
    json_add_number(json, "golden", streak->golden);
    json_add_number(json, "lumps", streak->lumps);
    json_add_number(json, "lumps_a_day", streak->lumps_a_day);
    json_add_bool(json, "optimal", streak->proved);
    json_add_followable(json, lump_streak_obstacle(streak), clock);
    cJSON *steps = json_add_array(json, "steps");
    for (int i = 0; i < streak->count; i++) {
        const Playthrough *start = &streak->starts[i];
        cJSON *step = json_add_plan(steps, NULL, &start->scenario, &streak->steps[i], clock);
        json_add_number(step, "lump_time", (double)start->scenario.lump_time);
        json_add_checklist(step, start, &streak->steps[i].plan, clock);
    }
}

static void add_sheet(const Reply *reply, Sheet *sheet) {
    const LumpView view = lump_view(&reply->request);
    const LumpStreak *streak = reply->result;
    sheet_note(sheet, "%s", streak_verdict(&view, streak).text);
    growing_lump_note(sheet, &view);
    streak_table(sheet_table(sheet, "%s", ""), &view, streak);
    for (int i = 0; i < streak->count; i++) {
        const LumpPlan *plan = &streak->steps[i].plan;
        sheet_note(sheet, "\nFor lump %d, %s:", i + 1, LUMP_TYPES[plan->type].key);
        plan_notes(sheet, &streak->starts[i], plan, view.clock);
    }
}

static const Field FLAGS[] = {LUMP_STREAK_FIELDS(0), LUMP_QUERY_FIELDS(0), LUMP_CLOCK_FIELD};

const Answer LUMP_STREAK_ANSWER = {.name = "lump streak",
                                   .summary =
                                       "Plans for several lumps in a row, or the soonest golden",
                                   ANSWER_OPTIONS(LumpOptions, FLAGS),
                                   .json_defaults = LUMP_JSON_DEFAULTS,
                                   .result_size = sizeof(LumpStreak),
                                   .is_slow = true,
                                   .follows_clock = true,
                                   .solve = solve,
                                   .sheet = add_sheet,
                                   .json = add_json};
