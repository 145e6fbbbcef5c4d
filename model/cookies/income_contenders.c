// For income there are millions of combinations, so they are searched by climbing: from several
// starts, change whichever part raises the estimate, until none does. The best that were seen on
// the way are kept, of every sort, so that the estimate's errors do not decide the winner.
#include <stdlib.h>

#include "model/cookies/contenders.h"
#include "model/cookies/income_estimate.h"
#include "model/production/production.h"

enum {
    KEPT_A_PART = 2 * RANKED_A_PART, // of those that change one part
    KEPT_A_SORT = 12,                // of the rest
    SORTS = PHASE_COUNT + 1,         // a share of wrath cookies, or no cookies at all
    KEPT_MAX = 1 + SET_UP_PARTS * KEPT_A_PART + SORTS * KEPT_A_SORT,
};

// A change must gain this share to be worth making, or idle gods would be shuffled for nothing.
#define COST_OF_A_CHANGE 0.002

typedef struct {
    const Scenario *scenario;
    Clicking clicking;
    const Progress *progress;
    double unit;
    Contenders kept;
} Search;

static bool are_rivals(const Contender *a, const Contender *b) {
    const bool switch_is_on = a->ranked.set_up.golden_switch;
    const bool are_one_sort = switch_is_on == b->ranked.set_up.golden_switch &&
                              (switch_is_on || a->wrath_chance == b->wrath_chance);
    return a->heat == b->heat && (a->heat != HEAT_MIXED || are_one_sort);
}

// Set-ups that differ only in their gods would fill the list with near copies of the leader.
static bool are_alike(const Contender *a, const Contender *b) {
    const BitSet differences = set_up_changes(&a->ranked.set_up, &b->ranked.set_up);
    return differences == 0 || (a->heat == HEAT_MIXED && differences == bit_of(PART_GODS));
}

// The newcomer takes the place of its like, or a free place, or that of its weakest rival.
static void keep_if_good(Contenders *kept, const Contender *newcomer) {
    Contender *weakest = NULL;
    int rivals = 0;
    for (Contender *one = kept->all; one < kept->all + kept->count; one++) {
        if (!are_rivals(one, newcomer)) {
            continue;
        }
        if (are_alike(one, newcomer)) {
            if (newcomer->estimate > one->estimate) {
                *one = *newcomer;
            }
            return;
        }
        if (!weakest || one->estimate < weakest->estimate) {
            weakest = one;
        }
        rivals++;
    }
    if (rivals < (newcomer->heat == HEAT_MIXED ? KEPT_A_SORT : KEPT_A_PART)) {
        kept->all[kept->count] = *newcomer;
        kept->count++;
    } else if (newcomer->estimate > weakest->estimate) {
        *weakest = *newcomer;
    }
}

static double consider(Search *search, const CookieSetUp *set_up) {
    const Scenario changed = set_up_applied(search->scenario, set_up);
    const Scenario played = scenario_in_play(&changed, search->clicking);
    const Earning earning = earning_of(&played, search->clicking, search->unit);
    Contender one = contender_of(&search->kept, search->scenario, set_up, &played);
    one.estimate = income_estimate(&played, search->kept.odds[one.pool_kind], &earning) *
                   (1 - COST_OF_A_CHANGE * one.distance);
    keep_if_good(&search->kept, &one);
    return one.estimate;
}

static void climb(Search *search, CookieSetUp best, BitSet parts) {
    double height = consider(search, &best);
    for (bool has_risen = true; has_risen && progress_report(search->progress, 0);) {
        has_risen = false;
        for (SetUpPart part = 0; part < SET_UP_PARTS; part++) {
            if (!has_bit(parts, (int)part)) {
                continue;
            }
            SetUpChoices choices;
            set_up_choices(search->scenario, COOKIE_GOAL_INCOME, best, part, &choices);
            for (int i = 1; i < choices.count; i++) {
                const double estimate = consider(search, &choices.all[i]);
                if (estimate > height) {
                    height = estimate;
                    best = choices.all[i];
                    has_risen = true;
                }
            }
        }
    }
}

static int choices_for(const Search *search, CookieSetUp from, SetUpPart part, BitSet parts,
                       SetUpChoices *choices) {
    set_up_choices(search->scenario, COOKIE_GOAL_INCOME, from, part, choices);
    return has_bit(parts, (int)part) ? choices->count : 1;
}

// The phase and the switch change what all else is worth, so each pair of them is a start.
static void climb_from_each_start(Search *search, BitSet parts) {
    const BitSet others = parts & ~(bit_of(PART_PHASE) | bit_of(PART_SWITCH));
    SetUpChoices phases;
    SetUpChoices switches;
    const int phase_count =
        choices_for(search, set_up_now(search->scenario), PART_PHASE, parts, &phases);
    for (int phase = 0; phase < phase_count; phase++) {
        const int count = choices_for(search, phases.all[phase], PART_SWITCH, parts, &switches);
        for (int i = 0; i < count; i++) {
            climb(search, switches.all[i], others);
        }
    }
}

Contenders income_contenders(const Scenario *scenario, const RankingQuery *query) {
    const BitSet parts = query->parts;
    Search search = {scenario, query->goal.clicking, query->progress, production_at_rest(scenario),
                     .kept = {.all = allocate(KEPT_MAX, sizeof(Contender))}};
    for (SetUpPart part = 0; part < SET_UP_PARTS; part++) {
        if (has_bit(parts, (int)part)) {
            climb(&search, set_up_now(scenario), bit_of((int)part));
        }
    }
    climb_from_each_start(&search, parts);
    return search.kept;
}
