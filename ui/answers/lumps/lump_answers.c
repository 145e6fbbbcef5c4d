// lump odds, lump predict and lump check.
#include "model/base/js_number.h"
#include "ui/answers/lumps/lump_json.h"

static bool solve_odds(const Request *request, void *result, Problem *problem) {
    (void)problem;
    *(Odds *)result = lump_odds(request->scenario);
    return true;
}

static void odds_json(const Reply *reply, cJSON *json) {
    json_add_odds(json, "odds", &LUMP_WORDS, ((const Odds *)reply->result)->of);
    json_add_number(json, "mean_lumps", lump_mean_yield(reply->request.scenario, reply->result));
}

static void odds_sheet(const Reply *reply, Sheet *sheet) {
    lump_odds_table(sheet_table(sheet, "Left to chance: %.4f lumps a harvest",
                                lump_mean_yield(reply->request.scenario, reply->result)),
                    reply);
    lump_variants_table(sheet_table(sheet, "By phase, and by Dragon's Curve and Reality Bending"),
                        reply);
}

static bool ask_odds(const Request *request, Question *question, Problem *problem) {
    (void)request;
    (void)problem;
    *question = lump_odds_question(LUMP_GOLDEN);
    return true;
}

const Answer LUMP_ODDS_ANSWER = {.name = "lump odds",
                                 .summary = "The chance of each lump type",
                                 .result_size = sizeof(Odds),
                                 .solve = solve_odds,
                                 .sheet = odds_sheet,
                                 .json = odds_json,
                                 .ask = ask_odds};

typedef struct {
    double born;
    LumpType type;
    LumpType by_phase[PHASE_COUNT];
} Prediction;

static bool solve_predict(const Request *request, void *result, Problem *problem) {
    const LumpView view = lump_view(request);
    Prediction *next = result;
    if (!lump_is_foretellable(request, problem)) {
        return false;
    }
    Scenario scenario = lump_scenario_loaded(&view.start.scenario, view.now, view.harvests_given);
    next->born = lump_next_born(&scenario);
    next->type = lump_type_born_at(&scenario, next->born);
    for (scenario.phase = 0; scenario.phase < PHASE_COUNT; scenario.phase++) {
        next->by_phase[scenario.phase] = lump_type_born_at(&scenario, next->born);
    }
    return true;
}

static void predict_json(const Reply *reply, cJSON *json) {
    const Prediction *next = reply->result;
    json_add_lump_warning(json, &reply->request);
    json_add_text(json, "born", js_number(next->born).text);
    json_add_text(json, "type", LUMP_TYPES[next->type].key);
    cJSON *by_phase = json_add_array(json, "by_phase");
    for (Phase phase = 0; phase < PHASE_COUNT; phase++) {
        json_add_text(by_phase, NULL, LUMP_TYPES[next->by_phase[phase]].key);
    }
}

static void predict_sheet(const Reply *reply, Sheet *sheet) {
    const Prediction *next = reply->result;
    const LumpView view = lump_view(&reply->request);
    growing_lump_note(sheet, &view);
    Table *table =
        sheet_table(sheet, "Born %s, from the seed %s", format_clock(next->born, view.clock).text,
                    lump_seed(&view.start.scenario, next->born).text);
    table_columns(table, "Phase|Next lump");
    for (Phase phase = 0; phase < PHASE_COUNT; phase++) {
        table_row(table);
        table_text(table, "%s", PHASES[phase].name);
        table_text(table, "%s", LUMP_TYPES[next->by_phase[phase]].name);
    }
    sheet_note(sheet,
               "That holds at a discrepancy of %d ms, and only if the lump falls while the game "
               "is closed. One that is clicked, or falls in a running game, cannot be planned.",
               view.start.scenario.discrepancy);
    fall_table(sheet_table(sheet, "%s", ""), &view.start.scenario);
}

static bool ask_predict(const Request *request, Question *question, Problem *problem) {
    const LumpView view = lump_view(request);
    if (view.options.figure == FIGURE_FALL_TIME) {
        *question = lump_fall_question();
        return true;
    }
    *question = lump_seed_question(&view, NULL);
    return lump_is_foretellable(request, problem);
}

static const Name FIGURES[] = {{"type", "type"}, {"fall-time", "fall time"}};
static const Vocabulary FIGURE_WORDS = VOCABULARY(FIGURES);
static const Field PREDICT_FLAGS[] = {{FIELD("figure", FIELD_CHOICE, LumpOptions, figure),
                                       .words = &FIGURE_WORDS, .fallback = "type",
                                       .help = "What --explain takes apart"},
                                      LUMP_CLOCK_FIELD};

const Answer LUMP_PREDICT_ANSWER = {.name = "lump predict",
                                    .summary = "The next lump, if nothing changes",
                                    ANSWER_OPTIONS(LumpOptions, PREDICT_FLAGS),
                                    .json_defaults = LUMP_JSON_DEFAULTS,
                                    .result_size = sizeof(Prediction),
                                    .follows_clock = true,
                                    .solve = solve_predict,
                                    .sheet = predict_sheet,
                                    .json = predict_json,
                                    .ask = ask_predict};

static bool solve_check(const Request *request, void *result, Problem *problem) {
    const Scenario *before = (const Scenario *)request->input.start;
    if (!lump_can_be_foretold(before, problem)) {
        return problem_locate(problem, "--before");
    }
    *(LumpCheck *)result = lump_check(before, request->scenario);
    return true;
}

static void check_json(const Reply *reply, cJSON *json) {
    const LumpCheck *check = reply->result;
    json_add_number(json, "discrepancy",
                    check->verdict == VERDICT_UNRELATED ? NAN : (double)check->discrepancy);
    json_add_text(json, "type", LUMP_TYPES[check->type].key);
    json_add_text(json, "verdict", LUMP_VERDICTS[check->verdict].key);
}

static void check_sheet(const Reply *reply, Sheet *sheet) {
    check_notes(sheet, reply->result);
}

static const Field CHECK_FLAGS[] = {
    {FIELD("before", FIELD_PATH, LumpCheckOptions, before),
     .help = "The save that was loaded; --save is the one exported after"}};

const Answer LUMP_CHECK_ANSWER = {.name = "lump check",
                                  .summary = "Whether a load went as planned",
                                  ANSWER_OPTIONS(LumpCheckOptions, CHECK_FLAGS),
                                  .result_size = sizeof(LumpCheck),
                                  .updating = UPDATE_NEVER,
                                  .solve = solve_check,
                                  .sheet = check_sheet,
                                  .json = check_json};
