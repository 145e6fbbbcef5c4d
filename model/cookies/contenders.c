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

static void fill_merits(const Scenario *scenario, const CookieGoal *goal, double *merit) {
    for (CookieColour colour = 0; colour < COOKIE_COLOURS; colour++) {
        if (cookie_colour_chance(scenario, colour) > 0) {
            const CookieFactors time = cookie_time_factors(scenario, colour);
            *merit++ = -spawn_window_after(scenario, colour).max_frames;
            *merit++ = factors_apply(&time, 1);
            *merit++ = goal->kind == COOKIE_GOAL_INCOME ? cookie_gain(scenario, colour) : 0;
        }
    }
}

static bool is_no_worse(const Contender *a, const Contender *b) {
    bool holds = a->pool_kind == b->pool_kind && a->wrath_chance == b->wrath_chance;
    for (int i = 0; holds && i < MERITS; i++) {
        holds = a->merits[i] >= b->merits[i];
    }
    return holds;
}

// Of two that do the same, the nearer stays. One that changes several parts also goes if another is
// no worse in any way; a single change is shown whether or not it is the best.
static bool ousts(const Contender *a, const Contender *b) {
    if (b->heat == HEAT_PRESENT || !is_no_worse(a, b)) {
        return false;
    }
    const bool are_rivals = a->heat == b->heat || a->heat == HEAT_PRESENT;
    if (is_no_worse(b, a)) {
        return a->distance <= b->distance && (are_rivals || b->heat == HEAT_MIXED);
    }
    return b->heat == HEAT_MIXED;
}

static void enter(Contenders *contenders, const Contender *newcomer) {
    for (int i = 0; i < contenders->count; i++) {
        if (ousts(&contenders->all[i], newcomer)) {
            return;
        }
    }
    int kept = 0;
    for (int i = 0; i < contenders->count; i++) {
        if (!ousts(newcomer, &contenders->all[i])) {
            contenders->all[kept++] = contenders->all[i];
        }
    }
    contenders->all[kept] = *newcomer;
    contenders->count = kept + 1;
}

static const EffectOdds *odds_for(Contenders *contenders, const Scenario *scenario, int pool_kind) {
    if (!contenders->odds[pool_kind]) {
        contenders->odds[pool_kind] = allocate(1, sizeof(EffectOdds));
        effect_odds_of(scenario, contenders->odds[pool_kind]);
    }
    return contenders->odds[pool_kind];
}

Contenders contenders_of(const Scenario *scenario, const CookieGoal *goal, BitSet parts) {
    SetUpChoices choices;
    set_up_choices(scenario, parts, &choices);
    const CookieSetUp now = set_up_now(scenario);
    Contenders contenders = {.considered = set_up_count(&choices)};
    contenders.all = allocate((size_t)contenders.considered, sizeof(Contender));
    for (int index = 0; index < contenders.considered; index++) {
        const CookieSetUp set_up = set_up_at(&choices, index);
        const Scenario changed = set_up_applied(scenario, &set_up);
        const BitSet changes = set_up_changes(&now, &set_up);
        Contender one = {{set_up, .changes = changes},
                         heat_of(changes),
                         set_up_distance(&now, &set_up),
                         pool_kind_of(&changed),
                         .wrath_chance = cookie_wrath_chance(&changed),
                         .index = index};
        const EffectOdds *odds = odds_for(&contenders, &changed, one.pool_kind);
        if (!changes || goal->kind == COOKIE_GOAL_INCOME ||
            wanted_missing(goal->wanted, &changed, odds) == EFFECT_COUNT) {
            fill_merits(&changed, goal, one.merits);
            enter(&contenders, &one);
        }
    }
    return contenders;
}

void contenders_free(Contenders *contenders) {
    free(contenders->all);
    for (int kind = 0; kind < POOL_KINDS; kind++) {
        free(contenders->odds[kind]);
    }
}
