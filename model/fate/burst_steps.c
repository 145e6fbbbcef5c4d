#include "model/fate/burst_steps.h"

#include <assert.h>

typedef struct {
    const BurstRules *rules;
    TowerChanges *changes;
    const Burst *burst;
    StepChoice choice;
    BurstSteps *steps;
} Lister;

static void add(const Lister *lister, BurstStep step) {
    assert(lister->steps->count < BURST_STEPS_MAX);
    lister->steps->all[lister->steps->count] = step;
    lister->steps->count++;
}

static BurstStep step_of(BurstStepKind kind, Spell spell, int cut, int level) {
    return (BurstStep){.kind = (uint8_t)kind,
                       .spell = (int8_t)spell,
                       .cut = (int16_t)cut,
                       .level = (int16_t)level};
}

static int row_of(const Burst *burst, BurstStep step) {
    return burst->row + (step.kind == BURST_GAMBLE);
}

// With or without a change of season, and with or without clearing the screen.
static void add_fates(const Lister *lister, BurstStep step) {
    const BurstRules *rules = lister->rules;
    const Burst *burst = lister->burst;
    const int row = row_of(burst, step);
    const bool by_gamble = step.kind != BURST_CAST;
    const bool takes_any = by_gamble || lister->choice.wants_cookies || burst->is_quiet;
    const FateSide as_is = burst_side(rules, burst, row, by_gamble, burst->cookie_count);
    for (FateSide side = burst_side(rules, burst, row, by_gamble, 0); side <= as_is; side++) {
        const Effect here = (Effect)rules->casts[row].effect[side][burst->is_shifted];
        const Effect there = (Effect)rules->casts[row].effect[side][!burst->is_shifted];
        step.clears = side != as_is;
        step.switches = false;
        if (takes_any || is_gain(&rules->worth, burst->gains, here)) {
            add(lister, step);
        }
        step.switches = true;
        if (rules->can_switch && there != here &&
            (is_gain(&rules->worth, burst->gains, there) ||
             (takes_any && effect_is_harmless(there) && !effect_is_harmless(here)))) {
            add(lister, step);
        }
    }
}

static void add_spell(const Lister *lister, BurstStepKind kind, Spell spell, int cut, int level) {
    const BurstStep step = step_of(kind, spell, cut, level);
    if (spell == SPELL_HAND_OF_FATE && kind != BURST_THROW) {
        add_fates(lister, step);
    } else {
        add(lister, step);
    }
}

// The other spells cost more than one of these and do no more for a burst. Conjure and Fate
// leave no buff for Stretch Time to act on.
static void add_casts(const Lister *lister) {
    static const Spell spells[] = {SPELL_HAND_OF_FATE, SPELL_HAGGLERS_CHARM,
                                   SPELL_DIMINISH_INEPTITUDE, SPELL_CONJURE_BAKED_GOODS};
    const Burst *burst = lister->burst;
    const BestChanges *ways = &lister->changes->direct[burst->magic];
    const TowerChange haggler = ways->to[SPELL_HAGGLERS_CHARM];
    for (int i = 0; i < COUNT_OF(spells); i++) {
        const Spell spell = spells[i];
        const TowerChange way = ways->to[spell];
        const int left = burst->magic - 2 * lister->rules->levels.all[burst->level].costs.of[spell];
        if (!way.level || (spell == SPELL_CONJURE_BAKED_GOODS && !burst->is_quiet &&
                           haggler.level && haggler.left >= way.left)) {
            continue;
        }
        if (left == way.left || (left >= 0 && lister->choice.saves_moves)) {
            add_spell(lister, BURST_CAST, spell, 0, burst->level);
        }
        if (left != way.left) {
            add_spell(lister, BURST_CAST, spell, 0, way.level);
        }
    }
}

static void add_gamble(const Lister *lister, Spell spell, int cut, int level) {
    const BurstRules *rules = lister->rules;
    const bool is_first = lister->burst->gamble_count == 0;
    if (is_first && (!rules->is_expert || lister->choice.saves_moves)) {
        add_spell(lister, BURST_GAMBLE, spell, cut, level);
    }
    if (rules->is_expert) {
        add_spell(lister, BURST_THROW, spell, cut, level);
    }
    // A switch that is made beforehand is one action fewer in the gamble's second.
    if (rules->is_expert && is_first && rules->can_switch && lister->choice.saves_moves) {
        BurstStep step = step_of(BURST_THROW, spell, cut, level);
        step.switches = true;
        add(lister, step);
    }
}

// Throws for an expert, at each fee. A real one of these is of use only for its refund.
static void add_throw_ranges(const Lister *lister) {
    TowerChanges *changes = lister->changes;
    const Burst *burst = lister->burst;
    const ThrowRange *ranges =
        throw_ranges(changes, lister->rules->casts[burst->row].first_draw, burst->magic);
    for (int i = 0; i < SPELL_COUNT * changes->fee_count; i++) {
        const Spell spell = (Spell)(i / changes->fee_count);
        if (lister->rules->is_ideal && ranges[i].magic) {
            BurstStep step = step_of(BURST_IDEAL_THROW, spell, 0, burst->level);
            step.fee = (int16_t)(2 * (changes->least_fee + i % changes->fee_count));
            step.range = ranges[i];
            add(lister, step);
        } else if (ranges[i].level) {
            add(lister, step_of(BURST_THROW, spell, 0, ranges[i].level));
        }
    }
}

static void add_gambles(const Lister *lister) {
    const BurstRules *rules = lister->rules;
    const Burst *burst = lister->burst;
    const double draw = rules->casts[burst->row].first_draw;
    const unsigned kind = (burst->is_calm ? GAMBLE_FREE_RESURRECT : 0U) |
                          (burst->is_quiet ? GAMBLE_FREE_STRETCH : 0U) |
                          (rules->is_ideal ? GAMBLE_ANY_CUT : 0U);
    const BestChanges *best = &changes_for_gambles(lister->changes, draw, kind)[burst->magic];
    const BestChanges *cautious =
        rules->is_ideal
            ? best
            : &changes_for_gambles(lister->changes, draw, kind | GAMBLE_CAUTIOUS)[burst->magic];
    const Spell as_is =
        gamble_pick(&rules->levels.all[burst->level].costs, burst->magic / 2.0, draw);
    for (Spell spell = 0; spell < SPELL_COUNT; spell++) {
        const TowerChange way = best->to[spell];
        const TowerChange safer = cautious->to[spell];
        if (spell == as_is && lister->choice.saves_moves &&
            (way.cut || way.level != burst->level)) {
            add_gamble(lister, spell, 0, burst->level);
        }
        if (way.level) {
            add_gamble(lister, spell, way.cut, way.level);
        }
        if (safer.level && (safer.level != way.level || safer.cut != way.cut) &&
            (!rules->is_expert || burst->spare >= 1)) {
            add_gamble(lister, spell, safer.cut, safer.level);
        }
    }
}

// A refund needs room under the maximum.
static void add_refund(const Lister *lister, int cut, int level) {
    const Burst *burst = lister->burst;
    const BurstGamble gamble = burst->gambles[0];
    const int magic = cut ? cut : burst->magic;
    const int roomy = max_int(level, level_that_holds(&lister->rules->levels, magic + gamble.fee));
    BurstStep step = step_of(BURST_REFUND, (Spell)gamble.spell, cut, roomy);
    add(lister, step);
    if (roomy != level && lister->choice.saves_moves) {
        step.level = (int16_t)level;
        add(lister, step);
    }
}

static void add_landings(const Lister *lister) {
    const MagicLevels *levels = &lister->rules->levels;
    const Burst *burst = lister->burst;
    const BurstGamble gamble = burst->gambles[0];
    const Spell spell = (Spell)gamble.spell;
    if (burst->magic < gamble.cost || (spell == SPELL_RESURRECT_ABOMINATION && burst->is_calm) ||
        (spell == SPELL_STRETCH_TIME && burst->is_quiet)) {
        add_refund(lister, 0, burst->level);
        return;
    }
    if (spell != SPELL_SPONTANEOUS_EDIFICE) {
        add_spell(lister, BURST_LAND, spell, 0, burst->level);
    } else if (levels->all[levels->most].idles_edifice) {
        add_refund(lister, 0,
                   levels->all[burst->level].idles_edifice ? burst->level : levels->most);
    }
    // Selling until the spell cannot be paid for brings the fee back instead.
    if (lister->rules->is_ideal) {
        add_refund(lister, min_int(burst->magic, gamble.refused_below - 1), burst->level);
        return;
    }
    int level = (gamble.cost - 1) / 2;
    while (level >= levels->least && !levels->all[level].towers) {
        level--;
    }
    if (level >= levels->least) {
        add_refund(lister, 2 * level, level);
    }
}

static void add_refills(const Lister *lister) {
    const MagicLevels *levels = &lister->rules->levels;
    const Burst *burst = lister->burst;
    const int roomy =
        max_int(burst->level, level_that_holds(levels, burst->magic + 2 * REFILL_MAGIC));
    int level = roomy;
    while (level > burst->level && !lister->rules->is_ideal &&
           (!levels->all[level].towers ||
            levels->all[level].price - levels->all[burst->level].price > 0.9 * burst->bank)) {
        level--;
    }
    add_spell(lister, BURST_REFILL, SPELL_NONE, 0, level);
    if (level != burst->level && lister->choice.saves_moves) {
        add_spell(lister, BURST_REFILL, SPELL_NONE, 0, burst->level);
    }
}

void burst_list_steps(const BurstRules *rules, TowerChanges *changes, const Burst *burst,
                      StepChoice choice, BurstSteps *steps) {
    const Lister lister = {
        .rules = rules, .changes = changes, .burst = burst, .choice = choice, .steps = steps};
    steps->count = 0;
    if (burst->gamble_count > 0) {
        add_landings(&lister);
    }
    if (burst->can_refill) {
        add_refills(&lister);
    }
    if (burst->row < rules->rows) {
        add_casts(&lister);
        if (!rules->is_expert || !rules->is_ideal) {
            add_gambles(&lister);
        }
        if (rules->is_expert && choice.tries_refunds) {
            add_throw_ranges(&lister);
        }
    }
}

// The towers come last, so that little magic can come back between them and the spell.
static bool prepare(BurstRules *rules, Burst *burst, BurstStep step) {
    return (!step.switches || burst_switch_season(rules, burst)) &&
           (!step.clears ||
            burst_clear_for_win(rules, burst, row_of(burst, step), step.kind != BURST_CAST)) &&
           (!step.cut || burst_cut_magic(rules, burst, step.cut)) &&
           burst_go_to(rules, burst, step.level);
}

// The best of all the throws in a range. It has no moves, since no player could make it.
static bool throw_ideally(Burst *burst, BurstStep step) {
    if (burst->gamble_count == GAMBLES_MAX) {
        return false;
    }
    burst->gambles[burst->gamble_count] = (BurstGamble){.spell = step.spell,
                                                        .cost = step.range.cheapest,
                                                        .fee = step.fee,
                                                        .refused_below = step.range.dearest};
    burst->gamble_count++;
    burst->magic = (int16_t)(step.range.magic - step.fee);
    burst->row++;
    return true;
}

bool burst_take_step(BurstRules *rules, Burst *burst, BurstStep step) {
    if (!prepare(rules, burst, step)) {
        return false;
    }
    switch (step.kind) {
    case BURST_CAST:
        return burst_cast(rules, burst, step.spell);
    case BURST_GAMBLE:
        return burst_throw(rules, burst, step.spell) && burst_land(rules, burst, false);
    case BURST_THROW:
        return burst_throw(rules, burst, step.spell);
    case BURST_IDEAL_THROW:
        return throw_ideally(burst, step);
    case BURST_LAND:
    case BURST_REFUND:
        return burst_land(rules, burst, step.kind == BURST_REFUND);
    default:
        return burst_refill(rules, burst);
    }
}
