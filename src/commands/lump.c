#include <stdlib.h>

#include "model/base/js_number.h"
#include "src/commands/command.h"
#include "src/commands/lump_json.h"
#include "src/files/files.h"

typedef struct {
    LumpOptions options;
    int32_t row;
    char before[PATH_SIZE];
} LumpFlags;

// JSON never depends on the clock, so that a program gets the same answer whenever it asks.
static bool view_of(const Request *request, LumpView *view, Problem *problem) {
    const LumpFlags *flags = request->options;
    *view = lump_view(request->scenario, &flags->options, request->now,
                      request->wants_json || request_gave(request, "harvests"));
    return request->wants_json ? lump_can_be_foretold(request->scenario, problem)
                               : lump_view_is_sound(view, problem);
}

static bool begin_forecast(const Request *request, Answer *answer, LumpView *view,
                           Problem *problem) {
    if (!view_of(request, view, problem)) {
        return false;
    }
    json_add_lump_warning(answer->json, view);
    growing_lump_note(&answer->sheet, view);
    return true;
}

static bool run_odds(const Request *request, Answer *answer, Problem *problem) {
    (void)problem;
    const Scenario *scenario = request->scenario;
    const Odds odds = lump_odds(scenario);
    json_add_odds(answer->json, "odds", &LUMP_WORDS, odds.of);
    json_add_number(answer->json, "mean_lumps", lump_mean_yield(scenario, &odds));
    lump_odds_table(sheet_table(&answer->sheet, "Left to chance: %.4f lumps a harvest",
                                lump_mean_yield(scenario, &odds)),
                    scenario);
    lump_variants_table(
        sheet_table(&answer->sheet, "By phase, and by Dragon's Curve and Reality Bending"),
        scenario);
    return true;
}

static bool ask_odds(const Request *request, Question *question, Problem *problem) {
    (void)request;
    (void)problem;
    *question = lump_odds_question(NO_VARIANT, LUMP_GOLDEN);
    return true;
}

static bool run_predict(const Request *request, Answer *answer, Problem *problem) {
    LumpView view;
    if (!begin_forecast(request, answer, &view, problem)) {
        return false;
    }
    Scenario scenario = lump_view_scenario(&view);
    const double born = lump_next_born(&scenario);
    json_add_text(answer->json, "born", js_number(born).text);
    json_add_text(answer->json, "type", LUMP_TYPES[lump_type_born_at(&scenario, born)].key);
    cJSON *by_phase = json_add_array(answer->json, "by_phase");
    Table *table = sheet_table(&answer->sheet, "Born %s, from the seed %s",
                               format_clock(born, view.now).text, lump_seed(&scenario, born).text);
    table_columns(table, "Phase|Next lump");
    for (scenario.phase = 0; scenario.phase < PHASE_COUNT; scenario.phase++) {
        const LumpType type = lump_type_born_at(&scenario, born);
        json_add_text(by_phase, NULL, LUMP_TYPES[type].key);
        table_row(table);
        table_text(table, "%s", PHASES[scenario.phase].name);
        table_text(table, "%s", LUMP_TYPES[type].name);
    }
    return true;
}

static bool ask_predict(const Request *request, Question *question, Problem *problem) {
    LumpView view;
    const bool is_sound = view_of(request, &view, problem);
    *question = lump_seed_question(&view, NULL);
    return is_sound;
}

static LumpPlans search(const Request *request, const LumpView *view, int keep) {
    const bool until_found = !request->wants_json && !request_gave(request, "wait");
    return lump_search(
        view->scenario, &view->options.query,
        (LumpSearch){.keep = keep, .until_found = until_found, .progress = request->progress});
}

static void add_rows(Sheet *sheet, const LumpView *view, const LumpPlans *plans, PlanRows rows,
                     const char *title) {
    if (rows.count > 0) {
        plans_table(sheet_table(sheet, "%s", title), view, rows);
        sheet_note(
            sheet,
            "Phases: 0 Appeased to 3 Angered. 0 1 2: the type at that discrepancy, by initial.");
    }
    if (plans_remark(view, plans).message[0]) {
        sheet_note(sheet, "%s", plans_remark(view, plans).message);
    }
}

// A year of plans would take a hundred megabytes as one JSON tree, so they are printed in parts.
typedef struct {
    int done;
    int count;
    PlanRow rows[];
} PlanStream;

static bool next_plans(const Request *request, void *state, cJSON *list, Table *unused) {
    (void)unused;
    PlanStream *stream = state;
    if (stream->done < stream->count) {
        cJSON *plan =
            json_add_plan(list, NULL, request->scenario, &stream->rows[stream->done++].plan);
        cJSON *equivalents = ((const LumpFlags *)request->options)->options.unfold
                                 ? json_add_array(plan, "equivalents")
                                 : NULL;
        while (stream->done < stream->count && stream->rows[stream->done].is_variant) {
            json_add_setup(equivalents, NULL, stream->rows[stream->done++].plan.setup);
        }
    }
    return stream->done < stream->count;
}

static void add_plans_json(Answer *answer, const LumpPlans *plans, PlanRows rows) {
    json_add_number(answer->json, "found", plans->found);
    json_add_number(answer->json, "locked", plans->locked);
    PlanStream *stream = allocate(1, sizeof *stream + (size_t)rows.count * sizeof(PlanRow));
    for (; stream->count < rows.count; stream->count++) {
        stream->rows[stream->count] = rows.list[stream->count];
    }
    answer->stream = (RowStream){"plans", next_plans, stream};
}

static bool run_plan(const Request *request, Answer *answer, Problem *problem) {
    const int row = ((const LumpFlags *)request->options)->row;
    LumpView view;
    if (!begin_forecast(request, answer, &view, problem)) {
        return false;
    }
    LumpPlans plans = search(request, &view, view.options.limit);
    const PlanRows rows = plan_rows(&view, &plans);
    if (request->wants_json) {
        add_plans_json(answer, &plans, rows);
    } else {
        add_rows(&answer->sheet, &view, &plans, rows,
                 label_of("%d of %s plans", plans.count, format_count(plans.found).text).text);
    }
    if (row <= rows.count) {
        const ChecklistWords words =
            checklist_words(view.scenario, &rows.list[row - 1].plan, view.now);
        sheet_note(&answer->sheet, "\nFor row %d (--row N for another):", row);
        checklist_notes(&answer->sheet, &words);
        if (request_gave(request, "row")) {
            json_add_checklist(answer->json, &words);
        }
    }
    free(rows.list);
    lump_plans_free(&plans);
    return row <= rows.count || !request_gave(request, "row") ||
           problem_set(problem, "--row: only %d are listed; --limit lists more", rows.count);
}

static bool run_summary(const Request *request, Answer *answer, Problem *problem) {
    LumpView view;
    if (!begin_forecast(request, answer, &view, problem)) {
        return false;
    }
    LumpPlans plans = search(request, &view, 1);
    cJSON *summary = json_add_object(answer->json, "summary");
    for (LumpType type = 0; type < LUMP_COUNT; type++) {
        cJSON *lines = has_bit(view.options.query.want, (int)type)
                           ? json_add_object(summary, LUMP_TYPES[type].key)
                           : NULL;
        for (int line = 0; lines && line < LINE_COUNT; line++) {
            if (plans.earliest[type][line].harvests > 0) {
                json_add_plan(lines, lump_line_name(line).key, view.scenario,
                              &plans.earliest[type][line]);
            } else {
                json_add_null(lines, lump_line_name(line).key);
            }
        }
    }
    const PlanRows rows = summary_rows(&view, &plans);
    add_rows(&answer->sheet, &view, &plans, rows, "");
    summary_unmet_notes(&answer->sheet, &view, &plans);
    free(rows.list);
    lump_plans_free(&plans);
    return true;
}

static bool run_streak(const Request *request, Answer *answer, Problem *problem) {
    LumpView view;
    if (!begin_forecast(request, answer, &view, problem)) {
        return false;
    }
    const LumpStreak streak = lump_streak(view.scenario, &view.options.query, request->progress);
    json_add_number(answer->json, "golden", streak.golden);
    json_add_number(answer->json, "lumps", streak.lumps);
    json_add_number(answer->json, "lumps_a_day", streak.lumps_a_day);
    json_add_bool(answer->json, "optimal", streak.proved);
    cJSON *steps = json_add_array(answer->json, "steps");
    for (int i = 0; i < streak.count; i++) {
        json_add_number(json_add_plan(steps, NULL, &streak.starts[i], &streak.plans[i]),
                        "lump_time", (double)streak.starts[i].lump_time);
    }
    streak_table(sheet_table(&answer->sheet, "%s", streak_verdict(&streak).text), &view, &streak);
    return true;
}

static bool run_check(const Request *request, Answer *answer, Problem *problem) {
    Save before = {.scenario = scenario_defaults(request->now)};
    if (!request->has_save && !request_gave(request, "lump-time")) {
        return problem_set(problem, "give the save exported after the load as --save FILE");
    }
    if (!save_load(((const LumpFlags *)request->options)->before, &before, problem) ||
        !lump_can_be_foretold(&before.scenario, problem)) {
        return problem_locate(problem, "--before");
    }
    const LumpCheck check = lump_check(&before.scenario, request->scenario);
    json_add_number(answer->json, "discrepancy",
                    check.verdict == VERDICT_UNRELATED ? NAN : (double)check.discrepancy);
    json_add_text(answer->json, "type", LUMP_TYPES[check.type].key);
    json_add_text(answer->json, "verdict", LUMP_VERDICTS[check.verdict].key);
    check_notes(&answer->sheet, &check);
    return true;
}

static const Field PLAN_FLAGS[] = {
    LUMP_QUERY_FIELDS(LumpFlags),
    LUMP_WAIT_FIELD(LumpFlags),
    LUMP_LIST_FIELDS(LumpFlags, "10"),
    {FIELD("row", FIELD_WHOLE, LumpFlags, row), .low = 1, .high = LUMP_PLANS_MAX, .fallback = "1",
     .help = "Which row to give the checklist for"},
};
static const Field SUMMARY_FLAGS[] = {LUMP_QUERY_FIELDS(LumpFlags), LUMP_WAIT_FIELD(LumpFlags)};
static const Field STREAK_FLAGS[] = {LUMP_STREAK_FIELDS(LumpFlags), LUMP_QUERY_FIELDS(LumpFlags)};
static const Field CHECK_FLAGS[] = {
    {FIELD("before", FIELD_PATH, LumpFlags, before),
     .help = "The save that was loaded; --save is the one exported after"}};

void lump_commands(CommandList *list) {
    static const Command commands[] = {
        {.name = "lump odds",
         .summary = "The chance of each lump type",
         .run = run_odds,
         .ask = ask_odds},
        {.name = "lump predict",
         .summary = "The next lump, if nothing changes",
         .run = run_predict,
         .ask = ask_predict},
        {.name = "lump plan",
         .summary = "The set-ups that give the types wanted",
         .flags = FIELD_TABLE(PLAN_FLAGS),
         .run = run_plan},
        {.name = "lump summary",
         .summary = "The soonest plan under each condition",
         .flags = FIELD_TABLE(SUMMARY_FLAGS),
         .run = run_summary},
        {.name = "lump streak",
         .summary = "The best set-ups for several lumps in a row",
         .flags = FIELD_TABLE(STREAK_FLAGS),
         .run = run_streak},
        {.name = "lump check",
         .summary = "Whether a load went as planned",
         .flags = FIELD_TABLE(CHECK_FLAGS),
         .required = "before",
         .run = run_check},
    };
    commands_add_all(list, commands, COUNT_OF(commands), sizeof(LumpFlags));
}
