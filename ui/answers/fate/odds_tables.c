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

void backfire_note(Sheet *sheet, const Scenario *scenario) {
    const double intellect = scenario_aura_power(scenario, AURA_SUPREME_INTELLECT);
    sheet_note(sheet, "Backfire: %s = 15%%%s%s%s + 15%% × %d on screen",
               format_percent(fate_backfire_chance(scenario)).text,
               scenario_has_buff(scenario, BUFF_MAGIC_ADEPT) ? " × 0.1 (Magic adept)" : "",
               scenario_has_buff(scenario, BUFF_MAGIC_INEPT) ? " × 5 (Magic inept)" : "",
               intellect > 0 ? label_of(" × %g (%s)", 1 + 0.1 * intellect,
                                        intellect < 1 ? "Reality Bending" : "Supreme Intellect")
                                   .text
                             : "",
               scenario->on_screen);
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
            table_row(table);
            table_text(table, "%s", EFFECTS[effect].name)->role = effect_role(effect);
            for (int column = 0; column < 3; column++) {
                table_chance(table, columns[column].of[effect]);
            }
            table_bar(table, columns[2].of[effect] / most);
        }
    }
}

void fate_odds_table(Table *table, const Scenario *scenario) {
    Odds columns[3];
    for (int i = 0; i < COUNT_OF(columns); i++) {
        Rule rule;
        column_rule(scenario, (FateColumn)(FATE_COLUMN_WIN + i), &rule);
        columns[i] = rule_odds(&rule, NO_ITEM);
    }
    table_columns(table, "Effect|>Win|>Backfire|>In all|#");
    add_effects(table, columns);
}

void fate_side_table(Table *table, const Scenario *scenario, FateSide side) {
    Rule rule;
    Rule changed;
    fate_side_rule(scenario, side, &rule);
    int index = 0;
    while (rule.steps[index].kind != STEP_REPLACE) {
        index++;
    }
    Odds columns[3] = {[2] = rule_odds(&rule, NO_ITEM)};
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

static void pose_odds(const Question *question, const Scenario *scenario, Subject *subject) {
    const FateColumn column = (FateColumn)question->detail[0];
    column_rule(scenario, column, &subject->rule);
    TEXT_SET(subject->title, "a %scast of Force the Hand of Fate",
             column == FATE_COLUMN_WIN        ? "winning "
             : column == FATE_COLUMN_BACKFIRE ? "backfiring "
                                              : "");
}

Question fate_odds_question(FateColumn column, int outcome) {
    return (Question){.pose = pose_odds, .asked = asked_about(outcome), .detail = {column}};
}

static void pose_cast(const Question *question, const Scenario *scenario, Subject *subject) {
    const int64_t count = question->detail[0];
    column_rule(scenario, FATE_COLUMN_MIX, &subject->rule);
    TEXT_SET(subject->title, "cast %s", format_count((double)count).text);
    TEXT_SET(subject->seed, "%s", fate_seed(scenario, count).text);
    TEXT_SET(subject->nearby_seed, "%s", fate_seed(scenario, count + 1).text);
    subject->nearby = "1 cast later";
}

Question fate_cast_question(int64_t count) {
    return (Question){.pose = pose_cast, .asked = asked_about(OUTCOME_DEFAULT), .detail = {count}};
}
