// garden growth, garden simulate and garden route.
#include <stdlib.h>

#include "model/base/parallel.h"
#include "src/commands/garden_flags.h"

static void add_plant_growth(const Scenario *scenario, Tile tile, Answer *answer) {
    Growth *growth = growth_of(scenario, tile, 1);
    json_add_number(answer->json, "mean_ticks_to_mature", growth->mature.mean);
    json_add_number(answer->json, "mean_ticks_to_die",
                    growth->death.never ? NAN : growth->death.mean);
    json_add_number(answer->json, "minutes_per_tick", SOILS[scenario->soil].minutes_per_tick);
    json_add_numbers(answer->json, "mature_by", growth->mature.by_tick + 1,
                     max_int(0, growth->mature.length - 1));
    json_add_numbers(answer->json, "dead_by", growth->death.by_tick + 1,
                     max_int(0, growth->death.length - 1));
    const Visit visit = visit_of_new(scenario, tile);
    waits_table(sheet_table(&answer->sheet, "%s from age %d on %s, with no neighbours",
                            PLANTS[tile.plant].name, tile.age, SOILS[scenario->soil].name),
                scenario, &visit);
    const int first = max_int(0, visit.mature.early - 1);
    const int last = visit.immortal ? visit.mature.late : visit.death.late;
    Table *table = sheet_table(&answer->sheet, "The chance to find it mature");
    table_columns(table, ">Tick|>Time|>Mature|#");
    for (int tick = first; tick <= last + 1; tick += 1 + (last - first) / 16) {
        table_row(table);
        table_count(table, tick);
        table_text(table, "%s", ticks_duration(scenario, tick).text);
        table_chance(table, growth_mature_at(growth, tick));
        table_bar(table, growth_mature_at(growth, tick));
    }
    free(growth);
}

static void add_plot_growth(const Request *request, Answer *answer) {
    Visit visits[PLOT_TILES];
    const int count = growth_visits(request->scenario, visits);
    cJSON *plants = json_add_array(answer->json, "plants");
    for (const Visit *visit = visits; visit < visits + count; visit++) {
        cJSON *row = json_add_object(plants, NULL);
        json_add_number(row, "x", visit->x);
        json_add_number(row, "y", visit->y);
        json_add_text(row, "plant", PLANTS[visit->tile.plant].key);
        json_add_number(row, "mean_ticks_to_mature", visit->mature.mean);
        json_add_number(row, "mean_ticks_to_die", visit->immortal ? NAN : visit->death.mean);
        json_add_number(row, "come_back_tick",
                        visit->best_tick == WAIT_UNKNOWN ? NAN : (double)visit->best_tick);
    }
    if (count == 0) {
        sheet_note(&answer->sheet,
                   "Nothing grows on the plot. --plant NAME shows how one plant grows.");
    } else {
        visits_table(sheet_table(&answer->sheet, "When to come back (times in ticks)"),
                     request->scenario, visits, visits_fold(visits, count), request->now);
    }
}

static void add_stagger(const Scenario *scenario, BitSet pair, Answer *answer) {
    const Plant first = take_member(&pair);
    const Stagger stagger = growth_stagger(scenario, first, take_member(&pair));
    cJSON *json = json_add_object(answer->json, "stagger");
    json_add_text(json, "first", PLANTS[stagger.slower].key);
    json_add_text(json, "second", PLANTS[stagger.faster].key);
    json_add_number(json, "delay_ticks", stagger.delay);
    json_add_number(json, "ticks_together", stagger.forever ? NAN : stagger.together);
    stagger_note(&answer->sheet, scenario, &stagger);
}

static bool run_growth(const Request *request, Answer *answer, Problem *problem) {
    const GardenOptions *options = request->options;
    if (options->parents && count_members(options->parents) != 2) {
        return problem_set(problem,
                           "--parents: give two different plants, to time one against the other");
    }
    if (request_gave(request, "plant")) {
        add_plant_growth(request->scenario, (Tile){options->target, options->age}, answer);
    } else if (!options->parents) {
        add_plot_growth(request, answer);
    }
    if (options->parents) {
        add_stagger(request->scenario, options->parents, answer);
    }
    return true;
}

static void add_estimate(cJSON *json, const char *key, Estimate estimate) {
    cJSON *object = json_add_object(json, key);
    json_add_number(object, "chance", estimate.value);
    json_add_number(object, "low", estimate.low);
    json_add_number(object, "high", estimate.high);
}

static void add_trials(cJSON *json, const TrialPlan *plan, const Trials *trials) {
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
    for (int tick = 1; tick <= plan->ticks; tick++) {
        add_estimate(by, NULL, trials_chance_by(trials, tick));
    }
}

static bool run_simulate(const Request *request, Answer *answer, Problem *problem) {
    const GardenOptions *options = request->options;
    const TrialPlan plan = {garden_target(request), options->ticks,    options->runs,
                            options->tended,        options->run_seed, options->threads};
    Trials *trials = garden_is_there(request->scenario, problem)
                         ? trials_run(request->scenario, &plan, request->progress)
                         : NULL;
    if (!trials) {
        return false;
    }
    add_trials(answer->json, &plan, trials);
    trials_yield_table(sheet_table(&answer->sheet, "%s %s runs: %s", format_count(plan.runs).text,
                                   plan.tended ? "tended" : "untended", target_name(plan.target)),
                       request->scenario, &plan, trials);
    trials_standing_table(sheet_table(&answer->sheet, "Standing after %d ticks", plan.ticks),
                          trials);
    free(trials);
    return true;
}

static void add_route(cJSON *json, const Route *route) {
    json_add_number(json, "median_ticks", route->median.ticks);
    json_add_number(json, "median_hours", route->median.hours);
    json_add_number(json, "p90_ticks", route->slow.ticks);
    json_add_number(json, "p90_hours", route->slow.hours);
    json_add_number(json, "unfinished_runs", route->unfinished);
    json_add_set(json, "unreachable", &PLANT_WORDS, route->unreachable);
    cJSON *steps = json_add_array(json, "steps");
    for (const RouteStep *step = route->steps; step < route->steps + route->step_count; step++) {
        cJSON *row = json_add_object(steps, NULL);
        json_add_text(row, "plant", PLANTS[step->plant].key);
        json_add_bool(row, "growing", step->growing);
        if (!step->growing) {
            json_add_text(row, "recipe", recipe_describe(&step->method.recipe).text);
            json_add_text(row, "soil", SOILS[step->method.soil].key);
            json_add_plot(row, &step->method.layout.plot);
        }
        json_add_number(row, "start_tick", step->start_tick);
        json_add_number(row, "work_ticks", step->work_ticks);
        json_add_number(row, "unlock_tick", step->unlock_tick);
        json_add_number(row, "by_product", step->by_product);
    }
}

static bool run_route(const Request *request, Answer *answer, Problem *problem) {
    const GardenOptions *options = request->options;
    const Scenario scenario =
        options->from_scratch ? route_fresh_start(request->scenario) : *request->scenario;
    const RoutePlan plan = {options->runs, options->run_seed, options->threads};
    Route *route =
        garden_is_there(&scenario, problem) ? route_of(&scenario, &plan, request->progress) : NULL;
    if (!route) {
        return false;
    }
    add_route(answer->json, route);
    route_note(&answer->sheet, route);
    if (route->step_count > 0) {
        route_table(sheet_table(&answer->sheet, "In order (times in ticks)"), route);
        sheet_note(&answer->sheet, "First, %s:", PLANTS[route->steps[0].plant].name);
        route_step_note(&answer->sheet, route, &route->steps[0]);
    }
    if (route->step_count > 0 && !route->steps[0].growing) {
        plot_report(&answer->sheet, &scenario, &route->steps[0].method.layout.plot);
    }
    free(route);
    return true;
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

static const Field GROWTH_FLAGS[] = {
    {GARDEN_FLAG("plant", FIELD_CHOICE, target), .words = &PLANT_WORDS,
     .help = "One plant alone; without it, each plant on the plot"},
    {GARDEN_FLAG("age", FIELD_WHOLE, age), .high = PLANT_MAX_AGE, .fallback = "0",
     .help = "That plant's age now"},
    {GARDEN_FLAG("parents", FIELD_SET, parents), .words = &PLANT_WORDS,
     .help = "Two plants, to time so that they are mature together"},
};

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
    RUN_FLAGS(ROUTE_MAX_RUNS, "200"),
};

void garden_time_commands(CommandList *list) {
    commands_add(list, (Command){.name = "garden growth",
                                 .summary = "When plants mature and die, exactly",
                                 .flags = FIELD_TABLE(GROWTH_FLAGS),
                                 .options_size = sizeof(GardenOptions),
                                 .run = run_growth});
    commands_add(list, (Command){.name = "garden simulate",
                                 .summary = "The plot over many ticks and many runs",
                                 .flags = FIELD_TABLE(SIMULATE_FLAGS),
                                 .options_size = sizeof(GardenOptions),
                                 .run = run_simulate});
    commands_add(list, (Command){.name = "garden route",
                                 .summary = "What to grow next, up to all 34 seeds",
                                 .flags = FIELD_TABLE(ROUTE_FLAGS),
                                 .options_size = sizeof(GardenOptions),
                                 .run = run_route});
}
