// When plants mature and die.
#include <stdlib.h>

#include "ui/answers/garden/garden_answers.h"

// Of one plant alone if there is a target, else of the plot; and of two parents if given.
typedef struct {
    Growth *growth;
    int life_count;
    PlantLife lives[PLOT_TILES];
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
        growing->lives[0] = life_of_new(request->scenario, tile);
    } else if (!options->parents) {
        growing->life_count = plant_lives(request->scenario, growing->lives);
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

static void add_visits(cJSON *plants, const PlantLife *lives, int count) {
    for (const PlantLife *life = lives; life < lives + count; life++) {
        cJSON *row = json_add_object(plants, NULL);
        json_add_number(row, "x", life->x);
        json_add_number(row, "y", life->y);
        json_add_text(row, "plant", PLANTS[life->tile.plant].key);
        json_add_number(row, "mean_ticks_to_mature", life->mature.mean);
        json_add_number(row, "mean_ticks_to_die", life->immortal ? NAN : life->death.mean);
        json_add_number(row, "come_back_tick",
                        life->best_tick == WAIT_UNKNOWN ? NAN : (double)life->best_tick);
    }
}

static void growth_json(const Reply *reply, cJSON *json) {
    const Growing *growing = reply->result;
    const bool has_parents = ((const GardenOptions *)reply->request.options)->parents != 0;
    if (growing->growth) {
        add_plant(json, reply->request.scenario, growing->growth);
    } else if (!has_parents) {
        add_visits(json_add_array(json, "plants"), growing->lives, growing->life_count);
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
                         const PlantLife *life) {
    waits_table(sheet_table(sheet, "%s from age %d on %s, with no neighbours",
                            PLANTS[life->tile.plant].name, life->tile.age,
                            SOILS[scenario->soil].name),
                scenario, life);
    const int first = max_int(0, life->mature.early - 1);
    const int last = life->immortal ? life->mature.late : life->death.late;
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
        plant_report(sheet, request->scenario, growing.growth, &growing.lives[0]);
    } else if (growing.life_count > 0) {
        plant_lives_table(sheet_table(sheet, "When to come back (times in ticks)"),
                          request->scenario, growing.lives,
                          plant_lives_fold(growing.lives, growing.life_count), request->now);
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

const Answer GARDEN_GROWTH_ANSWER = {.name = "garden growth",
                                     .summary = "When plants mature and die, exactly",
                                     GARDEN_OPTIONS(GROWTH_FLAGS),
                                     .result_size = sizeof(Growing),
                                     .is_slow = true,
                                     .solve = solve,
                                     .release = release,
                                     .sheet = growth_sheet,
                                     .json = growth_json,
                                     .ask = ask};
