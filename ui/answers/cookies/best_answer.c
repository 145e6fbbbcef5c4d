// golden best.
#include "model/production/production.h"
#include "ui/answers/cookies/play_answers.h"
#include "ui/answers/moves/move_json.h"
#include "ui/answers/moves/production_words.h"

static const Name GOALS[] = {{"overlap", "Overlap"}, {"income", "Income"}};
const Vocabulary COOKIE_GOAL_WORDS = VOCABULARY(GOALS);

static const Field FLAGS[] = {
    GOAL_FIELDS(0, "overlap"),
    WANTED_FIELD(0, &WANTED_BUFFS_FORM),
    {FIELD("row", FIELD_WHOLE, PlayOptions, row), .low = 1, .high = RANKED_MAX, .fallback = "1",
     .help = "The set-up whose moves are listed"},
    PLAY_SEED_FIELD,
    {FIELD("threads", FIELD_WHOLE, PlayOptions, threads), .high = PARALLEL_MAX_THREADS,
     .fallback = "0", .help = "0 is one for each core; it never changes the result"},
};

static bool can_rank(const Request *request, Problem *problem) {
    const Scenario *scenario = request->scenario;
    const PlayOptions *options = request->options;
    if (!cookies_are_modern(scenario, problem)) {
        return false;
    }
    if (options->goal.kind == COOKIE_GOAL_INCOME) {
        return production_at_rest(scenario) > 0 ||
               problem_set(problem,
                           "Income is reckoned from production, and this bakery has none.");
    }
    return spawn_window(scenario).happens || has_bit(options->parts, PART_SWITCH) ||
           problem_set(problem, "No cookie comes while the golden switch is on. Let the set-up "
                                "change it, with 'switch' among what it may change.");
}

static void show(void *request, const SetUpRanking *so_far) {
    request_show(request, so_far);
}

static bool solve(const Request *request, void *result, Problem *problem) {
    const PlayOptions *options = request->options;
    const SetUpRanking *ranking = result;
    const RankingQuery query = {options->goal,    options->parts,    (uint64_t)options->run_seed,
                                options->threads, request->progress, show,
                                (void *)request};
    if (!can_rank(request, problem)) {
        return false;
    }
    rank_set_ups(request->scenario, &query, result);
    return options->row <= max_int(1, ranking->count) ||
           problem_set(problem, "There is no row %d: the ranking has %d.", options->row,
                       ranking->count);
}

static void best_sheet(const Reply *reply, Sheet *sheet) {
    const PlayOptions *options = reply->request.options;
    const SetUpRanking *ranking = reply->result;
    cookie_warning_note(sheet, reply->request.scenario);
    sheet_note(sheet, "%s", best_words(reply).text);
    best_table(sheet_table(sheet, "%s: the leaders of %s set-up%s, and the best single changes",
                           goal_label(&options->goal).text, format_count(ranking->considered).text,
                           plural(ranking->considered)),
               reply);
    set_up_notes(sheet, reply, options->row - 1);
    sheet_note(sheet, "%s", best_omissions(&options->goal));
    production_caveat_note(sheet, reply->request.scenario);
}

void json_add_set_up(cJSON *json, const Scenario *scenario, const CookieSetUp *set_up,
                     double production_change) {
    const CookieSetUp now = set_up_now(scenario);
    json_add_set(json, "changes", &SET_UP_PART_WORDS, set_up_changes(&now, set_up));
    cJSON *auras = json_add_array(json, "auras");
    for (int slot = 0; slot < AURA_SLOTS; slot++) {
        json_add_text(auras, NULL, AURAS[set_up->auras[slot]].key);
    }
    json_add_text(json, "phase", PHASES[set_up->phase].key);
    cJSON *gods = json_add_array(json, "pantheon");
    for (int slot = 0; slot < PANTHEON_SLOTS; slot++) {
        json_add_text(gods, NULL, GODS[set_up->gods[slot]].key);
    }
    json_add_bool(json, "golden_switch", set_up->golden_switch);
    json_add_number(json, "production_change", production_change);
    if (set_up->garden.plant == PLANT_NONE) {
        json_add_null(json, "garden");
        return;
    }
    cJSON *garden = json_add_object(json, "garden");
    json_add_text(garden, "plant", PLANTS[set_up->garden.plant].key);
    json_add_bool(garden, "nursetulips", set_up->garden.nursed);
    json_add_text(garden, "soil", SOILS[set_up_soil(scenario)].key);
}

static void add_score(cJSON *json, const Reply *reply, const GoalScore *result) {
    const SetUpRanking *ranking = reply->result;
    const PlayOptions *options = reply->request.options;
    const bool is_income = options->goal.kind == COOKIE_GOAL_INCOME;
    json_add_number(json, is_income ? "times_production" : "share_of_time", result->score.value);
    json_add_number(json, "margin_95", result->score.margin);
    if (is_income) {
        json_add_number(json, "cookies_per_hour", income_an_hour(reply->request.scenario, result));
    } else {
        json_add_number(json, "per_hour", result->per_hour.value);
        json_add_bool(json, "too_rare", result->is_too_rare);
    }
    json_add_number(json, "against_present",
                    score_against(result, &ranking->rows[ranking->present].result));
}

static void best_json(const Reply *reply, cJSON *json) {
    const Request *request = &reply->request;
    const PlayOptions *options = request->options;
    const SetUpRanking *ranking = reply->result;
    json_add_text(json, "goal", GOALS[options->goal.kind].key);
    json_add_number(json, "considered", ranking->considered);
    json_add_number(json, "simulated", ranking->played);
    cJSON *rows = json_add_array(json, "set_ups");
    for (const RankedSetUp *row = ranking->rows; row < ranking->rows + ranking->count; row++) {
        cJSON *one = json_add_object(rows, NULL);
        json_add_set_up(one, request->scenario, &row->set_up, row->production_change);
        add_score(one, reply, &row->result);
    }
    Script script = set_up_script(request->scenario, &ranking->rows[options->row - 1].set_up,
                                  request_start_time(request));
    json_add_moves(json, &script);
    json_add_followable(json, script.obstacle, request->now);
    script_free(&script);
    json_add_text(json, "leaves_out", best_omissions(&options->goal));
}

typedef struct {
    PlayOptions options;
    CookieSetUp set_up;
    BitSet changes; // the other parts follow the toggles
} ScoreAsked;

static void fill_income(const CookieGoal *goal, const GoalScore *result, Subject *subject) {
    static const char *const names[INCOME_SOURCES] = {"Production, with buffs and wrinklers",
                                                      "Clicks", "Lucky", "Cookie chains", "Ruin"};
    Reckoning steps = {0};
    for (int source = 0; source < INCOME_SOURCES; source++) {
        const double amount = result->from[source];
        reckon(&steps,
               source == 0  ? TERM_START
               : amount < 0 ? TERM_MINUS
                            : TERM_PLUS,
               fabs(amount), names[source]);
    }
    fill_steps(subject, UNIT_NUMBER, &steps);
    TEXT_SET(subject->figure.meaning,
             "At %g clicks a second. Buffs multiply each other, so a few rare overlaps can bring "
             "most of it. Simulated, to within ± %s.",
             goal->clicking.clicks, format_number(result->score.margin).text);
}

static void fill_share(const GoalScore *result, Subject *subject) {
    Reckoning steps = {0};
    reckon(&steps, TERM_START, result->per_hour.value, "Times that it begins an hour");
    if (result->per_hour.value > 0) {
        reckon(&steps, TERM_TIMES, result->score.value * SECONDS_PER_HOUR / result->per_hour.value,
               "Seconds that each lasts");
    }
    reckon(&steps, TERM_OVER, SECONDS_PER_HOUR, "Seconds in an hour");
    fill_steps(subject, UNIT_NUMBER, &steps);
    subject->figure.unit = UNIT_CHANCE;
    subject->figure.value = result->score.value;
    TEXT_SET(subject->figure.meaning, "Simulated with this set-up, to within ± %s.",
             format_percent(result->score.margin, CLOSELY).text);
}

static void pose_score(const void *about, const Scenario *scenario, Subject *subject) {
    (void)scenario;
    const CookieGoal *goal = &((const ScoreAsked *)about)->options.goal;
    subject->kind = SUBJECT_PRODUCT;
    if (goal->kind == COOKIE_GOAL_INCOME) {
        TEXT_SET(subject->title, "Income, as a multiple of your present production");
    } else {
        TEXT_SET(subject->title, "Share of time: %s", wanted_words(goal->wanted).text);
    }
}

static void measure_score(const void *about, const Scenario *scenario, const Progress *progress,
                          Subject *subject) {
    (void)progress; // one set-up's play is short, and of a fixed length
    const ScoreAsked *asked = about;
    const CookieGoal *goal = &asked->options.goal;
    const CookieSetUp set_up = set_up_merged(set_up_now(scenario), &asked->set_up, asked->changes);
    const bool can_play = goal->kind != COOKIE_GOAL_INCOME || production_at_rest(scenario) > 0;
    const GoalScore result =
        can_play ? goal_score(scenario, &set_up, goal, (uint64_t)asked->options.run_seed)
                 : (GoalScore){.is_too_rare = true};
    if (goal->kind == COOKIE_GOAL_INCOME) {
        fill_income(goal, &result, subject);
    } else {
        fill_share(&result, subject);
    }
}

Question best_question(const PlayOptions *options, const RankedSetUp *row) {
    const ScoreAsked asked = {*options, row->set_up, row->changes};
    Question question = QUESTION(pose_score, asked_about(OUTCOME_DEFAULT), asked);
    question.measure = measure_score;
    return question;
}

static bool ask(const Request *request, Question *question, Problem *problem) {
    SetUpRanking ranking = {0};
    const PlayOptions *options = request->options;
    if (!solve(request, &ranking, problem)) {
        return false;
    }
    *question = best_question(options, &ranking.rows[options->row - 1]);
    return true;
}

const Answer GOLDEN_BEST_ANSWER = {.name = "golden best",
                                   .summary =
                                       "The auras, phase, gods and garden that serve a goal best",
                                   ANSWER_OPTIONS(PlayOptions, FLAGS),
                                   .result_size = sizeof(SetUpRanking),
                                   .is_slow = true,
                                   .solve = solve,
                                   .sheet = best_sheet,
                                   .json = best_json,
                                   .ask = ask};
