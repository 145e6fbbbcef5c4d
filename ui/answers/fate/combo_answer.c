// fate combos.
#include "ui/answers/fate/fate_tables.h"

static void show(void *request, const Combos *so_far) {
    request_show(request, so_far);
}

static bool solve(const Request *request, void *result, Problem *problem) {
    const ComboQuery *query = &((const FateOptions *)request->options)->query;
    if (!fate_can_be_foretold(request, problem)) {
        return false;
    }
    if (!combo_query_is_possible(request->scenario, query, problem)) {
        return problem_set(problem, "%s Choose others under 'effects' and 'click-frenzy'.",
                           problem->message);
    }
    combos_find(request->scenario, query, (ComboWatch){request->progress, show, (void *)request},
                result);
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

static void combos_json(const Reply *reply, cJSON *json) {
    const Combos *combos = reply->result;
    const int limit = ((const FateOptions *)reply->request.options)->limit;
    json_add_number(json, "payable", combos->payable);
    json_add_number(json, "unpayable", combos->unpayable);
    cJSON *gambles = json_add_array(json, "gamble_at");
    for (int i = 0; i < combos->gamble_count; i++) {
        json_add_number(gambles, NULL, (double)combos->gambles[i]);
    }
    for (int tightest = 0; tightest < 2; tightest++) {
        const ComboList *list = tightest ? &combos->tightest : &combos->earliest;
        cJSON *rows = json_add_array(json, tightest ? "tightest" : "earliest");
        for (int i = 0; i < min_int(limit, list->count); i++) {
            add_combo(json_add_object(rows, NULL), &list->all[i]);
        }
    }
}

static void combos_sheet(const Reply *reply, Sheet *sheet) {
    const Combos *combos = reply->result;
    const FateOptions *options = reply->request.options;
    sheet_note(sheet, "%s",
               combos->earliest.count ? combos_tally(combos).text
                                      : combos_absence(&options->query, combos).message);
    for (int tightest = 0; tightest < 2 && combos->earliest.count > 0; tightest++) {
        const ComboList *list = tightest ? &combos->tightest : &combos->earliest;
        combos_table(sheet_table(sheet, "%s", tightest ? "The tightest" : "The earliest"),
                     reply->request.scenario, list, options->limit);
        combo_script(sheet, reply->request.scenario, combos, &list->all[0]);
    }
}

static const Field FLAGS[] = {
    COMBO_FIELDS(FateOptions, query),
    {FIELD("limit", FIELD_WHOLE, FateOptions, limit), .low = 1, .high = COMBOS_KEPT,
     .fallback = "10", .help = "How many combos to list, in each order"},
};

const Answer FATE_COMBOS_ANSWER = {"fate combos",
                                   "Runs of effects, with scripts to cast them",
                                   ANSWER_OPTIONS(FateOptions, FLAGS),
                                   .result_size = sizeof(Combos),
                                   .is_slow = true,
                                   .solve = solve,
                                   .sheet = combos_sheet,
                                   .json = combos_json};
