// For an overlap, every combination of choices is considered, and those that are outdone are
// dropped.
#include <stdlib.h>

#include "model/cookies/contenders.h"

static void fill_merits(const Scenario *scenario, double *merit) {
    for (CookieColour colour = 0; colour < COOKIE_COLOURS; colour++) {
        if (cookie_colour_chance(scenario, colour) > 0) {
            const CookieFactors time = cookie_time_factors(scenario, colour);
            *merit = -spawn_window_after(scenario, colour).max_frames;
            merit++;
            *merit = factors_apply(&time, 1);
            merit++;
        }
    }
}

static bool is_no_worse(const Contender *a, const Contender *b) {
    bool holds = a->pool_kind == b->pool_kind && a->wrath_chance == b->wrath_chance &&
                 a->ranked.set_up.golden_switch == b->ranked.set_up.golden_switch;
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
            contenders->all[kept] = contenders->all[i];
            kept++;
        }
    }
    contenders->all[kept] = *newcomer;
    contenders->count = kept + 1;
}

// Combination 0 is the present set-up.
static CookieSetUp combination_at(const SetUpChoices choices[SET_UP_PARTS], int index) {
    CookieSetUp set_up = choices[0].all[0];
    for (int part = 0; part < SET_UP_PARTS; part++) {
        set_up =
            set_up_merged(set_up, &choices[part].all[index % choices[part].count], bit_of(part));
        index /= choices[part].count;
    }
    return set_up;
}

Contenders overlap_contenders(const Scenario *scenario, const RankingQuery *query) {
    SetUpChoices choices[SET_UP_PARTS];
    int combinations = 1;
    for (SetUpPart part = 0; part < SET_UP_PARTS; part++) {
        set_up_choices(scenario, COOKIE_GOAL_OVERLAP, set_up_now(scenario), part, &choices[part]);
        if (!has_bit(query->parts, (int)part)) {
            choices[part].count = 1;
        }
        combinations *= choices[part].count;
    }
    Contenders contenders = {.all = allocate((size_t)combinations, sizeof(Contender))};
    for (int index = 0; index < combinations && (index == 0 || progress_report(query->progress, 0));
         index++) {
        const CookieSetUp set_up = combination_at(choices, index);
        if (index > 0 && set_up.golden_switch) {
            continue;
        }
        const Scenario changed = set_up_applied(scenario, &set_up);
        Contender one = contender_of(&contenders, scenario, &set_up, &changed);
        const Effect missing =
            wanted_missing(query->goal.wanted, &changed, contenders.odds[one.pool_kind]);
        if (index == 0 || missing == EFFECT_COUNT) {
            fill_merits(&changed, one.merits);
            enter(&contenders, &one);
        }
    }
    return contenders;
}
