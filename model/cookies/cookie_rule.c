#include "model/cookies/cookie_rule.h"

const Name COOKIE_COLOUR_NAMES[COOKIE_COLOURS] = {{"golden", "golden"}, {"wrath", "wrath"}};

static bool has_skruuia(const Scenario *scenario) {
    return scenario_traits(scenario)->modern_cookies &&
           scenario_god_slot(scenario, GOD_SKRUUIA) >= 0;
}

double cookie_wrath_chance(const Scenario *scenario) {
    return has_skruuia(scenario) ? 1 : (int)scenario->phase / 3.0;
}

double cookie_colour_chance(const Scenario *scenario, CookieColour colour) {
    const double wrath = cookie_wrath_chance(scenario);
    return colour == COOKIE_WRATH ? wrath : 1 - wrath;
}

CookieColour cookie_usual_colour(const Scenario *scenario) {
    return cookie_wrath_chance(scenario) > 0.5 ? COOKIE_WRATH : COOKIE_GOLDEN;
}

// The classic rules have no storm; it is always a step's last item.
static Step *without_classic_storm(const Scenario *scenario, Step *step) {
    step->item_count -= !scenario_traits(scenario)->modern_cookies;
    return step;
}

static void add_opening(const Scenario *scenario, bool wrath, Rule *rule) {
    if (wrath) {
        RULE_ADD(rule, 1, EFFECT_CLOT, EFFECT_LUCKY, EFFECT_RUIN);
        if (scenario_traits(scenario)->modern_cookies) {
            Step *scorn = RULE_ADD(rule, 1, EFFECT_CLOT, EFFECT_RUIN, EFFECT_CLOT, EFFECT_RUIN);
            step_needs(step_note(scorn, "Skruuia"), has_skruuia(scenario),
                       "needs Skruuia in a slot");
        }
        without_classic_storm(scenario,
                              RULE_ADD(rule, 0.3, EFFECT_ELDER_FRENZY, EFFECT_CHAIN, EFFECT_STORM));
    } else {
        RULE_ADD(rule, 1, EFFECT_FRENZY, EFFECT_LUCKY);
    }
    Step *chain = without_classic_storm(scenario, RULE_ADD(rule, 0.03, EFFECT_CHAIN, EFFECT_STORM));
    step_needs(chain, scenario->baked >= 100000, "needs 100,000 cookies baked")->otherwise = wrath;
}

static void add_dragon_effect(const Scenario *scenario, Aura aura, Effect effect, Rule *rule) {
    const double power = scenario_aura_power(scenario, aura);
    Step *step = RULE_ADD(rule, power < 1 ? power : 1, (int)effect);
    step_note(step, power < 1 ? "through Reality Bending" : AURAS[aura].name);
    step_needs(step, power > 0, label_of("needs the aura %s", AURAS[aura].name).text);
}

static void add_modern_effects(const Scenario *scenario, bool wrath, Rule *rule) {
    step_needs(RULE_ADD(rule, 0.05, EFFECT_EVERYTHING_MUST_GO), scenario->season == SEASON_FOOLS,
               "needs Business day");
    const bool flying = scenario_has_buff(scenario, BUFF_DRAGONFLIGHT);
    step_note(RULE_ADD(rule, flying ? 0.005 : 0.1, EFFECT_CLICK_FRENZY),
              flying ? "lowered by the Dragonflight buff" : "");
    if (wrath) {
        RULE_ADD(rule, 0.1, EFFECT_CURSED_FINGER);
    }
    step_needs(RULE_ADD(rule, 0.25, EFFECT_BUILDING_SPECIAL), scenario->buildings >= 10,
               "needs 10 buildings");
    step_needs(RULE_ADD(rule, 0.0005, EFFECT_SUGAR_LUMP), scenario->lumps, "needs lumps unlocked");
    const bool has_dragon = scenario_aura_power(scenario, AURA_REAPER_OF_FIELDS) > 0 ||
                            scenario_aura_power(scenario, AURA_DRAGONFLIGHT) > 0;
    Step *gate = step_note(rule_open(rule, STEP_GATE, wrath ? 0.05 : 0.1925), "the dragon's turn");
    step_needs(gate, has_dragon, "needs Reaper of Fields, Dragonflight or Reality Bending");
    add_dragon_effect(scenario, AURA_REAPER_OF_FIELDS, EFFECT_DRAGON_HARVEST, rule);
    add_dragon_effect(scenario, AURA_DRAGONFLIGHT, EFFECT_DRAGONFLIGHT, rule);
    rule_close(rule);
}

static void add_kind(const Scenario *scenario, bool wrath, Rule *rule) {
    add_opening(scenario, wrath, rule);
    if (!scenario_traits(scenario)->modern_cookies) {
        RULE_ADD(rule, 0.1, EFFECT_CLICK_FRENZY);
    } else {
        add_modern_effects(scenario, wrath, rule);
    }
}

static void build_rule(const Scenario *scenario, double wrath, Rule *rule) {
    rule_start(rule, &EFFECT_WORDS);
    if (wrath == 0 || wrath == 1) {
        add_kind(scenario, wrath == 1, rule);
    } else {
        step_note(rule_open(rule, STEP_GATE, wrath), "a wrath cookie");
        add_kind(scenario, true, rule);
        rule_close(rule);
        step_note(rule_open(rule, STEP_GATE, 1), "a golden cookie")->otherwise = true;
        add_kind(scenario, false, rule);
        rule_close(rule);
    }
    const StepKind removal =
        scenario_traits(scenario)->removes_every_copy ? STEP_REMOVE_LAST : STEP_REMOVE_LAST_ONE;
    step_note(rule_step(rule, removal, 0.8), "the no-repeat rule");
    RULE_ADD(rule, 0.0001, EFFECT_BLAB);
}

void cookie_rule(const Scenario *scenario, Rule *rule) {
    build_rule(scenario, cookie_wrath_chance(scenario), rule);
}

void cookie_rule_of(const Scenario *scenario, CookieColour colour, Rule *rule) {
    build_rule(scenario, colour == COOKIE_WRATH ? 1 : 0, rule);
}

Chain *cookie_chain(const Scenario *scenario) {
    Rule rule;
    cookie_rule(scenario, &rule);
    return chain_of(&rule);
}
