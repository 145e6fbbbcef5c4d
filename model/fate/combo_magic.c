// A spell's price follows the maximum, so selling towers lets the magic that is left pay for more.
#include "model/fate/combo.h"

typedef struct {
    const Scenario *scenario;
    const ComboCast *casts;
    int count;
    int fewest_towers;
} Bill;

// Negative if it cannot be paid.
static int left_after(const Bill *bill, int index, int magic, int towers) {
    const int maximum = magic_maximum(bill->scenario, towers);
    return min_int(magic, maximum) - spell_cost(bill->scenario, bill->casts[index].spell, maximum);
}

static int most_towers_within(const Bill *bill, int maximum) {
    int low = bill->fewest_towers;
    for (int high = bill->scenario->towers; low < high;) {
        const int middle = low + (high - low + 1) / 2;
        if (magic_maximum(bill->scenario, middle) <= maximum) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}

// A maximum below the magic throws some away and one above it raises the price, so the best lies
// on one side of it or the other.
static int thriftiest_towers(const Bill *bill, int index, int magic) {
    const int below = most_towers_within(bill, magic);
    const int above = most_towers_within(
        bill, magic_maximum(bill->scenario, min_int(below + 1, bill->scenario->towers)));
    return left_after(bill, index, magic, above) >= left_after(bill, index, magic, below) ? above
                                                                                          : below;
}

static int refilled(const Bill *bill, int magic) {
    return min_int(magic + REFILL_MAGIC, magic_maximum(bill->scenario, bill->scenario->towers));
}

// More magic never hurts, so the thriftiest cast at each step decides it.
static bool can_finish(const Bill *bill, int index, int magic, bool may_refill) {
    for (; index < bill->count && magic >= 0; index++) {
        if (may_refill && can_finish(bill, index, refilled(bill, magic), false)) {
            return true;
        }
        magic = left_after(bill, index, magic, thriftiest_towers(bill, index, magic));
    }
    return magic >= 0;
}

static bool try_cast(const Bill *bill, int index, int magic, int towers, bool may_refill,
                     ComboCast *cast) {
    cast->towers = towers;
    cast->magic_left = left_after(bill, index, magic, towers);
    if (!can_finish(bill, index + 1, cast->magic_left, may_refill)) {
        cast->towers = thriftiest_towers(bill, index, magic);
        cast->magic_left = left_after(bill, index, magic, cast->towers);
    }
    return can_finish(bill, index + 1, cast->magic_left, may_refill);
}

Payment combo_pay(const Scenario *scenario, ComboCast casts[], int count) {
    // Under 10 buildings the draws change, so selling stops short of that.
    const int spare = scenario->buildings >= 10 ? scenario->buildings - 10 : scenario->towers;
    const Bill bill = {scenario, casts, count,
                       min_int(scenario->towers, max_int(1, scenario->towers - spare))};
    int magic = magic_maximum(scenario, scenario->towers);
    const bool needs_refill = !can_finish(&bill, 0, magic, false);
    if (needs_refill && !can_finish(&bill, 0, magic, true)) {
        return PAY_TOO_LITTLE_MAGIC;
    }
    bool may_refill = needs_refill;
    for (int i = 0, towers = scenario->towers; i < count; i++) {
        casts[i].refills = !try_cast(&bill, i, magic, towers, may_refill, &casts[i]);
        if (casts[i].refills) {
            may_refill = false;
            try_cast(&bill, i, refilled(&bill, magic), scenario->towers, false, &casts[i]);
        }
        towers = casts[i].towers;
        magic = casts[i].magic_left;
    }
    return !needs_refill                                 ? PAY_MAGIC
           : scenario->lumps && scenario->lumps_held > 0 ? PAY_WITH_REFILL
                                                         : PAY_NO_LUMP;
}
