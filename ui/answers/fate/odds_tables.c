// The odds of Force the Hand of Fate.
#include "ui/answers/fate/fate_tables.h"

#define FATE_SCALE 0.5 // the chance at the end of a bar; it is fixed, so that a change shows

const char *effect_brief(Effect effect) {
    return effect == EFFECT_BUILDING_SPECIAL ? "Building" : EFFECTS[effect].name;
}

static Label factor_words(double factor, const char *name) {
    return factor == 1 ? label_of("%s", "") : label_of(" × %g (%s)", factor, name);
}

void backfire_note(Sheet *sheet, const Scenario *scenario) {
    const BackfireParts parts = backfire_parts(scenario);
    const Aura aura = scenario_has_aura(scenario, AURA_SUPREME_INTELLECT) ? AURA_SUPREME_INTELLECT
                                                                          : AURA_REALITY_BENDING;
    sheet_note(sheet, "Backfire: %s = %s%s%s%s + %s × %d on screen",
               format_percent(fate_backfire_chance(scenario), CLOSELY).text,
               format_percent(parts.base, AS_GIVEN).text,
               factor_words(parts.adept, BUFFS[BUFF_MAGIC_ADEPT].name).text,
               factor_words(parts.inept, BUFFS[BUFF_MAGIC_INEPT].name).text,
               factor_words(parts.intellect, AURAS[aura].name).text,
               format_percent(BACKFIRE_PER_COOKIE, AS_GIVEN).text, scenario->on_screen);
    if (scenario->buildings >= FATE_SPECIAL_BUILDINGS && !fate_special_is_possible(scenario)) {
        sheet_note(sheet,
                   "No building is owned ten times, so a Building special turns into a Frenzy.")
            ->role = ROLE_GOLD;
    }
}

static void column_rule(const Scenario *scenario, FateColumn column, Rule *rule) {
    if (column == FATE_COLUMN_MIX) {
        fate_cast_rule(scenario, fate_backfire_chance(scenario), rule);
    } else {
        fate_side_rule(scenario, column == FATE_COLUMN_WIN ? FATE_WIN : FATE_BACKFIRE, rule);
    }
}

// The last of the three columns gets the bar.
static void add_effects(Table *table, const Odds columns[3]) {
    for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
        if (columns[0].of[effect] > 0 || columns[1].of[effect] > 0) {
            table_row_for(table, (int)effect);
            table_text(table, "%s", EFFECTS[effect].name)->role = effect_role(effect);
            table_row_prefers(table, effect_preference(effect));
            for (int column = 0; column < 3; column++) {
                table_chance(table, columns[column].of[effect]);
            }
            table_bar(table, columns[2].of[effect] / FATE_SCALE)->role = effect_role(effect);
        }
    }
}

void fate_odds_table(Table *table, const Reply *reply) {
    const FateOdds *odds = reply->result;
    table_columns(table, "Effect|>Win|>Backfire|>In all|#");
    add_effects(table, (Odds[]){odds->sides[FATE_WIN], odds->sides[FATE_BACKFIRE], odds->mix});
}

void fate_side_table(Table *table, const Reply *reply, FateSide side) {
    Rule rule;
    Rule changed;
    fate_side_rule(reply->request.scenario, side, &rule);
    int index = 0;
    while (rule.steps[index].kind != STEP_REPLACE) {
        index++;
    }
    Odds columns[3] = {[2] = ((const FateOdds *)reply->result)->sides[side]};
    for (int is_replaced = 0; is_replaced < 2; is_replaced++) {
        rule_with_case(&rule, index, is_replaced, &changed);
        columns[is_replaced] = rule_odds(&changed, NO_ITEM);
    }
    const double replaced = rule.steps[index].chance;
    table_columns(table, label_of("%s|>Pool kept (%s)|>Replaced (%s)|>In all|#",
                                  side == FATE_WIN ? "On a win" : "On a backfire",
                                  format_percent(1 - replaced, AS_GIVEN).text,
                                  format_percent(replaced, AS_GIVEN).text)
                             .text);
    table->columns[0].least_width = 16;
    table->columns[3].least_width = 8;
    add_effects(table, columns);
}

static void pose_odds(const void *about, const Scenario *scenario, Subject *subject) {
    const FateColumn column = *(const FateColumn *)about;
    column_rule(scenario, column, &subject->rule);
    TEXT_SET(subject->title, "a %scast of Force the Hand of Fate",
             column == FATE_COLUMN_WIN        ? "winning "
             : column == FATE_COLUMN_BACKFIRE ? "backfiring "
                                              : "");
}

Question fate_odds_question(FateColumn column, int outcome) {
    return QUESTION(pose_odds, asked_about(outcome), column);
}

static void pose_cast(const void *about, const Scenario *scenario, Subject *subject) {
    const int64_t count = *(const int64_t *)about;
    column_rule(scenario, FATE_COLUMN_MIX, &subject->rule);
    TEXT_SET(subject->title, "cast %s", format_count((double)count).text);
    TEXT_SET(subject->seed, "%s", fate_seed(scenario, count).text);
    TEXT_SET(subject->nearby_seed, "%s", fate_seed(scenario, count + 1).text);
    subject->nearby = "1 cast later";
}

Question fate_cast_question(int64_t count) {
    return QUESTION(pose_cast, asked_about(OUTCOME_DEFAULT), count);
}

static bool solve(const Request *request, void *result, Problem *problem) {
    (void)problem;
    FateOdds *odds = result;
    Rule rule;
    for (FateSide side = FATE_WIN; side <= FATE_BACKFIRE; side++) {
        fate_side_rule(request->scenario, side, &rule);
        odds->sides[side] = rule_odds(&rule, NO_ITEM);
    }
    column_rule(request->scenario, FATE_COLUMN_MIX, &rule);
    odds->mix = rule_odds(&rule, NO_ITEM);
    return true;
}

static void odds_sheet(const Reply *reply, Sheet *sheet) {
    backfire_note(sheet, reply->request.scenario);
    fate_odds_table(sheet_table(sheet, "%s", ""), reply);
    fate_side_table(sheet_table(sheet, "%s", ""), reply, FATE_WIN);
    fate_side_table(sheet_table(sheet, "%s", ""), reply, FATE_BACKFIRE);
}

static void odds_json(const Reply *reply, cJSON *json) {
    const FateOdds *odds = reply->result;
    json_add_number(json, "backfire", fate_backfire_chance(reply->request.scenario));
    json_add_odds(json, "win", &EFFECT_WORDS, odds->sides[FATE_WIN].of);
    json_add_odds(json, "fail", &EFFECT_WORDS, odds->sides[FATE_BACKFIRE].of);
    json_add_odds(json, "mix", &EFFECT_WORDS, odds->mix.of);
}

static bool ask(const Request *request, Question *question, Problem *problem) {
    (void)request;
    (void)problem;
    *question = fate_odds_question(FATE_COLUMN_MIX, OUTCOME_DEFAULT);
    return true;
}

const Answer FATE_ODDS_ANSWER = {.name = "fate odds",
                                 .summary = "The odds of Force the Hand of Fate",
                                 .result_size = sizeof(FateOdds),
                                 .solve = solve,
                                 .sheet = odds_sheet,
                                 .json = odds_json,
                                 .ask = ask};
