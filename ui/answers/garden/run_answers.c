// garden simulate and garden route.
#include <stdlib.h>

#include "model/base/parallel.h"
#include "ui/answers/garden/visit_answer.h"
#include "ui/answers/moves/present_words.h"

static void release_pointer(void *result) {
    free(*(void **)result);
}

static TrialPlan trial_plan_of(const GardenOptions *options) {
    return (TrialPlan){options->target, options->ticks,    options->runs,
                       options->tended, options->run_seed, options->threads};
}

static void add_estimate(cJSON *json, const char *key, Estimate estimate) {
    cJSON *object = json_add_object(json, key);
    json_add_number(object, "chance", estimate.value);
    json_add_number(object, "low", estimate.low);
    json_add_number(object, "high", estimate.high);
}

static void trials_json(const Reply *reply, cJSON *json) {
    const Trials *trials = *(Trials **)reply->result;
    cJSON *means = json_add_object(json, "mean_count");
    cJSON *ranges = json_add_object(json, "mean_count_range");
    for (Plant plant = 0; plant < PLANT_COUNT; plant++) {
        const Estimate standing = trials->standing[plant];
        if (standing.value > 0) {
            json_add_number(means, PLANTS[plant].key, standing.value);
            json_add_numbers(ranges, PLANTS[plant].key, (double[]){standing.low, standing.high}, 2);
        }
    }
    add_estimate(json, "ever", trials_chance_ever(trials));
    json_add_number(json, "undecided_runs", trials->undecided);
    cJSON *by = json_add_array(json, "sprouted_by");
    for (int tick = 1; tick <= trial_plan_of(reply->request.options).ticks; tick++) {
        add_estimate(by, NULL, trials_chance_by(trials, tick));
    }
}

static bool solve_trials(const Request *request, void *result, Problem *problem) {
    const TrialPlan plan = trial_plan_of(request->options);
    Trials **trials = result;
    *trials = garden_is_there(request->scenario, problem)
                  ? trials_run(request->scenario, &plan, request->progress)
                  : NULL;
    return *trials != NULL;
}

static void trials_sheet(const Reply *reply, Sheet *sheet) {
    const Trials *trials = *(Trials **)reply->result;
    const TrialPlan plan = trial_plan_of(reply->request.options);
    trials_yield_table(sheet_table(sheet, "%s %s runs: %s", format_count(plan.runs).text,
                                   plan.tended ? "tended" : "untended", target_name(plan.target)),
                       reply->request.scenario, &plan, trials);
    trials_standing_table(sheet_table(sheet, "Standing after %d ticks", plan.ticks), trials);
}

static void route_json(const Reply *reply, cJSON *json) {
    const SeedRoute *route = reply->result;
    json_add_number(json, "median_ticks", route->median.ticks);
    json_add_number(json, "median_hours", route->median.hours);
    json_add_number(json, "p90_ticks", route->slow.ticks);
    json_add_number(json, "p90_hours", route->slow.hours);
    json_add_number(json, "mean_hours", route->mean_hours);
    json_add_number(json, "median_days", route->median.hours / 24);
    json_add_number(json, "p10_days", route->quick.hours / 24);
    json_add_number(json, "p90_days", route->slow.hours / 24);
    json_add_number(json, "loop_hours", route->loop_hours);
    json_add_number(json, "lumps_a_day", route->lumps_a_day);
    json_add_number(json, "runs", route->runs);
    if (route->at_visits) {
        const double now = (double)reply->request.now;
        cJSON *finish = json_add_object(json, "finish");
        json_add_number(finish, "p10", round(now + route->quick.hours * MS_PER_HOUR));
        json_add_number(finish, "median", round(now + route->median.hours * MS_PER_HOUR));
        json_add_number(finish, "p90", round(now + route->slow.hours * MS_PER_HOUR));
    }
    json_add_bool(json, "needs_farm",
                  minigame_obstacle(reply->request.scenario, MINIGAME_GARDEN).kind ==
                      OBSTACLE_NO_BUILDING);
    json_add_number(json, "unfinished_runs", route->unfinished);
    json_add_set(json, "stuck", &PLANT_WORDS, route->stuck);
    json_add_set(json, "unreachable", &PLANT_WORDS, route->unreachable);
    cJSON *steps = json_add_array(json, "steps");
    for (const SeedStep *step = route->steps; step < route->steps + route->step_count; step++) {
        cJSON *row = json_add_object(steps, NULL);
        json_add_text(row, "plant", PLANTS[step->plant].key);
        json_add_bool(row, "growing", step->growing);
        if (!step->growing) {
            json_add_text(row, "recipe", recipe_describe(&step->method.recipe).text);
            json_add_text(row, "soil", SOILS[step->method.soil].key);
            json_add_plot(row, &step->plot);
        }
        json_add_number(row, "start_tick", step->start_tick);
        json_add_number(row, "work_ticks", step->work_ticks);
        json_add_number(row, "unlock_tick", step->unlock_tick);
        json_add_number(row, "unlock_hours", step->unlock_hours);
        json_add_number(row, "by_product", step->by_product);
    }
}

static bool solve_route(const Request *request, void *result, Problem *problem) {
    const GardenOptions *options = request->options;
    const Scenario scenario =
        options->from_scratch ? garden_fresh_start(request->scenario) : *request->scenario;
    const TileSet pins = options->tiles & tiles_open(scenario.farm_level);
    const SeedRouteQuery plan = {.runs = options->runs,
                                 .seed = options->run_seed,
                                 .threads = options->threads,
                                 .pins = options->from_scratch ? 0 : pins,
                                 .now = local_time(request->now),
                                 .show = request->show ? request_show : NULL,
                                 .context = (void *)request};
    if (!garden_can_be_played(&scenario, problem)) {
        return false;
    }
    SeedRoute *route = seed_route_of(&scenario, &plan, request->progress);
    if (route) {
        *(SeedRoute *)result = *route;
    }
    free(route);
    return route != NULL;
}

static void route_sheet(const Reply *reply, Sheet *sheet) {
    const SeedRoute *route = reply->result;
    route_note(sheet, reply);
    if (route->step_count == 0) {
        return;
    }
    route_table(sheet_table(sheet, "%s", route_table_title(route)), route);
    if (route->at_visits) {
        sheet_note(sheet, "Over %d plays with visits at %s. garden visit gives each visit's moves.",
                   route->runs, visits_words(reply->request.scenario).text);
        return;
    }
    sheet_note(sheet, "Over %s plays. First, %s:", format_count(route->runs).text,
               PLANTS[route->steps[0].plant].name);
    route_step_note(sheet, route, &route->steps[0]);
    if (!route->steps[0].growing) {
        plot_report(sheet, reply->request.scenario, &route->steps[0].plot);
    }
}

// clang-format off
#define RUN_FLAGS(most, usual)                                                                     \
    {GARDEN_FLAG("runs", FIELD_WHOLE, runs), .low = 1, .high = (most), .fallback = (usual),        \
     .help = "How many times to play it"},                                                         \
    {GARDEN_FLAG("run-seed", FIELD_WHOLE, run_seed), .high = 1e15, .fallback = "0",                \
     .help = "Seeds the simulation: the same number gives the same result"},                       \
    {GARDEN_FLAG("threads", FIELD_WHOLE, threads), .high = PARALLEL_MAX_THREADS, .fallback = "0",  \
     .help = "0 is one for each core; it never changes the result"}
// clang-format on

static const Field SIMULATE_FLAGS[] = {
    TARGET_FLAG("The plant whose first sprout is timed; without it, any"),
    {GARDEN_FLAG("ticks", FIELD_WHOLE, ticks), .high = TRIALS_MAX_TICKS, .fallback = "100",
     .help = "How long each run lasts"},
    {GARDEN_FLAG("tended", FIELD_SWITCH, tended),
     .help = "Uproot sprouts other than the target at once"},
    RUN_FLAGS(TRIALS_MAX_RUNS, "10000"),
};

static const Field ROUTE_FLAGS[] = {
    {GARDEN_FLAG("from-scratch", FIELD_SWITCH, from_scratch),
     .help = "Start from baker's wheat and an empty plot"},
    PINS_FLAG,
    RUN_FLAGS(SEED_ROUTE_MAX_PLAYS, TEXT_OF(SEED_ROUTE_PLAYS)),
};

const Answer GARDEN_SIMULATE_ANSWER = {.name = "garden simulate",
                                       .summary = "The plot over many ticks and many runs",
                                       GARDEN_OPTIONS(SIMULATE_FLAGS),
                                       .result_size = sizeof(Trials *),
                                       .is_slow = true,
                                       .solve = solve_trials,
                                       .release = release_pointer,
                                       .sheet = trials_sheet,
                                       .json = trials_json};
const Answer GARDEN_ROUTE_ANSWER = {.name = "garden route",
                                    .summary = "What to grow next, up to all 34 seeds",
                                    GARDEN_OPTIONS(ROUTE_FLAGS),
                                    .result_size = sizeof(SeedRoute),
                                    .is_slow = true,
                                    .solve = solve_route,
                                    .sheet = route_sheet,
                                    .json = route_json};
