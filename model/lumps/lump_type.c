#include "model/lumps/lump_type.h"

#include "model/base/js_number.h"
#include "model/chance/game_random.h"
#include "model/chance/roll.h"

double lump_bifurcated_chance(const Scenario *scenario) {
    return scenario_owns(scenario, UPGRADE_SUCRALOSIA_INUTILIS) ? 0.15 : 0.1;
}

double lump_meaty_chance(Phase phase) {
    return 0.1 * (int)phase;
}

static void add_older_types(const Scenario *scenario, Rule *rule) {
    step_note(RULE_ADD(rule, lump_bifurcated_chance(scenario), LUMP_BIFURCATED),
              scenario_owns(scenario, UPGRADE_SUCRALOSIA_INUTILIS) ? "Sucralosia Inutilis" : "");
    RULE_ADD(rule, GOLDEN_LUMP_CHANCE, LUMP_GOLDEN);
    step_note(RULE_ADD(rule, lump_meaty_chance(scenario->phase), LUMP_MEATY),
              "10% for each phase past Appeased");
}

void lump_seeded_rule(const Scenario *scenario, Rule *rule) {
    rule_start(rule, &LUMP_WORDS);
    RULE_ADD(rule, 1, LUMP_NORMAL);
    Step *rounds = step_note(rule_open(rule, STEP_REPEAT, 1), "1 + the power of Dragon's Curve");
    rounds->times = 1 + scenario_aura_power(scenario, AURA_DRAGONS_CURVE);
    add_older_types(scenario, rule);
    RULE_ADD(rule, CARAMELIZED_LUMP_CHANCE, LUMP_CARAMELIZED);
    rule_close(rule);
}

void lump_rule(const Scenario *scenario, Rule *rule) {
    if (!scenario_traits(scenario)->shares_lump_draw) {
        lump_seeded_rule(scenario, rule);
        return;
    }
    rule_start(rule, &LUMP_WORDS);
    RULE_ADD(rule, 1, LUMP_NORMAL);
    step_note(rule_open(rule, STEP_SHARE, 1), "as the wiki's table has it; the game does not");
    add_older_types(scenario, rule);
    rule_close(rule);
}

Odds lump_odds(const Scenario *scenario) {
    Rule rule;
    lump_rule(scenario, &rule);
    return rule_odds(&rule, NO_ITEM);
}

double lump_yield(const Scenario *scenario, LumpType type) {
    static const double yields[LUMP_COUNT] = {
        [LUMP_NORMAL] = 1, [LUMP_BIFURCATED] = 1.5, [LUMP_GOLDEN] = 4.5,
        [LUMP_MEATY] = 1,  [LUMP_CARAMELIZED] = 2,
    };
    const bool sweeter =
        type == LUMP_BIFURCATED && scenario_owns(scenario, UPGRADE_SUCRALOSIA_INUTILIS);
    return sweeter ? 1.525 : yields[type];
}

double lump_mean_yield(const Scenario *scenario, const Odds *odds) {
    double mean = 0;
    for (int type = 0; type < LUMP_COUNT; type++) {
        mean += odds->of[type] * lump_yield(scenario, (LumpType)type);
    }
    return mean;
}

Label lump_seed(const Scenario *scenario, double born) {
    return label_of("%s/%s", scenario->seed, js_number(born).text);
}

LumpType lump_type_born_at(const Scenario *scenario, double born) {
    Rule rule;
    lump_seeded_rule(scenario, &rule);
    GameRandom random = game_random(lump_seed(scenario, born).text);
    return (LumpType)rule_roll(&rule, NO_ITEM, game_random_dice(&random));
}
