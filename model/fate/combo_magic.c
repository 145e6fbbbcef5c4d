// Where a combo sells towers and refills, by the router's table of levels.
#include "model/fate/combo.h"

typedef struct {
    const MagicLevels *levels;
    const ComboCast *casts;
    int count;
} CastsToPay;

static int refilled(const MagicLevels *levels, int halves) {
    return min_int(halves + 2 * REFILL_MAGIC, 2 * levels->most);
}

// More magic never hurts, so the cheapest level for each cast decides it.
static bool can_pay_from(const CastsToPay *bill, int index, int halves, bool may_refill) {
    for (; index < bill->count && halves >= 0; index++) {
        if (may_refill && can_pay_from(bill, index, refilled(bill->levels, halves), false)) {
            return true;
        }
        const Spell spell = bill->casts[index].spell;
        halves = halves_after_cast(bill->levels, cheapest_level(bill->levels, halves, spell),
                                   halves, spell);
    }
    return halves >= 0;
}

// Casts at this level, if the rest can then still be paid for.
static bool try_level(const CastsToPay *bill, int index, int halves, int level, bool may_refill,
                      ComboCast *cast) {
    const int left = halves_after_cast(bill->levels, level, halves, cast->spell);
    cast->level = level;
    cast->towers = bill->levels->all[level].towers;
    cast->magic_left = left / 2;
    return can_pay_from(bill, index + 1, left, may_refill);
}

// Without a sale if that will do.
static bool try_cast(const CastsToPay *bill, int index, int halves, int level, bool may_refill,
                     ComboCast *cast) {
    if (try_level(bill, index, halves, level, may_refill, cast)) {
        return true;
    }
    const int cheapest = cheapest_level(bill->levels, halves, cast->spell);
    return try_level(bill, index, halves, cheapest, may_refill, cast);
}

Payment combo_pay(const BurstRules *rules, ComboCast casts[], int count) {
    const MagicLevels *levels = &rules->levels;
    const CastsToPay bill = {levels, casts, count};
    int level = levels->most;
    int halves = 2 * level;
    const bool needs_refill = !can_pay_from(&bill, 0, halves, false);
    if (needs_refill && !can_pay_from(&bill, 0, halves, true)) {
        return PAY_TOO_LITTLE_MAGIC;
    }
    bool may_refill = needs_refill;
    for (int i = 0; i < count; i++) {
        casts[i].refills = !try_cast(&bill, i, halves, level, may_refill, &casts[i]);
        if (casts[i].refills) {
            may_refill = false;
            try_cast(&bill, i, refilled(levels, halves), levels->most, false, &casts[i]);
        }
        level = casts[i].level;
        halves = 2 * casts[i].magic_left;
    }
    if (!needs_refill) {
        return PAY_MAGIC;
    }
    const Scenario *scenario = &rules->grimoire->settled;
    return scenario->lumps && scenario->lumps_held > 0 ? PAY_WITH_REFILL : PAY_NO_LUMP;
}
