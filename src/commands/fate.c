#include <stdlib.h>

#include "src/commands/command.h"
#include "ui/answers/fate/fate_tables.h"

typedef struct {
    ComboQuery query; // its count serves every command
    int32_t limit;
    Effect effect;
} FateFlags;

static const FateFlags *flags_of(const Request *request) {
    return request->options;
}

// A count typed by hand needs no grimoire.
static bool can_foretell(const Request *request, Problem *problem) {
    Scenario scenario = *request->scenario;
    scenario.tower_level += request_gave(request, "spells-cast");
    return fate_can_be_foretold(&scenario, problem);
}

static bool run_odds(const Request *request, Answer *answer, Problem *problem) {
    (void)problem;
    const Scenario *scenario = request->scenario;
    Rule rule;
    json_add_number(answer->json, "backfire", fate_backfire_chance(scenario));
    backfire_note(&answer->sheet, scenario);
    fate_odds_table(sheet_table(&answer->sheet, "%s", ""), scenario);
    for (FateSide side = FATE_WIN; side <= FATE_BACKFIRE; side++) {
        fate_side_rule(scenario, side, &rule);
        json_add_odds(answer->json, side == FATE_WIN ? "win" : "fail", &EFFECT_WORDS,
                      rule_odds(&rule, NO_ITEM).of);
        fate_side_table(sheet_table(&answer->sheet, "%s", ""), scenario, side);
    }
    fate_cast_rule(scenario, fate_backfire_chance(scenario), &rule);
    json_add_odds(answer->json, "mix", &EFFECT_WORDS, rule_odds(&rule, NO_ITEM).of);
    return true;
}

static bool ask_odds(const Request *request, Question *question, Problem *problem) {
    (void)request;
    (void)problem;
    *question = fate_odds_question(FATE_COLUMN_MIX, OUTCOME_DEFAULT);
    return true;
}

static bool ask_forecast(const Request *request, Question *question, Problem *problem) {
    *question = fate_cast_question(request->scenario->spells_cast);
    return can_foretell(request, problem);
}

static void add_forecast(cJSON *row, const Scenario *scenario, const Cast casts[2]) {
    const bool shifted = fate_season_shifts(scenario->rules, scenario->season);
    const FateSide side = cast_side(casts, fate_backfire_chance(scenario));
    json_add_bool(row, "backfire", side == FATE_BACKFIRE);
    json_add_text(row, "effect", EFFECTS[casts->effect[side][shifted]].key);
    json_add_text(row, "other_season", EFFECTS[casts->effect[side][!shifted]].key);
    json_add_number(row, "backfires_at", cast_backfires_from(scenario, casts));
    json_add_text(row, "backfire_effect", EFFECTS[casts->effect[FATE_BACKFIRE][shifted]].key);
}

static void add_gamble(cJSON *row, const Scenario *scenario, const Cast casts[2]) {
    const Gamble gamble =
        gamble_at(scenario, casts, magic_maximum(scenario, scenario->towers), scenario->magic);
    json_add(row, "spell",
             gamble.spell == SPELL_NONE ? cJSON_CreateNull()
                                        : cJSON_CreateString(SPELLS[gamble.spell].key));
    json_add_bool(row, "backfire", gamble.side == FATE_BACKFIRE);
    json_add_bool(row, "free_skip", gamble.is_free);
    if (gamble.spell == SPELL_HAND_OF_FATE) {
        json_add_text(row, "effect", EFFECTS[gamble.effect].key);
    }
}

// How a list of casts is shown.
typedef struct {
    void (*add_json)(cJSON *row, const Scenario *scenario, const Cast casts[2]);
    void (*fill_table)(Table *table, const Scenario *scenario, const Cast *casts, int count);
} CastForm;

static bool next_casts(const Request *request, void *state, cJSON *rows, Table *table) {
    enum { PART = 511 };
    const CastForm *form = request->command->data;
    const Scenario *scenario = request->scenario;
    const int total = flags_of(request)->query.count;
    int *done = state;
    const int count = min_int(PART, total - *done);
    Cast casts[PART + 1];
    casts_from(scenario, scenario->spells_cast + *done, count + 1, casts);
    for (int i = 0; request->wants_json && i < count; i++) {
        cJSON *row = json_add_object(rows, NULL);
        json_add_number(row, "cast", (double)casts[i].count);
        form->add_json(row, scenario, &casts[i]);
    }
    if (!request->wants_json) {
        form->fill_table(table, scenario, casts, count);
        table->columns[0].least_width =
            text_width(label_of("%lld", (long long)scenario->spells_cast + total).text);
    }
    *done += count;
    return *done < total;
}

static bool run_casts(const Request *request, Answer *answer, Problem *problem) {
    const Scenario *scenario = request->scenario;
    answer->stream = (RowStream){"casts", next_casts, allocate(1, sizeof(int))};
    sheet_note(&answer->sheet, "Seed %s, %d on screen, magic %.0f of %d.", scenario->seed,
               scenario->on_screen, floor(scenario->magic),
               magic_maximum(scenario, scenario->towers));
    if (((const CastForm *)request->command->data)->fill_table == forecast_table) {
        sheet_note(
            &answer->sheet,
            "✗ is a backfire. Other season: %s. Backfires at: with that many cookies on screen.",
            switching_seasons(scenario).text);
    }
    return can_foretell(request, problem);
}

static bool run_find(const Request *request, Answer *answer, Problem *problem) {
    const FateFlags *flags = flags_of(request);
    Sighting sighting;
    if (!can_foretell(request, problem)) {
        return false;
    }
    if (!cast_find(request->scenario, flags->effect, request->scenario->spells_cast,
                   flags->query.count, request->progress, &sighting)) {
        json_add_null(answer->json, "cast");
        sheet_note(&answer->sheet, "None of the next %s casts can give %s.",
                   format_count(flags->query.count).text, EFFECTS[flags->effect].name);
        return true;
    }
    json_add_number(answer->json, "cast", (double)sighting.count);
    json_add_bool(answer->json, "other_season", sighting.switches_season);
    json_add_number(answer->json, "on_screen", sighting.on_screen);
    json_add_bool(answer->json, "by_gambler", sighting.by_gamble);
    sheet_note(&answer->sheet, "%s",
               sighting_words(request->scenario, flags->effect, &sighting).message);
    return true;
}

static void add_combo(cJSON *json, const Combo *combo) {
    static const char *const payments[] = {"magic", "refill", "no-lump", "too-little-magic"};
    json_add_number(json, "cast", (double)combo->first);
    json_add_number(json, "gap", combo->gap);
    json_add_bool(json, "payable", payment_is_possible(combo->payment));
    json_add_text(json, "payment", payments[combo->payment]);
    cJSON *approach = json_add_object(json, "approach");
    json_add_number(approach, "hagglers", (double)combo->approach.hagglers);
    json_add_number(approach, "gambles", (double)combo->approach.gambles);
    json_add_number(approach, "seconds", combo->approach.seconds);
    cJSON *script = json_add_array(json, "script");
    for (const ComboCast *cast = combo->casts; cast < combo->casts + combo->count; cast++) {
        cJSON *row = json_add_object(script, NULL);
        json_add_text(row, "spell", SPELLS[cast->spell].key);
        json_add_text(row, "season", SEASONS[cast->season].key);
        json_add_number(row, "on_screen", cast->on_screen);
        if (cast->spell == SPELL_HAND_OF_FATE) {
            json_add_text(row, "effect", EFFECTS[cast->effect].key);
        }
        if (combo->payment != PAY_TOO_LITTLE_MAGIC) {
            json_add_bool(row, "refill", cast->refills);
            json_add_number(row, "towers", cast->towers);
            json_add_number(row, "magic_left", cast->magic_left);
        }
    }
}

static void add_combo_list(const Request *request, Answer *answer, const Combos *combos,
                           bool tightest) {
    const ComboList *list = tightest ? &combos->tightest : &combos->earliest;
    const int limit = flags_of(request)->limit;
    cJSON *rows = json_add_array(answer->json, tightest ? "tightest" : "earliest");
    for (int i = 0; i < min_int(limit, list->count); i++) {
        add_combo(json_add_object(rows, NULL), &list->all[i]);
    }
    if (list->count > 0) {
        combos_table(sheet_table(&answer->sheet, "%s", tightest ? "The tightest" : "The earliest"),
                     request->scenario, list, limit);
        combo_script(&answer->sheet, request->scenario, combos, &list->all[0]);
    }
}

static bool run_combos(const Request *request, Answer *answer, Problem *problem) {
    const ComboQuery *query = &flags_of(request)->query;
    if (!can_foretell(request, problem) ||
        !combo_query_is_possible(request->scenario, query, problem)) {
        return false;
    }
    Combos *combos = allocate(1, sizeof *combos);
    combos_find(request->scenario, query, (ComboWatch){.progress = request->progress}, combos);
    json_add_number(answer->json, "payable", combos->payable);
    json_add_number(answer->json, "unpayable", combos->unpayable);
    sheet_note(&answer->sheet, "%s",
               combos->earliest.count ? combos_tally(combos).text
                                      : combos_absence(query, combos).message);
    cJSON *gambles = json_add_array(answer->json, "gamble_at");
    for (int i = 0; i < combos->gamble_count; i++) {
        json_add_number(gambles, NULL, (double)combos->gambles[i]);
    }
    add_combo_list(request, answer, combos, false);
    add_combo_list(request, answer, combos, true);
    free(combos);
    return true;
}

#define COUNT_FLAG(usual)                                                                          \
    FIELD("count", FIELD_WHOLE, FateFlags, query.count), .high = CASTS_MAX, .fallback = (usual)

static const Field LIST_FLAGS[] = {{COUNT_FLAG("10"), .help = "How many casts to list"}};
static const Field FIND_FLAGS[] = {
    {FIELD("effect", FIELD_CHOICE, FateFlags, effect), .words = &EFFECT_WORDS,
     .help = "The effect to find"},
    {COUNT_FLAG("1000000"), .help = "How many casts to search"},
};
static const Field COMBO_FLAGS[] = {
    COMBO_FIELDS(FateFlags, "2000"),
    {FIELD("limit", FIELD_WHOLE, FateFlags, limit), .low = 1, .high = COMBOS_KEPT, .fallback = "10",
     .help = "How many combos to list, in each order"},
};

void fate_commands(CommandList *list) {
    static const CastForm forecast = {add_forecast, forecast_table};
    static const CastForm gambler = {add_gamble, gambler_table};
    static const Command commands[] = {
        {.name = "fate odds",
         .summary = "The odds of Force the Hand of Fate",
         .run = run_odds,
         .ask = ask_odds},
        {.name = "fate forecast",
         .summary = "What the coming casts give",
         .flags = FIELD_TABLE(LIST_FLAGS),
         .run = run_casts,
         .ask = ask_forecast,
         .data = &forecast},
        {.name = "fate gambler",
         .summary = "What Gambler's Fever Dream would cast",
         .flags = FIELD_TABLE(LIST_FLAGS),
         .run = run_casts,
         .data = &gambler},
        {.name = "fate find",
         .summary = "The next cast that can give an effect",
         .flags = FIELD_TABLE(FIND_FLAGS),
         .required = "effect",
         .run = run_find},
        {.name = "fate combos",
         .summary = "Runs of effects, with scripts to cast them",
         .flags = FIELD_TABLE(COMBO_FLAGS),
         .run = run_combos},
    };
    commands_add_all(list, commands, COUNT_OF(commands), sizeof(FateFlags));
}
