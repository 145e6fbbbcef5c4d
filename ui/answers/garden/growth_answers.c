// When plants mature and die.
#include <stdlib.h>

#include "ui/answers/garden/garden_answers.h"

// Of one plant alone if there is a target, else of the plot; and of two parents if given.
typedef struct {
    Growth *growth;
    int visit_count;
    Visit visits[PLOT_TILES];
    Stagger stagger;
} Growing;

static Stagger stagger_of(const Scenario *scenario, BitSet pair) {
    const Plant first = take_member(&pair);
    return growth_stagger(scenario, first, take_member(&pair));
}

static bool solve(const Request *request, void *result, Problem *problem) {
    const GardenOptions *options = request->options;
    const Tile tile = {options->target, options->age};
    Growing *growing = result;
    if (options->parents && count_members(options->parents) != 2) {
        return problem_set(problem,
                           "--parents: give two different plants, to time one against the other");
    }
    if (tile.plant != ANY_PLANT) {
        growing->growth = growth_of(request->scenario, tile, 1);
        growing->visits[0] = visit_of_new(request->scenario, tile);
    } else if (!options->parents) {
        growing->visit_count = growth_visits(request->scenario, growing->visits);
    }
    if (options->parents) {
        growing->stagger = stagger_of(request->scenario, options->parents);
    }
    return true;
}

static void release(void *result) {
    free(((Growing *)result)->growth);
}

static void add_plant(cJSON *json, const Scenario *scenario, const Growth *growth) {
    json_add_number(json, "mean_ticks_to_mature", growth->mature.mean);
    json_add_number(json, "mean_ticks_to_die", growth->death.never ? NAN : growth->death.mean);
    json_add_number(json, "minutes_per_tick", SOILS[scenario->soil].minutes_per_tick);
    json_add_numbers(json, "mature_by", growth->mature.by_tick + 1,
                     max_int(0, growth->mature.length - 1));
    json_add_numbers(json, "dead_by", growth->death.by_tick + 1,
                     max_int(0, growth->death.length - 1));
}

static void add_visits(cJSON *plants, const Visit *visits, int count) {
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
}

static void growth_json(const Reply *reply, cJSON *json) {
    const Growing *growing = reply->result;
    const bool has_parents = ((const GardenOptions *)reply->request.options)->parents != 0;
    if (growing->growth) {
        add_plant(json, reply->request.scenario, growing->growth);
    } else if (!has_parents) {
        add_visits(json_add_array(json, "plants"), growing->visits, growing->visit_count);
    }
    if (has_parents) {
        cJSON *stagger = json_add_object(json, "stagger");
        json_add_text(stagger, "first", PLANTS[growing->stagger.slower].key);
        json_add_text(stagger, "second", PLANTS[growing->stagger.faster].key);
        json_add_number(stagger, "delay_ticks", growing->stagger.delay);
        json_add_number(stagger, "ticks_together",
                        growing->stagger.forever ? NAN : growing->stagger.together);
    }
}

static void plant_report(Sheet *sheet, const Scenario *scenario, const Growth *growth,
                         const Visit *visit) {
    waits_table(sheet_table(sheet, "%s from age %d on %s, with no neighbours",
                            PLANTS[visit->tile.plant].name, visit->tile.age,
                            SOILS[scenario->soil].name),
                scenario, visit);
    const int first = max_int(0, visit->mature.early - 1);
    const int last = visit->immortal ? visit->mature.late : visit->death.late;
    Table *table = sheet_table(sheet, "The chance to find it mature");
    table_columns(table, ">Tick|>Time|>Mature|#");
    for (int tick = first; tick <= last + 1; tick += 1 + (last - first) / 16) {
        table_row(table);
        table_count(table, tick);
        table_ticks(table, scenario, tick);
        table_chance(table, growth_mature_at(growth, tick));
        table_bar(table, growth_mature_at(growth, tick));
    }
}

static void add_watch_notes(Sheet *sheet, const Request *request) {
    const Scenario *scenario = request->scenario;
    const JuicyWatch watch = juicy_watch(scenario);
    if (watch.count > 0) {
        sheet_note(sheet, "%s", juicy_words(scenario, &watch, request->now).text);
    }
    sheet_note(
        sheet, "%s",
        scenario->frozen ? "The garden is frozen, and stands still until it is unfrozen."
        : scenario->game_runs
            ? "The game must stay open: a closed game's garden stands still."
            : "These times count only your visits, since a closed game's garden stands still.");
}

static void growth_sheet(const Reply *reply, Sheet *sheet) {
    const Request *request = &reply->request;
    const bool has_parents = ((const GardenOptions *)request->options)->parents != 0;
    Growing growing = *(const Growing *)reply->result;
    if (growing.growth) {
        plant_report(sheet, request->scenario, growing.growth, &growing.visits[0]);
    } else if (growing.visit_count > 0) {
        visits_table(sheet_table(sheet, "When to come back (times in ticks)"), request->scenario,
                     growing.visits, visits_fold(growing.visits, growing.visit_count),
                     request->now);
        add_watch_notes(sheet, request);
    } else if (!has_parents) {
        sheet_note(sheet, "Nothing grows on the plot. --plant NAME shows how one plant grows.");
    }
    if (has_parents) {
        stagger_note(sheet, request->scenario, &growing.stagger);
    }
}

static bool ask(const Request *request, Question *question, Problem *problem) {
    const GardenOptions *options = request->options;
    *question = growth_question(-1, -1, (Tile){options->target, options->age});
    return options->target != ANY_PLANT ||
           problem_set(problem, "give the plant to explain, as --plant NAME");
}

static const Field GROWTH_FLAGS[] = {
    {GARDEN_FLAG("plant", FIELD_CHOICE, target), .words = &PLANT_WORDS,
     .help = "One plant alone; without it, each plant on the plot"},
    {GARDEN_FLAG("age", FIELD_WHOLE, age), .high = PLANT_MAX_AGE, .fallback = "0",
     .help = "That plant's age now"},
    {GARDEN_FLAG("parents", FIELD_SET, parents), .words = &PLANT_WORDS,
     .help = "Two plants, to time so that they are mature together"},
};

const Answer GARDEN_GROWTH_ANSWER = {"garden growth",
                                     "When plants mature and die, exactly",
                                     GARDEN_OPTIONS(GROWTH_FLAGS),
                                     .result_size = sizeof(Growing),
                                     .is_slow = true,
                                     .solve = solve,
                                     .release = release,
                                     .sheet = growth_sheet,
                                     .json = growth_json,
                                     .ask = ask};

static bool solve_for_target(const Request *request, void *result, Problem *problem) {
    (void)problem;
    const Scenario *scenario = request->scenario;
    const Plant target = ((const GardenOptions *)request->options)->target;
    TargetGrowth *growth = result;
    growth->visit_count = visits_fold(growth->visits, growth_visits(scenario, growth->visits));
    growth->visits[growth->visit_count++] = visit_of_new(scenario, (Tile){target, 0});
    const Recipes recipes = recipes_of(target);
    BitSet parents = 0;
    for (int i = 0;
         i < recipes.count && progress_report(request->progress, (double)i / recipes.count); i++) {
        parents |= recipes.all[i].parents & ~bit_of(target);
        if (count_members(recipes.all[i].parents) == 2) {
            growth->staggers[growth->stagger_count++] =
                stagger_of(scenario, recipes.all[i].parents);
        }
    }
    while (parents) {
        growth->visits[growth->visit_count++] =
            visit_of_new(scenario, (Tile){take_member(&parents), 0});
    }
    return true;
}

static void target_sheet(const Reply *reply, Sheet *sheet) {
    const TargetGrowth *growth = reply->result;
    visits_table(sheet_table(sheet, "%s", ""), reply->request.scenario, growth->visits,
                 growth->visit_count, reply->request.now);
    for (int i = 0; i < growth->stagger_count; i++) {
        stagger_note(sheet, reply->request.scenario, &growth->staggers[i]);
    }
}

const Answer TARGET_GROWTH_ANSWER = {
    "growth for a target", GARDEN_OPTIONS(GROWTH_FLAGS), .result_size = sizeof(TargetGrowth),
    .is_slow = true,       .solve = solve_for_target,    .sheet = target_sheet};
