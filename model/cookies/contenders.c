#include "model/cookies/contenders.h"

#include <stdlib.h>

// Of all that a set-up changes, the pool depends on two auras' powers and on Skruuia.
static int pool_kind_of(const Scenario *scenario) {
    int kind = scenario_god_slot(scenario, GOD_SKRUUIA) >= 0;
    for (int i = 0; i < 2; i++) {
        const double power =
            scenario_aura_power(scenario, i ? AURA_DRAGONFLIGHT : AURA_REAPER_OF_FIELDS);
        kind = kind * POOL_POWERS + (power > 0) + (power >= 1);
    }
    return kind;
}

static int heat_of(BitSet changes) {
    if (changes & (changes - 1)) {
        return HEAT_MIXED;
    }
    return changes ? lowest_lane(changes) : HEAT_PRESENT;
}

Contender contender_of(Contenders *contenders, const Scenario *scenario, const CookieSetUp *set_up,
                       const Scenario *changed) {
    const CookieSetUp now = set_up_now(scenario);
    const BitSet changes = set_up_changes(&now, set_up);
    const int pool_kind = pool_kind_of(changed);
    if (!contenders->odds[pool_kind]) {
        contenders->odds[pool_kind] = allocate(1, sizeof(EffectOdds));
        effect_odds_of(changed, contenders->odds[pool_kind]);
    }
    contenders->considered++;
    return (Contender){.ranked = {*set_up, .changes = changes},
                       .heat = heat_of(changes),
                       .distance = set_up_distance(&now, set_up),
                       .pool_kind = pool_kind,
                       .wrath_chance = cookie_wrath_chance(changed),
                       .index = contenders->considered - 1};
}

void contenders_free(Contenders *contenders) {
    free(contenders->all);
    for (int kind = 0; kind < POOL_KINDS; kind++) {
        free(contenders->odds[kind]);
    }
}
