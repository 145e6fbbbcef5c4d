#include "model/fate/burst_bound.h"

#include <math.h>

static int dearest_fee(const BurstRules *rules) {
    return 2 * rules->thrift.levels[rules->thrift.most].costs[SPELL_GAMBLERS_FEVER_DREAM];
}

Bound bound_start(BurstRules *rules) {
    const int in_air = rules->is_expert ? min_int(rules->rows, GAMBLES_MAX) : 0;
    Bound bound = {.rules = rules,
                   .lowest = rules->is_expert ? -2 * REFILL_MAGIC : 0,
                   .most_pending = max_int(in_air, 1)};
    bound.span = 2 * rules->thrift.most + in_air * dearest_fee(rules) - bound.lowest + 1;
    const int planes = (rules->rows + 1) * (bound.most_pending + 1) * 2;
    bound.reaches = allocate((size_t)planes * (size_t)bound.span, sizeof(Reach));
    return bound;
}

static BitSet gains_on(const BurstRules *rules, const Cast *cast, FateSide side) {
    const Scenario *bakery = &rules->road->bakery;
    const Season last = isfinite(rules->road->season_ends) ? bakery->holiday : bakery->season;
    BitSet gains = 0;
    for (int shifted = 0; shifted < 2; shifted++) {
        const Effect effect = (Effect)cast->effect[side][shifted];
        if (isfinite(rules->buff_seconds[effect]) &&
            (rules->can_switch || fate_season_shifts(bakery->rules, bakery->season) == shifted ||
             fate_season_shifts(bakery->rules, last) == shifted)) {
            gains |= bit_of((int)effect);
        }
    }
    return gains;
}

void bound_reset(Bound *bound, bool is_sure) {
    BurstRules *rules = bound->rules;
    bound->stamp++;
    bound->allowance = is_sure && rules->is_expert ? dearest_fee(rules) : 0;
    bool is_elder_ahead = false;
    for (int row = rules->rows; row >= 0; row--) {
        const Cast *cast = &rules->casts[row];
        const BitSet won = gains_on(rules, cast, FATE_WIN);
        const BitSet backfired = gains_on(rules, cast, FATE_BACKFIRE);
        is_elder_ahead = is_elder_ahead || backfired;
        bound->rows[row] = (BoundRow){
            backfired | (cast_side(cast, rules->backfire[LUCK_ADEPT]) == FATE_WIN ? won : 0),
            backfired | (cast_side(cast, GAMBLE_BACKFIRE) == FATE_WIN ? won : 0),
            thrift_gambles(&rules->thrift, cast->first_draw, 0), is_elder_ahead};
    }
}

static void merge(Reach *reach, const Reach *other, unsigned gain, int specials) {
    for (unsigned set = 0; set < GAIN_SETS; set++) {
        if (other->specials[set]) {
            uint8_t *best = &reach->specials[set | gain];
            *best = (uint8_t)max_int(*best, other->specials[set] + specials);
        }
    }
}

static void merge_gains(Reach *reach, const Reach *after, BitSet gains) {
    static const Effect effects[] = {EFFECT_FRENZY, EFFECT_CLICK_FRENZY, EFFECT_ELDER_FRENZY,
                                     EFFECT_BUILDING_SPECIAL};
    for (int i = 0; i < COUNT_OF(effects); i++) {
        if (has_bit(gains, (int)effects[i])) {
            merge(reach, after, gain_of(effects[i]), effects[i] == EFFECT_BUILDING_SPECIAL);
        }
    }
}

// `pending` gambles in the air have picked Fate, and `magic` is what is left once they are paid.
static const Reach *reach_from(Bound *bound, int row, int magic, int pending, bool can_refill) {
    static const Reach NOWHERE = {{0}, 0};
    const BurstRules *rules = bound->rules;
    if (magic < (can_refill ? bound->lowest : 0)) {
        return &NOWHERE;
    }
    magic = min_int(magic, bound->lowest + bound->span - 1);
    const int plane = (pending * 2 + can_refill) * (rules->rows + 1) + row;
    Reach *kept = &bound->reaches[plane * bound->span + magic - bound->lowest];
    if (kept->stamp == bound->stamp) {
        return kept;
    }
    const BoundRow *at = &bound->rows[row];
    const int stored = bound->allowance * row;
    const int priced = clamp_int(magic - stored, 0, 2 * rules->thrift.most);
    Reach reach = {{1}, bound->stamp};
    if (pending > 0) {
        const Reach *after = reach_from(bound, row, magic, pending - 1, can_refill);
        merge(&reach, after, 0, 0);
        merge_gains(&reach, after, at->landed);
    }
    if (can_refill) {
        const int refilled = min_int(magic + 2 * REFILL_MAGIC, 2 * rules->thrift.most + stored);
        merge(&reach, reach_from(bound, row, refilled, pending, false), 0, 0);
    }
    if (row < rules->rows && (pending == 0 || rules->is_expert)) {
        const int cast = magic - rules->thrift.direct[priced].least_for_fate;
        const int thrown = magic - at->gambles[priced].least_for_fate;
        merge(&reach, reach_from(bound, row + 1, magic, pending, can_refill), 0, 0);
        if (at->cast) {
            merge_gains(&reach, reach_from(bound, row + 1, cast, pending, can_refill), at->cast);
        }
        if (pending < bound->most_pending) {
            merge(&reach, reach_from(bound, row + 1, thrown, pending + 1, can_refill), 0, 0);
        }
    }
    *kept = reach;
    return kept;
}

double bound_of(Bound *bound, const Burst *burst) {
    int magic = burst->magic;
    int pending = 0;
    int dearest = 0;
    for (const BurstGamble *it = burst->gambles; it < burst->gambles + burst->gamble_count; it++) {
        const bool is_fate = it->spell == SPELL_HAND_OF_FATE;
        magic += is_fate ? -it->cost : it->fee;
        pending += is_fate;
        dearest = max_int(dearest, is_fate ? it->cost + it->fee : 0);
    }
    double best = 0;
    for (; pending >= 0; pending--, magic += dearest) { // any of them may yet be refunded
        const Reach *reach = reach_from(bound, burst->row, magic, pending, burst->can_refill);
        for (unsigned set = 0; set < GAIN_SETS; set++) {
            if (reach->specials[set]) {
                const Gains gains = {(uint8_t)(burst->gains.set | set),
                                     (uint8_t)(burst->gains.specials + reach->specials[set] - 1)};
                const double worth = worth_of(&bound->rules->worth, gains);
                best = worth > best ? worth : best;
            }
        }
    }
    return best;
}
