#include "model/fate/burst_bound.h"

#include <math.h>

static int dearest_fee(const BurstRules *rules) {
    return 2 * rules->thrift.levels[rules->thrift.most].costs[SPELL_GAMBLERS_FEVER_DREAM];
}

static int most_fates_in_air(BurstRules *rules) {
    int count = 0;
    for (int row = 0; row < rules->rows; row++) {
        const Ways *ways = thrift_gambles(&rules->thrift, rules->casts[row].first_draw, 0);
        count += ways[0].least_for_fate != NO_WAY;
    }
    return count;
}

Bound bound_start(BurstRules *rules) {
    Bound bound = {.rules = rules, .most_pending = 1};
    if (rules->is_expert) {
        bound.lowest = -2 * REFILL_MAGIC;
        bound.most_pending = most_fates_in_air(rules);
        bound.most_stored = min_int(rules->rows, GAMBLES_MAX);
    }
    bound.span = 2 * rules->thrift.most + bound.most_stored * dearest_fee(rules) - bound.lowest + 1;
    const int planes = (rules->rows + 1) * (bound.most_pending + 1) * (bound.most_stored + 2) * 2;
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
    bound->allowance = is_sure && rules->is_expert ? dearest_fee(rules) : 0;
    if (bound->casts == rules->casts) {
        return;
    }
    bound->stamp++;
    bound->casts = rules->casts;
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

// `magic` counts the fees that may come back, less what the pending Fates will cost.
typedef struct {
    int row;
    int magic;
    int pending; // gambles in the air that have picked Fate
    int stored;  // and the others
    bool can_refill;
} Outlook;

static const Reach *reach_from(Bound *bound, Outlook it);

static void merge_casts(Bound *bound, Outlook it, Reach *reach) {
    const BurstRules *rules = bound->rules;
    const BoundRow *at = &bound->rows[it.row++];
    const int priced =
        clamp_int(it.magic - it.stored * bound->allowance, 0, 2 * rules->thrift.most);
    Outlook passed = it;
    passed.stored = min_int(it.stored + (bound->allowance > 0), bound->most_stored);
    merge(reach, reach_from(bound, passed), 0, 0);
    if (at->cast) {
        Outlook cast = it;
        cast.magic -= rules->thrift.direct[priced].least_for_fate;
        merge_gains(reach, reach_from(bound, cast), at->cast);
    }
    if (it.pending++ < bound->most_pending) {
        it.magic -= at->gambles[priced].least_for_fate;
        merge(reach, reach_from(bound, it), 0, 0);
    }
}

static const Reach *reach_from(Bound *bound, Outlook it) {
    static const Reach NOWHERE = {{0}, 0};
    const BurstRules *rules = bound->rules;
    if (it.magic < (it.can_refill ? bound->lowest : 0)) {
        return &NOWHERE;
    }
    it.magic = min_int(it.magic, bound->lowest + bound->span - 1);
    const int layer = bound->allowance ? it.stored + 1 : 0; // so that both bounds are kept
    const int kind = (layer * (bound->most_pending + 1) + it.pending) * 2 + it.can_refill;
    Reach *kept = &bound->reaches[(kind * (rules->rows + 1) + it.row) * bound->span + it.magic -
                                  bound->lowest];
    if (kept->stamp == bound->stamp) {
        return kept;
    }
    Reach reach = {{1}, bound->stamp};
    bound->worked++;
    if (it.pending > 0) {
        Outlook landed = it;
        landed.pending--;
        merge(&reach, reach_from(bound, landed), 0, 0);
        merge_gains(&reach, reach_from(bound, landed), bound->rows[it.row].landed);
    }
    if (it.can_refill) {
        Outlook refilled = it;
        refilled.can_refill = false;
        refilled.magic = min_int(it.magic + 2 * REFILL_MAGIC,
                                 2 * rules->thrift.most + it.stored * bound->allowance);
        merge(&reach, reach_from(bound, refilled), 0, 0);
    }
    if (it.row < rules->rows && (it.pending == 0 || rules->is_expert)) {
        merge_casts(bound, it, &reach);
    }
    *kept = reach;
    return kept;
}

static double best_within(const Bound *bound, Gains gained, const Reach *reach) {
    double best = 0;
    for (unsigned set = 0; set < GAIN_SETS; set++) {
        if (reach->specials[set]) {
            const Gains gains = {(uint8_t)(gained.set | set),
                                 (uint8_t)(gained.specials + reach->specials[set] - 1)};
            const double worth = worth_of(&bound->rules->worth, gains);
            best = worth > best ? worth : best;
        }
    }
    return best;
}

double bound_of(Bound *bound, const Burst *burst) {
    Outlook outlook = {.row = burst->row, .magic = burst->magic, .can_refill = burst->can_refill};
    int fees = 0;
    int dearest = 0;
    for (const BurstGamble *it = burst->gambles; it < burst->gambles + burst->gamble_count; it++) {
        const bool is_fate = it->spell == SPELL_HAND_OF_FATE;
        outlook.magic += is_fate ? -it->cost : it->fee;
        outlook.pending += is_fate;
        fees += is_fate ? 0 : it->fee;
        dearest = max_int(dearest, is_fate ? it->cost + it->fee : 0);
    }
    outlook.pending = min_int(outlook.pending, bound->most_pending);
    outlook.stored = bound->allowance ? (fees + bound->allowance - 1) / bound->allowance : 0;
    double best = 0;
    for (; outlook.pending >= 0; outlook.pending--) { // any of them may yet be refunded
        best = fmax(best, best_within(bound, burst->gains, reach_from(bound, outlook)));
        outlook.magic += dearest;
        outlook.stored = min_int(outlook.stored + (bound->allowance > 0), bound->most_stored);
    }
    return best;
}
