#include "model/fate/thrift.h"

#include <stdlib.h>

#include "model/production/prices.h"
#include "model/spells/fate_rule.h"

enum { CAUTION_HALVES = 3, POOL_MAX = SPELL_COUNT - 1 };

// Selling stops where the draws would change, or a building special turn into a frenzy.
static int fewest_towers(const Scenario *scenario) {
    Scenario without = *scenario;
    scenario_add_buildings(&without, BUILDING_WIZARD_TOWER, -scenario->towers);
    const bool is_needed =
        scenario->buildings >= FATE_SPECIAL_BUILDINGS && !fate_special_is_possible(&without);
    return min_int(scenario->towers, is_needed ? FATE_SPECIAL_BUILDINGS : 1);
}

static void note_least_for_fate(const Thrift *thrift, Ways ways[]) {
    int least = NO_WAY;
    for (int halves = 2 * thrift->most; halves >= 0; halves--) {
        const Way way = ways[halves].to[SPELL_HAND_OF_FATE];
        least = way.level ? min_int(least, halves - way.left) : least;
        ways[halves].least_for_fate = (int16_t)least;
    }
}

static void offer(Way *best, Way way, bool wins_ties) {
    if (way.left >= 0 && (!best->level || way.left + wins_ties > best->left)) {
        *best = way;
    }
}

static void find_direct_ways(Thrift *thrift) {
    for (int halves = 0; halves <= 2 * thrift->most; halves++) {
        for (int level = thrift->least; level <= thrift->most; level++) {
            const Level *at = &thrift->levels[level];
            for (Spell spell = 0; spell < SPELL_COUNT && at->towers; spell++) {
                const int left = min_int(halves, 2 * level) - 2 * at->costs[spell];
                offer(&thrift->direct[halves].to[spell], (Way){0, (int16_t)level, (int16_t)left},
                      true);
            }
        }
    }
    note_least_for_fate(thrift, thrift->direct);
}

void thrift_start(Thrift *thrift, const Scenario *scenario, bool lands_at_once) {
    const int fewest = fewest_towers(scenario);
    const bool is_idle = edifice_is_idle(scenario);
    thrift->lands_at_once = lands_at_once;
    thrift->least = magic_maximum(scenario, fewest);
    thrift->most = magic_maximum(scenario, scenario->towers);
    for (int towers = fewest; towers <= scenario->towers; towers++) {
        thrift->levels[magic_maximum(scenario, towers)].towers = towers;
    }
    for (int maximum = thrift->least; maximum <= thrift->most; maximum++) {
        Level *level = &thrift->levels[maximum];
        level->price = building_list_price(scenario, BUILDING_WIZARD_TOWER, 0, level->towers);
        level->idles_edifice = is_idle && level->towers >= EDIFICE_LIMIT;
        for (Spell spell = 0; spell < SPELL_COUNT; spell++) {
            level->costs[spell] = (int16_t)spell_cost(scenario, spell, maximum);
        }
    }
    thrift->least_fee = thrift->levels[thrift->least].costs[SPELL_GAMBLERS_FEVER_DREAM];
    thrift->fee_count =
        thrift->levels[thrift->most].costs[SPELL_GAMBLERS_FEVER_DREAM] - thrift->least_fee + 1;
    find_direct_ways(thrift);
}

void thrift_free(Thrift *thrift) {
    for (int i = 0; i < DRAW_CLASSES; i++) {
        free(thrift->stakes[i]);
        for (int kind = 0; kind < GAMBLE_KINDS; kind++) {
            free(thrift->gambles[i][kind]);
        }
    }
}

Spell thrift_pick(const Level *level, int halves, double draw) {
    const int left = halves - 2 * level->costs[SPELL_GAMBLERS_FEVER_DREAM];
    Spell pool[SPELL_COUNT];
    int count = 0;
    for (Spell spell = 0; spell < SPELL_COUNT; spell++) {
        pool[count] = spell;
        count += spell != SPELL_GAMBLERS_FEVER_DREAM && left >= level->costs[spell];
    }
    return count ? pool[(int)(draw * count)] : SPELL_NONE;
}

static void offer_gamble(const Thrift *thrift, int level, int halves, double draw, unsigned kind,
                         Ways *ways) {
    const Level *at = &thrift->levels[level];
    const int held = min_int(halves, 2 * level);
    const Spell spell = at->towers ? thrift_pick(at, held, draw) : SPELL_NONE;
    if (spell == SPELL_NONE ||
        (spell == SPELL_SPONTANEOUS_EDIFICE && thrift->lands_at_once && !at->idles_edifice) ||
        (kind & GAMBLE_CAUTIOUS &&
         spell != thrift_pick(at, min_int(held + CAUTION_HALVES, 2 * level), draw))) {
        return;
    }
    const bool is_free = spell == SPELL_SPONTANEOUS_EDIFICE ||
                         (spell == SPELL_RESURRECT_ABOMINATION && kind & GAMBLE_FREE_RESURRECT) ||
                         (spell == SPELL_STRETCH_TIME && kind & GAMBLE_FREE_STRETCH);
    const int paid = is_free ? 0 : 2 * at->costs[SPELL_GAMBLERS_FEVER_DREAM] + at->costs[spell];
    offer(&ways->to[spell], (Way){0, (int16_t)level, (int16_t)(held - paid)}, !is_free);
}

// A smaller pool picks another spell. It takes little magic against the maximum, which is had by
// selling towers and buying them back.
static Ways *find_gambles(const Thrift *thrift, double draw, unsigned kind) {
    Ways *ways = allocate(2 * (size_t)thrift->most + 1, sizeof *ways);
    Ways after_cut = {0};
    for (int halves = 0; halves <= 2 * thrift->most; halves++) {
        for (int level = thrift->least; level <= thrift->most; level++) {
            offer_gamble(thrift, level, halves, draw, kind, &ways[halves]);
        }
        const bool can_cut_here =
            kind & GAMBLE_ANY_CUT || (halves % 2 == 0 && thrift->levels[halves / 2].towers);
        for (Spell spell = 0; spell < SPELL_COUNT; spell++) {
            const Way way = ways[halves].to[spell];
            if (after_cut.to[spell].level) {
                offer(&ways[halves].to[spell], after_cut.to[spell], false);
            }
            if (can_cut_here && way.level) {
                offer(&after_cut.to[spell], (Way){(int16_t)halves, way.level, way.left}, false);
            }
        }
    }
    note_least_for_fate(thrift, ways);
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

const Ways *thrift_gambles(Thrift *thrift, double draw, unsigned kind) {
    Ways **ways = &thrift->gambles[class_of(draw)][kind];
    if (!*ways) {
        *ways = find_gambles(thrift, draw, kind);
    }
    return *ways;
}

static Stake *find_stakes(const Thrift *thrift, double draw) {
    const int each = SPELL_COUNT * thrift->fee_count;
    Stake *all = allocate((2 * (size_t)thrift->most + 1) * (size_t)each, sizeof *all);
    for (int halves = 1; halves <= 2 * thrift->most; halves++) {
        Stake *stakes = &all[halves * each];
        for (int i = 0; i < each; i++) {
            stakes[i] = stakes[i - each];
            stakes[i].level = 0;
        }
        for (int level = thrift_level_for(thrift, halves); level <= thrift->most; level++) {
            const Level *at = &thrift->levels[level];
            const Spell spell = at->towers ? thrift_pick(at, halves, draw) : SPELL_NONE;
            if (spell != SPELL_NONE) {
                const int fee = at->costs[SPELL_GAMBLERS_FEVER_DREAM];
                const int cost = at->costs[spell];
                Stake *stake = &stakes[spell * thrift->fee_count + fee - thrift->least_fee];
                *stake = (Stake){(int16_t)level, (int16_t)halves,
                                 (int16_t)(stake->magic ? min_int(stake->cheapest, cost) : cost),
                                 (int16_t)max_int(stake->dearest, cost)};
            }
        }
    }
    return all;
}

const Stake *thrift_stakes(Thrift *thrift, double draw, int halves) {
    Stake **stakes = &thrift->stakes[class_of(draw)];
    if (!*stakes) {
        *stakes = find_stakes(thrift, draw);
    }
    return *stakes + halves * SPELL_COUNT * thrift->fee_count;
}

int thrift_level_for(const Thrift *thrift, int halves) {
    int level = clamp_int((halves + 1) / 2, thrift->least, thrift->most);
    while (!thrift->levels[level].towers) {
        level++;
    }
    return level;
}
