#include "model/fate/burst_search.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "model/fate/burst_steps.h"

enum { KEPT_STATES_MAX = 1 << 22, STEPS_A_CHECK = 4000, STEPS_A_STATE = 16 };
enum { EFFORT_OF_PEAK = 1 << 20, EFFORT_OF_LUMP = 1 << 28 };
#define CHEAP_SHARE 0.01 // of the bank

// A state is skipped if one like it was visited with no less merit. A newer one may displace it.
struct SeenState {
    uint64_t key;
    int64_t merit;
};

struct Choice {
    BurstStep step;
    double bound;
    int64_t priority; // among equal bounds
};

void burst_search_start(BurstSearch *search, int64_t steps) {
    size_t size = 1;
    while (size < KEPT_STATES_MAX && (int64_t)size < steps / STEPS_A_STATE) {
        size *= 2;
    }
    search->seen_mask = size - 1;
    search->seen = allocate(size, sizeof *search->seen);
    // Each row is cast and may land, and there is one refill.
    search->choices =
        allocate((2 * (size_t)search->rules.rows + 2) * BURST_STEPS_MAX, sizeof(Choice));
    tower_changes_start(&search->changes, &search->rules.levels, !search->rules.is_expert);
    search->bound = bound_start(&search->rules, &search->changes);
    search->best.multiplier = 1;
    search->ceiling = 1;
}

void burst_search_free(BurstSearch *search) {
    free(search->seen);
    free(search->choices);
    bound_free(&search->bound);
    tower_changes_free(&search->changes);
    burst_rules_free(&search->rules);
}

static int64_t effort_of(const BurstSearch *search, const Burst *burst) {
    return (int64_t)burst->has_refilled * EFFORT_OF_LUMP +
           (int64_t)max_int(burst->peak, 1) * EFFORT_OF_PEAK + search->start->moves_before +
           burst->move_count;
}

static bool is_wanted(const BurstSearch *search, double multiplier, const Burst *burst) {
    if (search->pass == PASS_IDEAL) {
        return multiplier > fmax(search->ceiling, search->best.multiplier);
    }
    if (multiplier != search->best.multiplier || search->pass < PASS_EASE) {
        return multiplier > search->best.multiplier;
    }
    const int64_t unit = search->pass == PASS_EASE ? EFFORT_OF_PEAK : 1;
    return effort_of(search, burst) / unit < search->best.effort / unit;
}

static uint64_t mixed(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 29;
}

static bool wants_cookies(const BurstSearch *search, const Burst *burst) {
    return search->bound.rows[burst->row].is_elder_ahead && !(burst->gains.set & GAIN_ELDER_FRENZY);
}

// Towers, season and clicks can be changed at will, so they matter only to the count of moves.
static uint64_t key_of(const BurstSearch *search, const Burst *burst) {
    const bool is_fine = search->pass == PASS_POLISH;
    const bool has_limit = search->rules.most_actions > 0 && !search->rules.is_ideal;
    int stuck = 0;
    for (int i = 0; i < burst->cookie_count; i++) {
        stuck += !effect_is_harmless((Effect)burst->cookies[i].effect);
    }
    const int facts[] = {burst->row,
                         burst->gains.specials,
                         burst->gains.set + GAIN_SETS * burst->luck,
                         burst->can_refill + 2 * burst->is_calm + 4 * burst->is_quiet,
                         is_fine || !search->rules.can_switch ? burst->is_shifted : 0,
                         stuck,
                         is_fine || wants_cookies(search, burst) ? burst->cookie_count : 0};
    uint64_t packed = 0;
    for (int i = 0; i < COUNT_OF(facts); i++) {
        packed = packed << 8 | (uint64_t)facts[i];
    }
    uint64_t key = mixed(search->salt, packed);
    if (is_fine) {
        key = mixed(key, (uint64_t)burst->magic << 16 | (uint64_t)burst->level);
    }
    for (const BurstGamble *it = burst->gambles; it < burst->gambles + burst->gamble_count; it++) {
        const int age = has_limit || is_fine ? burst->actions - it->actions_before : 0;
        key = mixed(key, (uint64_t)age << 56 | (uint64_t)it->spell << 48 |
                             (uint64_t)it->refused_below << 32 | (uint64_t)it->cost << 16 |
                             (uint64_t)it->fee);
    }
    return key;
}

// More magic seldom hurts, since selling towers throws it away, and in an ideal burst it never
// does.
static bool is_new(BurstSearch *search, const Burst *burst) {
    const uint64_t key = key_of(search, burst);
    const int64_t merit = search->pass == PASS_POLISH ? -effort_of(search, burst) : burst->magic;
    SeenState *visit = &search->seen[key >> 8 & search->seen_mask];
    if (visit->key == key && visit->merit >= merit) {
        return false;
    }
    *visit = (SeenState){key, merit};
    return true;
}

// A special of the towers is worth more with all of them back.
static bool finish_with_towers(BurstRules *rules, Burst *burst) {
    const MagicLevel *levels = rules->levels.all;
    bool has_special = false;
    for (int i = 0; i < burst->cookie_count; i++) {
        has_special = has_special || burst->cookies[i].effect == EFFECT_BUILDING_SPECIAL;
    }
    return has_special &&
           levels[rules->levels.most].price - levels[burst->level].price <
               CHEAP_SHARE * burst->bank &&
           burst_go_to(rules, burst, rules->levels.most) && burst_finish(rules, burst);
}

static void consider_ending(BurstSearch *search, const Burst *burst) {
    BurstRules *rules = &search->rules;
    const double multiplier = gains_multiplier(&rules->worth, burst->gains);
    if (burst->gamble_count > 0 || !is_wanted(search, multiplier, burst)) {
        return;
    }
    if (search->pass == PASS_IDEAL) {
        search->ceiling = multiplier;
        return;
    }
    Burst end = *burst;
    if (!finish_with_towers(rules, &end)) {
        end = *burst;
        if (!burst_finish(rules, &end)) {
            return;
        }
    }
    if (is_wanted(search, multiplier, &end)) {
        const bool is_higher = multiplier > search->best.multiplier;
        search->best = (BestBurst){.multiplier = multiplier,
                                   .effort = effort_of(search, &end),
                                   .start = *search->start,
                                   .end = end};
        memcpy(search->best.moves, rules->moves, end.move_count * sizeof(Move));
        search->is_cancelled |= is_higher && !search->check_in(search->context, true);
    }
}

// Polishing tries the least effort first; the other passes, a gain and then the most magic.
static int64_t priority_of(const BurstSearch *search, const Burst *from, const Burst *burst) {
    int64_t magic = burst->magic + (burst->can_refill ? 2 * REFILL_MAGIC : 0);
    for (const BurstGamble *it = burst->gambles; it < burst->gambles + burst->gamble_count; it++) {
        magic -= it->spell == SPELL_HAND_OF_FATE ? 0 : it->cost / 2;
    }
    const bool gains =
        burst->gains.set != from->gains.set || burst->gains.specials != from->gains.specials;
    magic += gains ? HALVES_MAX : 0;
    return search->pass == PASS_POLISH
               ? magic - effort_of(search, burst) / EFFORT_OF_PEAK * 4 * HALVES_MAX -
                     4 * burst->move_count
               : magic;
}

static int list_choices(BurstSearch *search, const Burst *burst, Choice choices[]) {
    const bool saves_moves =
        search->pass == PASS_POLISH || (search->rules.most_actions > 0 && !search->rules.is_ideal);
    BurstSteps steps;
    burst_list_steps(&search->rules, &search->changes, burst,
                     (StepChoice){wants_cookies(search, burst), saves_moves,
                                  search->pass != PASS_QUICK && search->pass != PASS_EASE},
                     &steps);
    int count = 0;
    search->tried += steps.count + 1 + search->bound.worked;
    search->bound.worked = 0;
    for (int i = 0; i < steps.count; i++) {
        Burst next = *burst;
        if (!burst_take_step(&search->rules, &next, steps.all[i])) {
            continue;
        }
        const double bound = bound_of(&search->bound, &next);
        if (!is_wanted(search, bound, &next)) {
            continue;
        }
        const Choice choice = {steps.all[i], bound, priority_of(search, burst, &next)};
        int at = count;
        count++;
        for (; at > 0 &&
               (choices[at - 1].bound < bound ||
                (choices[at - 1].bound == bound && choices[at - 1].priority < choice.priority));
             at--) {
            choices[at] = choices[at - 1];
        }
        choices[at] = choice;
    }
    return count;
}

static bool must_stop(const BurstSearch *search) {
    return search->is_cancelled || search->tried >= search->last_try;
}

static void visit(BurstSearch *search, const Burst *burst) {
    consider_ending(search, burst);
    if (!is_new(search, burst)) {
        return;
    }
    if (search->tried >= search->next_check) {
        search->next_check = search->tried + STEPS_A_CHECK;
        search->is_cancelled |= !search->check_in(search->context, false);
    }
    Choice *choices = search->choices + (size_t)search->depth * BURST_STEPS_MAX;
    search->depth++;
    const int count = list_choices(search, burst, choices);
    for (int i = 0; i < count && !must_stop(search); i++) {
        if (is_wanted(search, choices[i].bound, burst)) {
            Burst next = *burst;
            burst_take_step(&search->rules, &next, choices[i].step);
            visit(search, &next);
        }
    }
    search->depth--;
}

// A later start has more magic at every row that it reaches, so it spares the earlier ones work.
// An earlier one takes fewer moves, so polishing begins there.
bool burst_search_run(BurstSearch *search, SearchPass pass, int64_t steps) {
    search->pass = pass;
    search->rules.is_ideal = pass == PASS_IDEAL;
    search->last_try = search->tried + steps;
    search->salt = mixed(search->salt, UINT64_C(0x632BE59BD9B4E019));
    bound_reset(&search->bound, pass != PASS_QUICK && pass != PASS_EASE);
    for (int i = 0; i < search->start_count && !must_stop(search); i++) {
        search->start = &search->starts[pass == PASS_POLISH ? i : search->start_count - 1 - i];
        Burst burst = search->start->burst;
        if (search->rules.is_ideal) {
            burst.spare = 0;
        }
        if (is_wanted(search, bound_of(&search->bound, &burst), &burst)) {
            visit(search, &burst);
        }
    }
    return !must_stop(search);
}
