#include "model/spells/fate_rule.h"

#include <inttypes.h>
#include <math.h>

BackfireParts backfire_parts(const Scenario *scenario) {
    return (BackfireParts){
        .base = 0.15,
        .adept = scenario_has_buff(scenario, BUFF_MAGIC_ADEPT) ? 0.1 : 1,
        .inept = scenario_has_buff(scenario, BUFF_MAGIC_INEPT) ? 5 : 1,
        .intellect = 1 + 0.1 * scenario_aura_power(scenario, AURA_SUPREME_INTELLECT),
    };
}

double spell_backfire_chance(const Scenario *scenario) {
    const BackfireParts parts = backfire_parts(scenario);
    return parts.base * parts.adept * parts.inept * parts.intellect;
}

double fate_backfire_chance_with(const Scenario *scenario, int on_screen) {
    return fmin(1, spell_backfire_chance(scenario) + BACKFIRE_PER_COOKIE * on_screen);
}

double fate_backfire_chance(const Scenario *scenario) {
    return fate_backfire_chance_with(scenario, scenario->on_screen);
}

bool fate_season_shifts(RuleSet rules, Season season) {
    return has_bit(RULE_SETS[rules].shifting_seasons, (int)season);
}

bool fate_special_is_possible(const Scenario *scenario) {
    int most = scenario_counts_are_known(scenario) ? 0 : scenario->buildings;
    for (Building building = 0; building < BUILDING_COUNT; building++) {
        most = max_int(most, scenario_building_count(scenario, building));
    }
    return most >= FATE_SPECIAL_BUILDINGS;
}

static void add_win(const Scenario *scenario, Rule *rule) {
    RULE_ADD(rule, 1, EFFECT_FRENZY, EFFECT_LUCKY);
    step_needs(RULE_ADD(rule, 1, EFFECT_CLICK_FRENZY),
               !scenario_has_buff(scenario, BUFF_DRAGONFLIGHT), "the Dragonflight buff is on");
    RULE_ADD(rule, FATE_STORM_CHANCE, EFFECT_STORM, EFFECT_STORM, EFFECT_BLAB);
    step_needs(RULE_ADD(rule, FATE_SPECIAL_CHANCE, EFFECT_BUILDING_SPECIAL),
               scenario->buildings >= FATE_SPECIAL_BUILDINGS, "needs 10 buildings");
    RULE_REPLACE(rule, FATE_DROP_CHANCE, EFFECT_STORM_DROP);
    RULE_ADD(rule, FATE_LUMP_CHANCE, EFFECT_SUGAR_LUMP);
}

static void add_backfire(Rule *rule) {
    RULE_ADD(rule, 1, EFFECT_CLOT, EFFECT_RUIN);
    RULE_ADD(rule, BACKFIRE_ELDER_CHANCE, EFFECT_CURSED_FINGER, EFFECT_ELDER_FRENZY);
    RULE_ADD(rule, BACKFIRE_LUMP_CHANCE, EFFECT_SUGAR_LUMP);
    RULE_REPLACE(rule, BACKFIRE_BLAB_CHANCE, EFFECT_BLAB);
}

static void add_unused_draws(const Scenario *scenario, Rule *rule) {
    const bool shifted = fate_season_shifts(scenario->rules, scenario->season);
    Step *unused = rule_step(rule, STEP_WASTE, 1);
    step_note(unused, shifted ? "the cookie's seasonal look and its place" : "the cookie's place");
    unused->times = shifted ? 3 : 2;
}

void fate_side_rule(const Scenario *scenario, FateSide side, Rule *rule) {
    rule_start(rule, &EFFECT_WORDS);
    if (side == FATE_WIN) {
        add_win(scenario, rule);
    } else {
        add_backfire(rule);
    }
}

void fate_cast_rule(const Scenario *scenario, double backfire, Rule *rule) {
    rule_start(rule, &EFFECT_WORDS);
    step_note(rule_open(rule, STEP_GATE, 1 - backfire), "a win");
    add_unused_draws(scenario, rule);
    add_win(scenario, rule);
    rule_close(rule);
    step_note(rule_open(rule, STEP_GATE, 1), "a backfire")->otherwise = true;
    add_unused_draws(scenario, rule);
    add_backfire(rule);
    rule_close(rule);
}

Label fate_seed(const Scenario *scenario, int64_t count) {
    return label_of("%s/%" PRId64, scenario->seed, count);
}
