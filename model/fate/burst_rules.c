// What a burst works out once, and how it starts.
#include <math.h>
#include <stdlib.h>

#include "model/cookies/worth.h"
#include "model/fate/burst.h"
#include "model/production/prices.h"
#include "model/production/production.h"

unsigned luck_of(const Scenario *scenario) {
    return (scenario_has_buff(scenario, BUFF_MAGIC_ADEPT) ? LUCK_ADEPT : 0U) |
           (scenario_has_buff(scenario, BUFF_MAGIC_INEPT) ? LUCK_INEPT : 0U);
}

static void time_cookies(BurstRules *rules, const Scenario *scenario) {
    rules->stay[FATE_WIN] = cookie_sure_stay_seconds(scenario, COOKIE_GOLDEN);
    rules->stay[FATE_BACKFIRE] = cookie_sure_stay_seconds(scenario, COOKIE_WRATH);
    for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
        const CookieColour colour = effect == EFFECT_ELDER_FRENZY ? COOKIE_WRATH : COOKIE_GOLDEN;
        const CookieFactors time = cookie_time_factors(scenario, colour);
        const bool counts = is_gain(&rules->worth, (Gains){0}, effect);
        rules->buff_seconds[effect] = counts ? (float)effect_seconds(effect, &time) : INFINITY;
    }
}

// Each switch is dearer than the last.
static void price_seasons(BurstRules *rules, Scenario scenario) {
    for (int i = 0; i < SWITCHES_MAX; i++) {
        rules->season_prices[i] = season_price(&scenario) * MOST_PRICE_SHARE;
        scenario.season_switches++;
    }
}

static void set_backfire_chances(BurstRules *rules, Scenario scenario) {
    for (unsigned luck = 0; luck < LUCK_KINDS; luck++) {
        scenario.buffs = (luck & LUCK_ADEPT ? bit_of(BUFF_MAGIC_ADEPT) : 0) |
                         (luck & LUCK_INEPT ? bit_of(BUFF_MAGIC_INEPT) : 0);
        rules->backfire[luck] = spell_backfire_chance(&scenario);
    }
}

void burst_rules_start(BurstRules *rules, const GrimoireState *grimoire, BitSet holding,
                       bool is_expert) {
    const Scenario *scenario = &grimoire->settled;
    rules->grimoire = grimoire;
    rules->levels = magic_levels_of(scenario, grimoire->keeps_towers);
    rules->worth = route_worth(scenario, holding);
    rules->is_expert = is_expert;
    rules->pace = is_expert ? EXPERT_MOVE_SECONDS : BURST_MOVE_SECONDS;
    rules->can_switch = scenario_owns(scenario, UPGRADE_SEASON_SWITCHER);
    rules->fortune = fortune_per_cookie(scenario);
    time_cookies(rules, scenario);
    price_seasons(rules, *scenario);
    set_backfire_chances(rules, *scenario);
}

void burst_rules_free(BurstRules *rules) {
    free(rules->levels.all);
}

Burst burst_after(const BurstRules *rules, const Approach *approach, int row) {
    const GrimoireState *grimoire = rules->grimoire;
    const Scenario *bakery = &grimoire->bakery;
    // With no tower, one is bought first.
    const double first_tower =
        building_list_price(bakery, BUILDING_WIZARD_TOWER, bakery->towers, 1);
    return (Burst){.row = (int16_t)row,
                   .magic = (int16_t)(2 * grimoire->maximum),
                   .level = (int16_t)grimoire->maximum,
                   .luck = (uint8_t)luck_of(&grimoire->settled),
                   .is_shifted =
                       fate_season_shifts(bakery->rules, approach_season(grimoire, approach)),
                   .can_refill = bakery->lumps && bakery->lumps_held > 0,
                   .is_calm = approach_latest(grimoire, approach) < grimoire->calm_ends,
                   .is_quiet = approach_is_quiet(approach),
                   .luck_ends = INFINITY,
                   .buffs_end = INFINITY,
                   .bank = fmax(0, bakery->bank - first_tower)};
}
