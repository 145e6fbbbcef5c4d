#include "ui/answers/bakery/production_answer.h"

static const Name RATES[] = {{"second", "production a second"}, {"click", "a click"}};
static const Vocabulary RATE_WORDS = VOCABULARY(RATES);

static const Field FLAGS[] = {
    {FIELD("figure", FIELD_CHOICE, ProductionOptions, figure), .words = &RATE_WORDS,
     .help = "What --explain takes apart"},
};

static bool solve(const Request *request, void *result, Problem *problem) {
    (void)problem;
    const Scenario *scenario = request->scenario;
    Scenario own = *scenario;
    own.given_production = FIELD_AUTO;
    *(BakeryOutput *)result =
        (BakeryOutput){.production = production_of(scenario),
                       .wrinklers = wrinklers_of(scenario),
                       .closed_hour = closed_share(scenario, SECONDS_PER_HOUR),
                       .closed_week = closed_share(scenario, 7 * SECONDS_PER_DAY),
                       .alternatives = alternatives_of(&own)};
    return true;
}

static void add_alternatives(cJSON *rows, const Alternatives *alternatives) {
    for (int i = 0; i < alternatives->count; i++) {
        const Alternative *alternative = &alternatives->all[i];
        cJSON *row = json_add_object(rows, NULL);
        if (alternative->aura != AURA_NONE) {
            json_add_text(row, "aura", AURAS[alternative->aura].key);
        } else {
            json_add_text(row, "god", GODS[alternative->god].key);
        }
        json_add_number(row, "production_change", alternative->production_change);
        json_add_number(row, "click_change", alternative->click_change);
    }
}

static void production_json(const Reply *reply, cJSON *json) {
    const Scenario *scenario = reply->request.scenario;
    const BakeryOutput *output = reply->result;
    const Production *production = &output->production;
    json_add_number(json, "per_second", production->per_second);
    json_add_number(json, "per_click", production->per_click);
    json_add_bool(json, "given", production->is_given);
    cJSON *buildings = json_add_array(json, "buildings");
    for (Building building = 0; building < BUILDING_COUNT; building++) {
        json_add_number(buildings, NULL, production_part(production, building));
    }
    cJSON *multipliers = json_add_object(json, "multipliers");
    for (Multiplier multiplier = 0; multiplier < MULTIPLIER_COUNT; multiplier++) {
        json_add_number(multipliers, MULTIPLIERS[multiplier].key,
                        production->multipliers[multiplier]);
    }
    cJSON *with_buffs = json_add_object(json, "with_buffs");
    json_add_number(with_buffs, "per_second", production_now(scenario));
    json_add_number(with_buffs, "per_click", click_now(scenario));
    json_add_number(json, "withered", output->wrinklers.withered);
    json_add_number(json, "given_back", output->wrinklers.payback);
    json_add_number(json, "in_wrinklers", output->wrinklers.holding);
    cJSON *closed = json_add_object(json, "closed");
    json_add_number(closed, "hour", output->closed_hour);
    json_add_number(closed, "week", output->closed_week);
    add_alternatives(json_add_array(json, "alternatives"), &output->alternatives);
    if (production_caveat(scenario)) {
        json_add_text(json, "caveat", production_caveat(scenario));
    }
}

static void production_sheet(const Reply *reply, Sheet *sheet) {
    const Scenario *scenario = reply->request.scenario;
    sheet_note(sheet, "%s", production_headline(reply).text)->role = ROLE_STRONG;
    production_caveat_note(sheet, scenario);
    if (!production_is_explained(scenario)) {
        return;
    }
    sheet_note(sheet, "%s", production_circumstances(reply).text);
    buildings_table(sheet_table(sheet, "What the buildings make"), reply);
    multipliers_table(sheet_table(sheet, "What multiplies it"), reply);
    alternatives_table(sheet_table(sheet, "With another aura, or another god in the diamond slot"),
                       reply);
}

typedef struct {
    Rate rate;
    Alternative alternative;
} RateAsked;

static void pose_rate(const void *about, const Scenario *scenario, Subject *subject) {
    const RateAsked *asked = about;
    const Alternative *alternative = &asked->alternative;
    const Scenario changed = alternative_applied(scenario, alternative);
    const bool is_click = asked->rate == RATE_CLICK;
    const Reckoning steps = is_click ? click_steps(&changed) : production_steps(&changed);
    subject->kind = SUBJECT_PRODUCT;
    TEXT_SET(subject->title, "%s", is_click ? "Cookies a click" : "Cookies a second");
    if (alternative->aura != AURA_NONE || alternative->god != GOD_NONE) {
        TEXT_APPEND(subject->title, ", with %s", alternative_name(alternative));
    }
    subject->figure = (Figure){.unit = UNIT_COOKIES,
                               .value = steps.value,
                               .steps_title = {"Step by step"},
                               .steps_unit = UNIT_COOKIES,
                               .steps = steps};
    TEXT_SET(subject->figure.meaning, "%s",
             is_click ? "Late in a run nearly all of a click is a share of production, so whatever "
                        "raises production raises clicks too."
                      : "What all the buildings make is added up, and everything else multiplies "
                        "that sum. Buffs come on top.");
}

Question production_question(Rate rate, Alternative alternative) {
    const RateAsked asked = {rate, alternative};
    return QUESTION(pose_rate, asked_about(OUTCOME_DEFAULT), asked);
}

static bool ask(const Request *request, Question *question, Problem *problem) {
    (void)problem;
    const ProductionOptions *options = request->options;
    *question = production_question(options->figure, (Alternative){.aura = AURA_NONE});
    return true;
}

const Answer PRODUCTION_ANSWER = {.name = "production",
                                  .summary =
                                      "Cookies a second and a click, and where they come from",
                                  ANSWER_OPTIONS(ProductionOptions, FLAGS),
                                  .result_size = sizeof(BakeryOutput),
                                  .solve = solve,
                                  .sheet = production_sheet,
                                  .json = production_json,
                                  .ask = ask};
