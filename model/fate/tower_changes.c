#include "model/fate/tower_changes.h"

#include <stdlib.h>

enum { CAUTION_HALVES = 3, POOL_MAX = SPELL_COUNT - 1 };

static void note_least_for_fate(const TowerChanges *changes, BestChanges ways[]) {
    int least = NO_WAY;
    for (int halves = 2 * changes->levels->most; halves >= 0; halves--) {
        const TowerChange way = ways[halves].to[SPELL_HAND_OF_FATE];
        if (way.level) {
            least = min_int(least, halves - way.left);
        }
        ways[halves].least_for_fate = (int16_t)least;
    }
}

static void offer(TowerChange *best, TowerChange way, bool wins_ties) {
    if (way.left >= 0 && (!best->level || way.left + wins_ties > best->left)) {
        *best = way;
    }
}

static void find_direct_ways(TowerChanges *changes) {
    for (int halves = 0; halves <= 2 * changes->levels->most; halves++) {
        for (Spell spell = 0; spell < SPELL_COUNT; spell++) {
            const int level = cheapest_level(changes->levels, halves, spell);
            const int left = halves_after_cast(changes->levels, level, halves, spell);
            offer(&changes->direct[halves].to[spell],
                  (TowerChange){.level = (int16_t)level, .left = (int16_t)left}, true);
        }
    }
    note_least_for_fate(changes, changes->direct);
}

void tower_changes_start(TowerChanges *changes, const MagicLevels *levels, bool lands_at_once) {
    changes->levels = levels;
    changes->lands_at_once = lands_at_once;
    changes->least_fee = levels->all[levels->least].costs.of[SPELL_GAMBLERS_FEVER_DREAM];
    const int most_fee = levels->all[levels->most].costs.of[SPELL_GAMBLERS_FEVER_DREAM];
    changes->fee_count = most_fee - changes->least_fee + 1;
    find_direct_ways(changes);
}

// SPELL_NONE also at a level that no count of towers gives.
static Spell level_gamble_pick(const MagicLevel *level, int halves, double draw) {
    return level->towers ? gamble_pick(&level->costs, halves / 2.0, draw) : SPELL_NONE;
}

void tower_changes_free(TowerChanges *changes) {
    for (int i = 0; i < DRAW_CLASSES; i++) {
        free(changes->ranges[i]);
        for (int kind = 0; kind < GAMBLE_KINDS; kind++) {
            free(changes->gambles[i][kind]);
        }
    }
}

static void offer_gamble(const TowerChanges *changes, int level, int halves, double draw,
                         unsigned kind, BestChanges *ways) {
    const MagicLevel *at = &changes->levels->all[level];
    const int held = min_int(halves, 2 * level);
    const Spell spell = level_gamble_pick(at, held, draw);
    if (spell == SPELL_NONE ||
        (spell == SPELL_SPONTANEOUS_EDIFICE && changes->lands_at_once && !at->idles_edifice) ||
        (kind & GAMBLE_CAUTIOUS &&
         spell != level_gamble_pick(at, min_int(held + CAUTION_HALVES, 2 * level), draw))) {
        return;
    }
    const bool is_free = spell == SPELL_SPONTANEOUS_EDIFICE ||
                         (spell == SPELL_RESURRECT_ABOMINATION && kind & GAMBLE_FREE_RESURRECT) ||
                         (spell == SPELL_STRETCH_TIME && kind & GAMBLE_FREE_STRETCH);
    const int paid =
        is_free ? 0 : 2 * at->costs.of[SPELL_GAMBLERS_FEVER_DREAM] + at->costs.of[spell];
    offer(&ways->to[spell], (TowerChange){0, (int16_t)level, (int16_t)(held - paid)}, !is_free);
}

// A smaller pool picks another spell. It takes little magic against the maximum, which is had by
// selling towers and buying them back.
static BestChanges *find_gambles(const TowerChanges *changes, double draw, unsigned kind) {
    BestChanges *ways = allocate(2 * (size_t)changes->levels->most + 1, sizeof *ways);
    BestChanges after_cut = {0};
    for (int halves = 0; halves <= 2 * changes->levels->most; halves++) {
        for (int level = changes->levels->least; level <= changes->levels->most; level++) {
            offer_gamble(changes, level, halves, draw, kind, &ways[halves]);
        }
        const bool can_cut_here =
            kind & GAMBLE_ANY_CUT || (halves % 2 == 0 && changes->levels->all[halves / 2].towers);
        for (Spell spell = 0; spell < SPELL_COUNT; spell++) {
            const TowerChange way = ways[halves].to[spell];
            if (after_cut.to[spell].level) {
                offer(&ways[halves].to[spell], after_cut.to[spell], false);
            }
            if (can_cut_here && way.level) {
                offer(&after_cut.to[spell], (TowerChange){(int16_t)halves, way.level, way.left},
                      false);
            }
        }
    }
    note_least_for_fate(changes, ways);
    return ways;
}

// Every pick grows with the draw, so their sum tells them all.
static int class_of(double draw) {
    int sum = 0;
    for (int count = 2; count <= POOL_MAX; count++) {
        sum += (int)(draw * count);
    }
    return sum;
}

const BestChanges *changes_for_gambles(TowerChanges *changes, double draw, unsigned kind) {
    BestChanges **ways = &changes->gambles[class_of(draw)][kind];
    if (!*ways) {
        *ways = find_gambles(changes, draw, kind);
    }
    return *ways;
}

static ThrowRange *find_throw_ranges(const TowerChanges *changes, double draw) {
    const int each = SPELL_COUNT * changes->fee_count;
    ThrowRange *all = allocate((2 * (size_t)changes->levels->most + 1) * (size_t)each, sizeof *all);
    for (int halves = 1; halves <= 2 * changes->levels->most; halves++) {
        ThrowRange *ranges = &all[halves * each];
        for (int i = 0; i < each; i++) {
            ranges[i] = ranges[i - each];
            ranges[i].level = 0;
        }
        for (int level = level_that_holds(changes->levels, halves); level <= changes->levels->most;
             level++) {
            const MagicLevel *at = &changes->levels->all[level];
            const Spell spell = level_gamble_pick(at, halves, draw);
            if (spell != SPELL_NONE) {
                const int fee = at->costs.of[SPELL_GAMBLERS_FEVER_DREAM];
                const int cost = at->costs.of[spell];
                ThrowRange *range = &ranges[spell * changes->fee_count + fee - changes->least_fee];
                *range =
                    (ThrowRange){(int16_t)level, (int16_t)halves,
                                 (int16_t)(range->magic ? min_int(range->cheapest, cost) : cost),
                                 (int16_t)max_int(range->dearest, cost)};
            }
        }
    }
    return all;
}

const ThrowRange *throw_ranges(TowerChanges *changes, double draw, int halves) {
    ThrowRange **ranges = &changes->ranges[class_of(draw)];
    if (!*ranges) {
        *ranges = find_throw_ranges(changes, draw);
    }
    return *ranges + halves * SPELL_COUNT * changes->fee_count;
}
