#include "ui/answers/cookies/orbs_answer.h"

static const Name HINDRANCES[ORBS_HINDRANCES] = {
    [ORBS_UNTRAINED] = {"untrained", "Train Dragon Orbs first: your dragon does not have it yet."},
    [ORBS_NOT_EQUIPPED] = {"not-equipped", "Equip Dragon Orbs first."},
    [ORBS_GODZAMOK] = {"godzamok",
                       "Take Godzamok out: each sale starts his buff, so none summons."},
    [ORBS_NO_BUILDING] = {"no-building", "Buy a building to sell."},
    [ORBS_BUFF_ON] = {"buff-on", "Let every buff run out: one is on now."},
    [ORBS_COOKIE_ON_SCREEN] = {"cookie-on-screen", "Clear the screen of golden cookies."},
};
static const Vocabulary HINDRANCE_WORDS = VOCABULARY(HINDRANCES);

static const Field FLAGS[] = {LAST_EFFECT_FIELD};

// No buff is on when a cookie is summoned.
static void summoned_rule(const Scenario *scenario, Rule *rule) {
    Scenario unbuffed = *scenario;
    buffs_clear(&unbuffed);
    cookie_rule(&unbuffed, rule);
}

static int last_of(const Request *request) {
    return ((const GoldenOptions *)request->options)->last;
}

static bool solve(const Request *request, void *result, Problem *problem) {
    Rule rule;
    summoned_rule(request->scenario, &rule);
    *(Summoning *)result =
        (Summoning){orbs_of(request->scenario), rule_odds(&rule, last_of(request))};
    return cookies_are_modern(request->scenario, problem);
}

static Sentence orbs_words(const Reply *reply) {
    const Orbs *orbs = &((const Summoning *)reply->result)->orbs;
    const bool is_known = orbs->building != BUILDING_COUNT;
    Sentence words = {""};
    TEXT_SET(words.text,
             "With %s, no buff and no cookie on screen, 1 sale in %.0f of your highest building%s "
             "summons a cookie.",
             AURAS[orbs->is_bent_only ? AURA_REALITY_BENDING : AURA_DRAGON_ORBS].name,
             orbs->mean_sales,
             is_known ? label_of(" (%s)", BUILDINGS[orbs->building].name).text : "");
    return words;
}

// What must change first, and what the sales cost.
static void orbs_notes(Sheet *sheet, const Reply *reply) {
    const Orbs *orbs = &((const Summoning *)reply->result)->orbs;
    for (int hindrance = 0; hindrance < ORBS_HINDRANCES; hindrance++) {
        if (has_bit(orbs->hindrances, hindrance)) {
            sheet_note(sheet, "%s", HINDRANCES[hindrance].name)->role = ROLE_GOLD;
        }
    }
    sheet_note(sheet,
               "%d sales give an even chance, %d give 90%% and %d give 99%%. A sale is one click, "
               "so sell one at a time.",
               orbs->sales_for_half, orbs->sales_for_90, orbs->sales_for_99);
    if (orbs->building != BUILDING_COUNT) {
        sheet_note(sheet, "Buying each back, a cookie costs on average at most %s.",
                   price_words(orbs->mean_loss, reply->request.scenario->bank).text);
    }
}

// Its rows' ids are effects.
static void orbs_gives_table(Table *table, const Reply *reply) {
    const Odds *gives = &((const Summoning *)reply->result)->gives;
    table_columns(table, "Gives|>Chance|#");
    for (int effect = 0; effect < EFFECT_COUNT; effect++) {
        if (gives->of[effect] > 0) {
            table_row_for(table, effect);
            table_text(table, "%s", EFFECTS[effect].name);
            table_chance(table, gives->of[effect]);
            table_bar(table, gives->of[effect] / gives->of[odds_likeliest(gives)]);
        }
    }
}

static void orbs_sheet(const Reply *reply, Sheet *sheet) {
    const int last = last_of(&reply->request);
    cookie_warning_note(sheet, reply->request.scenario);
    sheet_note(sheet, "%s", orbs_words(reply).text);
    orbs_notes(sheet, reply);
    orbs_gives_table(sheet_table(sheet, "It is an ordinary cookie, here after %s",
                                 last == NO_ITEM ? "a load" : EFFECTS[last].name),
                     reply);
}

static void orbs_json(const Reply *reply, cJSON *json) {
    const Summoning *summoning = reply->result;
    const Orbs *orbs = &summoning->orbs;
    json_add_set(json, "hindrances", &HINDRANCE_WORDS, orbs->hindrances);
    json_add_number(json, "chance", orbs->chance.value);
    cJSON *sales = json_add_object(json, "sales");
    json_add_number(sales, "mean", orbs->mean_sales);
    json_add_number(sales, "median", orbs->sales_for_half);
    json_add_number(sales, "p90", orbs->sales_for_90);
    json_add_number(sales, "p99", orbs->sales_for_99);
    if (orbs->building != BUILDING_COUNT) {
        json_add_text(json, "building", BUILDINGS[orbs->building].key);
        json_add_number(json, "mean_cost", orbs->mean_loss);
    }
    json_add_odds(json, "gives", &EFFECT_WORDS, summoning->gives.of);
}

static void pose_sales(const void *about, const Scenario *scenario, Subject *subject) {
    (void)about;
    const Orbs orbs = orbs_of(scenario);
    pose_steps(subject, UNIT_CHANCE, &orbs.chance, "That one sale summons a cookie");
    TEXT_SET(subject->figure.meaning,
             "Each sale of the highest building draws afresh, however many it sells, so it takes "
             "%s sales on average. The golden switch does not stop it; any buff does.",
             format_number(orbs.mean_sales).text);
}

static Question orbs_sales_question(void) {
    return (Question){.pose = pose_sales};
}

static bool ask(const Request *request, Question *question, Problem *problem) {
    *question = orbs_sales_question();
    return cookies_are_modern(request->scenario, problem);
}

const Answer GOLDEN_ORBS_ANSWER = {.name = "golden orbs",
                                   .summary =
                                       "Dragon Orbs: the sales for a cookie, and what it gives",
                                   ANSWER_OPTIONS(GoldenOptions, FLAGS),
                                   .result_size = sizeof(Summoning),
                                   .solve = solve,
                                   .sheet = orbs_sheet,
                                   .json = orbs_json,
                                   .ask = ask};
