// fate forecast, fate gambler and fate find.
#include "ui/answers/fate/fate_tables.h"

enum { CASTS_A_PART = 511 };

bool fate_can_be_foretold(const Request *request, Problem *problem) {
    const Scenario *scenario = request->scenario;
    if (scenario->tower_level == 0 && !request_gave(request, "spells-cast")) {
        return problem_set(problem,
                           "There is no forecast, because this bakery has no grimoire: its wizard "
                           "tower is at level 0, so the save holds no spell count. Set "
                           "'tower-level' to 1 to see what the first casts would give.");
    }
    return scenario->seed[0] ||
           problem_set(problem, "There is no forecast, because there is no seed. Open a save, or "
                                "set 'seed' and 'spells-cast'.");
}

static int count_of(const Request *request) {
    return ((const FateOptions *)request->options)->query.count;
}

static bool solve_casts(const Request *request, void *result, Problem *problem) {
    (void)result;
    return fate_can_be_foretold(request, problem);
}

static bool is_forecast(const Request *request) {
    return request->answer == &FATE_FORECAST_ANSWER;
}

// Returns how many casts the part has; one more follows them.
static int casts_in_part(const Request *request, int part, Cast casts[CASTS_A_PART + 1]) {
    const int count = min_int(CASTS_A_PART, count_of(request) - part * CASTS_A_PART);
    casts_from(request->scenario, request->scenario->spells_cast + part * CASTS_A_PART, count + 1,
               casts);
    return count;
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

static bool casts_json(const Reply *reply, int part, cJSON *rows) {
    const Request *request = &reply->request;
    Cast casts[CASTS_A_PART + 1];
    const int count = casts_in_part(request, part, casts);
    for (int i = 0; i < count; i++) {
        cJSON *row = json_add_object(rows, NULL);
        json_add_number(row, "cast", (double)casts[i].count);
        (is_forecast(request) ? add_forecast : add_gamble)(row, request->scenario, &casts[i]);
    }
    return (part + 1) * CASTS_A_PART < count_of(request);
}

static void fill_casts(const void *context, int part, Table *table) {
    const Request *request = context;
    Cast casts[CASTS_A_PART + 1];
    const int count = casts_in_part(request, part, casts);
    if (is_forecast(request)) {
        forecast_table(table, request->scenario, casts, count);
    } else {
        gambler_table(table, request->scenario, casts, count);
    }
    table->columns[0].least_width = text_width(
        label_of("%lld", (long long)request->scenario->spells_cast + count_of(request)).text);
}

// How many of the next casts give the same once the buff is over.
static int casts_that_stand(const Scenario *scenario, const Scenario *later, int count) {
    Cast with[CASTS_A_PART];
    Cast without[CASTS_A_PART];
    casts_from(scenario, scenario->spells_cast, count, with);
    casts_from(later, scenario->spells_cast, count, without);
    const bool shifted = fate_season_shifts(scenario->rules, scenario->season);
    int same = 0;
    for (int i = 0; i < count; i++) {
        same += with[i].effect[cast_side(&with[i], fate_backfire_chance(scenario))][shifted] ==
                without[i].effect[cast_side(&without[i], fate_backfire_chance(later))][shifted];
    }
    return same;
}

Label luck_words(const Request *request) {
    enum { COMPARED = 100 };
    const GrimoireState grimoire = grimoire_of(request);
    const BitSet ending = grimoire.bakery.buffs & ~grimoire.settled.buffs;
    if (!ending) {
        return label_of("%s", "");
    }
    const Buff buff = has_bit(ending, BUFF_MAGIC_INEPT)   ? BUFF_MAGIC_INEPT
                      : has_bit(ending, BUFF_MAGIC_ADEPT) ? BUFF_MAGIC_ADEPT
                                                          : BUFF_DRAGONFLIGHT;
    return label_of("%s ends in %s; after that, %d of the next %d casts give the same.",
                    BUFFS[buff].name, format_duration(grimoire.luck_ends).text,
                    casts_that_stand(&grimoire.bakery, &grimoire.settled, COMPARED), COMPARED);
}

static void casts_sheet(const Reply *reply, Sheet *sheet) {
    const Request *request = &reply->request;
    const Scenario *scenario = request->scenario;
    sheet_note(sheet, "Seed %s, %d on screen, magic %.0f of %d.", scenario->seed,
               scenario->on_screen, floor(scenario->magic),
               magic_maximum(scenario, scenario->towers));
    if (is_forecast(request)) {
        sheet_note(
            sheet,
            "✗ is a backfire. Other season: %s. Backfires at: with that many cookies on screen.",
            switching_seasons(scenario).text);
    }
    const Label luck = luck_words(request);
    if (luck.text[0]) {
        sheet_note(sheet, "%s", luck.text)->role = ROLE_GOLD;
    }
    const int parts = (count_of(request) + CASTS_A_PART - 1) / CASTS_A_PART;
    if (parts > 0) {
        sheet_long_table(sheet, "", (TableParts){parts, fill_casts, request});
    }
}

static bool ask_forecast(const Request *request, Question *question, Problem *problem) {
    *question = fate_cast_question(request->scenario->spells_cast);
    return fate_can_be_foretold(request, problem);
}

static bool solve_find(const Request *request, void *result, Problem *problem) {
    FateFinding *finding = result;
    if (!fate_can_be_foretold(request, problem)) {
        return false;
    }
    finding->is_found = cast_find(
        request->scenario, ((const FateOptions *)request->options)->effect,
        request->scenario->spells_cast, count_of(request), request->progress, &finding->sighting);
    return true;
}

static void find_sheet(const Reply *reply, Sheet *sheet) {
    const FateFinding *finding = reply->result;
    const FateOptions *options = reply->request.options;
    if (finding->is_found) {
        sheet_note(
            sheet, "%s",
            sighting_words(reply->request.scenario, options->effect, &finding->sighting).message);
    } else {
        sheet_note(sheet, "None of the next %s casts can give %s.",
                   format_count(options->query.count).text, EFFECTS[options->effect].name);
    }
}

static void find_json(const Reply *reply, cJSON *json) {
    const FateFinding *finding = reply->result;
    json_add_number(json, "cast", finding->is_found ? (double)finding->sighting.count : NAN);
    if (finding->is_found) {
        json_add_bool(json, "other_season", finding->sighting.switches_season);
        json_add_number(json, "on_screen", finding->sighting.on_screen);
        json_add_bool(json, "by_gambler", finding->sighting.by_gamble);
    }
}

#define COUNT_FLAG(usual)                                                                          \
    FIELD("count", FIELD_WHOLE, FateOptions, query.count), .high = CASTS_MAX, .fallback = (usual)

static const Field LIST_FLAGS[] = {{COUNT_FLAG("10"), .help = "How many casts to list"}};
static const Field FIND_FLAGS[] = {
    {FIELD("effect", FIELD_CHOICE, FateOptions, effect), .words = &EFFECT_WORDS,
     .help = "The effect to find"},
    {COUNT_FLAG("1000000"), .help = "How many casts to search"},
};

#define CAST_LIST                                                                                  \
    ANSWER_OPTIONS(FateOptions, LIST_FLAGS), .solve = solve_casts, .sheet = casts_sheet,           \
                                             .rows_key = "casts", .json_rows = casts_json

const Answer FATE_FORECAST_ANSWER = {.name = "fate forecast",
                                     .summary = "What the coming casts give",
                                     CAST_LIST,
                                     .ask = ask_forecast};
const Answer FATE_GAMBLER_ANSWER = {
    .name = "fate gambler", .summary = "What Gambler's Fever Dream would cast", CAST_LIST};
const Answer FATE_FIND_ANSWER = {.name = "fate find",
                                 .summary = "The next cast that can give an effect",
                                 ANSWER_OPTIONS(FateOptions, FIND_FLAGS),
                                 .result_size = sizeof(FateFinding),
                                 .is_slow = true,
                                 .solve = solve_find,
                                 .sheet = find_sheet,
                                 .json = find_json};
