#include "model/fate/burst_bound.h"

#include <math.h>
#include <stdlib.h>

// A state of the easier game.
typedef struct {
    int row;
    int magic; // in halves: with the fees that may come back, less what the Fates in the air cost
    int fates; // gambles in the air that have picked Fate
    int fees;  // the other gambles in the air, as far as the allowance counts them
    bool can_refill;
} EasyState;

static int dearest_fee(const BurstRules *rules) {
    return 2 * rules->levels.all[rules->levels.most].costs.of[SPELL_GAMBLERS_FEVER_DREAM];
}

static int rows_that_can_pick_fate(const BurstRules *rules, TowerChanges *changes) {
    int count = 0;
    for (int row = 0; row < rules->rows; row++) {
        const BestChanges *by_magic = changes_for_gambles(changes, rules->casts[row].first_draw, 0);
        count += by_magic[0].least_for_fate != NO_WAY;
    }
    return count;
}

// The table has a line for each count of fees and of Fates, the refill and the row. The quick
// bound, which counts no fees, has a layer of its own before the others, so that both stay in the
// table.
static size_t line_of(const GainBound *bound, int layer, EasyState state) {
    int line = layer;
    line = line * (bound->most_fates + 1) + state.fates;
    line = line * 2 + state.can_refill;
    line = line * (bound->rules->rows + 1) + state.row;
    return (size_t)line;
}

// A line has each amount of magic. Few lines are ever reached, and all would take hundreds of MB.
static Reachable *kept_for(const GainBound *bound, EasyState state) {
    const int layer = bound->allowance > 0 ? 1 + state.fees : 0;
    Reachable **line = &bound->lines[line_of(bound, layer, state)];
    if (!*line) {
        const int magic_amounts = bound->most_magic - bound->least_magic + 1;
        *line = allocate((size_t)magic_amounts, sizeof(Reachable));
    }
    return &(*line)[state.magic - bound->least_magic];
}

GainBound bound_start(const BurstRules *rules, TowerChanges *changes) {
    GainBound bound = {.rules = rules, .changes = changes, .most_fates = 1};
    if (rules->is_expert) {
        bound.least_magic = -2 * REFILL_MAGIC;
        bound.most_fates = rows_that_can_pick_fate(rules, changes);
        bound.most_fees = min_int(rules->rows, GAMBLES_MAX);
    }
    bound.most_magic = 2 * rules->levels.most + bound.most_fees * dearest_fee(rules);
    const int layers = bound.most_fees + 2;
    bound.line_count = line_of(&bound, layers, (EasyState){.row = 0});
    bound.lines = allocate(bound.line_count, sizeof(Reachable *));
    return bound;
}

void bound_free(GainBound *bound) {
    for (size_t i = 0; i < bound->line_count; i++) {
        free(bound->lines[i]);
    }
    free(bound->lines);
}

// The season as it is, the one that follows it, or with the switcher any.
static bool season_can_be(const BurstRules *rules, bool shifted) {
    const Scenario *bakery = &rules->grimoire->bakery;
    const Season last = isfinite(rules->grimoire->season_ends) ? bakery->holiday : bakery->season;
    return rules->can_switch || fate_season_shifts(bakery->rules, bakery->season) == shifted ||
           fate_season_shifts(bakery->rules, last) == shifted;
}

static BitSet gains_on_side(const BurstRules *rules, const Cast *cast, FateSide side) {
    BitSet gains = 0;
    for (int shifted = 0; shifted < 2; shifted++) {
        const Effect effect = (Effect)cast->effect[side][shifted];
        if (isfinite(rules->buff_seconds[effect]) && season_can_be(rules, shifted)) {
            gains |= bit_of((int)effect);
        }
    }
    return gains;
}

// Enough cookies on screen make any cast backfire, but not every cast can be made to win.
static BitSet gains_of_cast(const BurstRules *rules, const Cast *cast, double least_backfire) {
    const BitSet by_backfire = gains_on_side(rules, cast, FATE_BACKFIRE);
    if (cast_side(cast, least_backfire) == FATE_BACKFIRE) {
        return by_backfire;
    }
    return by_backfire | gains_on_side(rules, cast, FATE_WIN);
}

void bound_reset(GainBound *bound, bool is_sure) {
    const BurstRules *rules = bound->rules;
    bound->allowance = is_sure && rules->is_expert ? dearest_fee(rules) : 0;
    if (bound->casts == rules->casts) {
        return;
    }
    bound->stamp++;
    bound->casts = rules->casts;
    bool is_elder_ahead = false;
    for (int row = rules->rows; row >= 0; row--) {
        const Cast *cast = &rules->casts[row];
        // Elder frenzy is the only gain that a backfire gives.
        if (gains_on_side(rules, cast, FATE_BACKFIRE)) {
            is_elder_ahead = true;
        }
        bound->rows[row] =
            (BoundRow){.by_cast = gains_of_cast(rules, cast, rules->backfire[LUCK_ADEPT]),
                       .by_gamble = gains_of_cast(rules, cast, GAMBLE_BACKFIRE),
                       .gambles = changes_for_gambles(bound->changes, cast->first_draw, 0),
                       .is_elder_ahead = is_elder_ahead};
    }
}

// Adds all that is reachable `after` a move, with what the move itself gains.
static void add_way(Reachable *reachable, const Reachable *after, Gains gained) {
    for (unsigned set = 0; set < GAIN_SETS; set++) {
        if (after->specials[set]) {
            uint8_t *best = &reachable->specials[set | gained.set];
            *best = (uint8_t)max_int(*best, after->specials[set] + gained.specials);
        }
    }
}

// The same for a move that gives any one of `effects`.
static void add_ways(Reachable *reachable, const Reachable *after, BitSet effects) {
    while (effects) {
        const Effect effect = (Effect)take_member(&effects);
        add_way(reachable, after, gains_with((Gains){0}, effect));
    }
}

static const Reachable *reachable_from(GainBound *bound, EasyState state);

static int one_fee_more(const GainBound *bound, int fees) {
    return bound->allowance > 0 ? min_int(fees + 1, bound->most_fees) : 0;
}

// A row is passed, cast, or thrown as a gamble that picks Fate.
static void add_next_row(GainBound *bound, EasyState state, Reachable *reachable) {
    const BoundRow *row = &bound->rows[state.row];
    const int priced_at =
        clamp_int(state.magic - state.fees * bound->allowance, 0, 2 * bound->rules->levels.most);
    state.row++;

    EasyState passed = state;
    passed.fees = one_fee_more(bound, state.fees);
    add_way(reachable, reachable_from(bound, passed), (Gains){0});
    if (row->by_cast) {
        EasyState cast = state;
        cast.magic -= bound->changes->direct[priced_at].least_for_fate;
        add_ways(reachable, reachable_from(bound, cast), row->by_cast);
    }
    if (state.fates < bound->most_fates) {
        EasyState thrown = state;
        thrown.fates++;
        thrown.magic -= row->gambles[priced_at].least_for_fate;
        add_way(reachable, reachable_from(bound, thrown), (Gains){0});
    }
}

static void add_landing(GainBound *bound, EasyState state, Reachable *reachable) {
    state.fates--;
    const Reachable *after = reachable_from(bound, state);
    add_way(reachable, after, (Gains){0});
    add_ways(reachable, after, bound->rows[state.row].by_gamble);
}

static void add_refill(GainBound *bound, EasyState state, Reachable *reachable) {
    const int full = 2 * bound->rules->levels.most + state.fees * bound->allowance;
    state.can_refill = false;
    state.magic = min_int(state.magic + 2 * REFILL_MAGIC, full);
    add_way(reachable, reachable_from(bound, state), (Gains){0});
}

static const Reachable *reachable_from(GainBound *bound, EasyState state) {
    static const Reachable nothing = {.specials = {0}};
    if (state.magic < (state.can_refill ? bound->least_magic : 0)) {
        return &nothing;
    }
    state.magic = min_int(state.magic, bound->most_magic);
    Reachable *kept = kept_for(bound, state);
    if (kept->stamp == bound->stamp) {
        return kept;
    }
    bound->worked++;
    // Stopping here reaches the empty set, with no specials.
    Reachable reachable = {.specials = {1}, .stamp = bound->stamp};
    if (state.fates > 0) {
        add_landing(bound, state, &reachable);
    }
    if (state.can_refill) {
        add_refill(bound, state, &reachable);
    }
    const bool may_cast = state.fates == 0 || bound->rules->is_expert;
    if (state.row < bound->rules->rows && may_cast) {
        add_next_row(bound, state, &reachable);
    }
    *kept = reachable;
    return kept;
}

static double best_multiplier(const GainBound *bound, Gains so_far, const Reachable *reachable) {
    double best = 0;
    for (unsigned set = 0; set < GAIN_SETS; set++) {
        if (!reachable->specials[set]) {
            continue;
        }
        const int more_specials = reachable->specials[set] - 1;
        const Gains gains = {.set = (uint8_t)(so_far.set | set),
                             .specials = (uint8_t)(so_far.specials + more_specials)};
        const double multiplier = gains_multiplier(&bound->rules->worth, gains);
        if (multiplier > best) {
            best = multiplier;
        }
    }
    return best;
}

static EasyState easy_state_of(const GainBound *bound, const Burst *burst) {
    EasyState state = {.row = burst->row, .magic = burst->magic, .can_refill = burst->can_refill};
    int fee_halves = 0;
    for (int i = 0; i < burst->gamble_count; i++) {
        const BurstGamble *gamble = &burst->gambles[i];
        if (gamble->spell == SPELL_HAND_OF_FATE) {
            state.magic -= gamble->cost;
            state.fates++;
        } else {
            state.magic += gamble->fee;
            fee_halves += gamble->fee;
        }
    }
    state.fates = min_int(state.fates, bound->most_fates);
    if (bound->allowance > 0) {
        state.fees = (fee_halves + bound->allowance - 1) / bound->allowance; // rounded up
    }
    return state;
}

// The most that comes back if one of the Fates in the air is refunded.
static int dearest_fate_in_the_air(const Burst *burst) {
    int dearest = 0;
    for (int i = 0; i < burst->gamble_count; i++) {
        const BurstGamble *gamble = &burst->gambles[i];
        if (gamble->spell == SPELL_HAND_OF_FATE) {
            dearest = max_int(dearest, gamble->cost + gamble->fee);
        }
    }
    return dearest;
}

double bound_of(GainBound *bound, const Burst *burst) {
    EasyState state = easy_state_of(bound, burst);
    double best = best_multiplier(bound, burst->gains, reachable_from(bound, state));
    // Any of the Fates in the air may yet be refunded.
    while (state.fates > 0) {
        state.fates--;
        state.magic += dearest_fate_in_the_air(burst);
        state.fees = one_fee_more(bound, state.fees);
        best = fmax(best, best_multiplier(bound, burst->gains, reachable_from(bound, state)));
    }
    return best;
}
