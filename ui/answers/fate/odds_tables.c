// The odds of Force the Hand of Fate.
#include "ui/answers/fate/fate_tables.h"

Role effect_role(Effect effect) {
    switch (effect) {
    case EFFECT_BUILDING_SPECIAL:
    case EFFECT_ELDER_FRENZY:
    case EFFECT_SUGAR_LUMP:
        return ROLE_GOLD;
    case EFFECT_CLICK_FRENZY:
        return ROLE_GOOD;
    case EFFECT_CLOT:
    case EFFECT_RUIN:
    case EFFECT_CURSED_FINGER:
        return ROLE_BAD;
    case EFFECT_BLAB:
    case EFFECT_STORM_DROP:
        return ROLE_DIM;
    default:
        return ROLE_TEXT;
    }
}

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
    sheet_note(sheet, "Backfire: %s = %g%%%s%s%s + %g%% × %d on screen",
               format_percent(fate_backfire_chance(scenario)).text, parts.base * 100,
               factor_words(parts.adept, BUFFS[BUFF_MAGIC_ADEPT].name).text,
               factor_words(parts.inept, BUFFS[BUFF_MAGIC_INEPT].name).text,
               factor_words(parts.intellect, AURAS[aura].name).text, BACKFIRE_PER_COOKIE * 100,
               scenario->on_screen);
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
    const double most = odds_of(&columns[2], odds_likeliest(&columns[2]));
    for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
        if (columns[0].of[effect] > 0 || columns[1].of[effect] > 0) {
            table_row_for(table, (int)effect);
            table_text(table, "%s", EFFECTS[effect].name)->role = effect_role(effect);
            for (int column = 0; column < 3; column++) {
                table_chance(table, columns[column].of[effect]);
            }
            table_bar(table, columns[2].of[effect] / most);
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
    for (int replaced = 0; replaced < 2; replaced++) {
        rule_with_case(&rule, index, replaced, &changed);
        columns[replaced] = rule_odds(&changed, NO_ITEM);
    }
    const double percent = rule.steps[index].chance * 100;
    table_columns(table,
                  label_of("%s|>Pool kept (%g%%)|>Replaced (%g%%)|>In all|#",
                           side == FATE_WIN ? "On a win" : "On a backfire", 100 - percent, percent)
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

const Answer FATE_ODDS_ANSWER = {"fate odds",
                                 "The odds of Force the Hand of Fate",
                                 .result_size = sizeof(FateOdds),
                                 .solve = solve,
                                 .sheet = odds_sheet,
                                 .json = odds_json,
                                 .ask = ask};
