// fate combos.
#include "ui/answers/fate/fate_tables.h"
#include "ui/answers/moves/move_json.h"

static void show(void *request, const Combos *so_far) {
    request_show(request, so_far);
}

static bool has_row(const Request *request, const Combos *combos, Problem *problem) {
    const int row = ((const FateOptions *)request->options)->row;
    if (row > combos->earliest.count) {
        return problem_set(problem, "There is no row %d: %d combo%s found.", row,
                           combos->earliest.count, combos->earliest.count == 1 ? " was" : "s were");
    }
    const int64_t away = approach_casts(&combos->earliest.all[row - 1].approach);
    return away <= APPROACH_LISTED_MAX ||
           problem_set(problem, "Row %d is %s casts away, and moves are listed for at most %s.",
                       row, format_count((double)away).text,
                       format_count(APPROACH_LISTED_MAX).text);
}

static bool solve(const Request *request, void *result, Problem *problem) {
    const ComboQuery *query = &((const FateOptions *)request->options)->query;
    if (!fate_can_be_foretold(request, problem)) {
        return false;
    }
    const GrimoireState grimoire = grimoire_of(request);
    if (!combo_query_is_possible(&grimoire.settled, query, problem)) {
        return problem_set(problem, "%s Choose others under 'effects' and 'click-frenzy'.",
                           problem->message);
    }
    combos_find(&grimoire, query, (ComboWatch){request->progress, show, (void *)request}, result);
    return !request_gave(request, "row") || has_row(request, result, problem);
}

static void add_combo(cJSON *json, const Combo *combo, const Request *request) {
    static const char *const payments[] = {"magic", "refill", "no-lump", "too-little-magic"};
    const GrimoireState grimoire = grimoire_of(request);
    json_add_number(json, "cast", (double)combo->first);
    json_add_number(json, "gap", combo->gap);
    json_add_bool(json, "payable", payment_is_possible(combo->payment));
    json_add_text(json, "payment", payments[combo->payment]);
    json_add_followable(json, combo->obstacle, request->now);
    json_add_number(json, "price", combo->price);
    json_add_number(json, "buy_back", combo_buy_back_price(request->scenario, combo));
    json_add_number(
        json, "pays",
        combo_cookies(&grimoire, combo, ((const FateOptions *)request->options)->clicks));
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
            add_combo(json_add_object(rows, NULL), &list->all[i], &reply->request);
        }
    }
    if (request_gave(&reply->request, "row")) {
        const GrimoireState grimoire = grimoire_of(&reply->request);
        const int row = ((const FateOptions *)reply->request.options)->row;
        Script script = combo_moves(&grimoire, &combos->earliest.all[row - 1]);
        json_add_followable(json, script.obstacle, reply->request.now);
        json_add_moves(json, &script);
        script_free(&script);
    }
}

static const Combo *first_of(const ComboList *list) {
    int order[COMBOS_KEPT];
    combos_followable_first(list, order);
    return &list->all[order[0]];
}

static void combos_sheet(const Reply *reply, Sheet *sheet) {
    const Combos *combos = reply->result;
    const FateOptions *options = reply->request.options;
    sheet_note(sheet, "%s",
               combos->earliest.count ? combos_tally(combos).text
                                      : combos_absence(&options->query, combos).message);
    if (combos->earliest.count == 0) {
        sheet_note(sheet,
                   "The options are %s, 'count' and 'effects'. 'fate route' also casts through "
                   "gambles, and may find a combo.",
                   combos->unpayable ? "'unpayable'" : "'gap'");
        return;
    }
    const GrimoireState grimoire = grimoire_of(&reply->request);
    for (int tightest = 0; tightest < 2; tightest++) {
        const ComboList *list = tightest ? &combos->tightest : &combos->earliest;
        combos_table(sheet_table(sheet, "%s", tightest ? "The tightest" : "The earliest"),
                     &grimoire.bakery, list, options->limit);
        combo_casts_table(sheet_table(sheet, "%s", ""), &grimoire.settled, first_of(list));
    }
    const Combo *combo = request_gave(&reply->request, "row")
                             ? &combos->earliest.all[options->row - 1]
                             : first_of(&combos->earliest);
    sheet_note(sheet, "How to cast the combo at %lld", (long long)combo->first)->role = ROLE_TITLE;
    combo_income_note(sheet, combo_cookies(&grimoire, combo, options->clicks), options->clicks);
    combo_script(sheet, &grimoire, combo, false);
}

static const Field FLAGS[] = {
    COMBO_FIELDS(0),
    {FIELD("clicks", FIELD_NUMBER, FateOptions, clicks), CLICKS_FIELD_REST},
    {FIELD("limit", FIELD_WHOLE, FateOptions, limit), .low = 1, .high = COMBOS_KEPT,
     .fallback = "10", .help = "How many combos to list, in each order"},
    {FIELD("row", FIELD_WHOLE, FateOptions, row), .low = 1, .high = COMBOS_KEPT, .fallback = "1",
     .help = "Give the moves of this combo, counting from the earliest"},
};

const Answer FATE_COMBOS_ANSWER = {.name = "fate combos",
                                   .summary = "Runs of effects, with scripts to cast them",
                                   ANSWER_OPTIONS(FateOptions, FLAGS),
                                   .result_size = sizeof(Combos),
                                   .is_slow = true,
                                   .follows_clock = true,
                                   .solve = solve,
                                   .sheet = combos_sheet,
                                   .json = combos_json};
