// A burst's casts. Gambler's Fever Dream is two moves: it is thrown, and a second later its spell
// lands. An expert makes other moves in between.
#include <string.h>

#include "model/bakery/buffs.h"
#include "model/fate/burst_inside.h"

// Any spell but Fate, for which the cookies on screen count too.
static bool spell_wins(const BurstRules *rules, const Burst *burst, bool by_gamble) {
    const double chance = rules->backfire[burst->luck];
    return cast_side(&rules->casts[burst->row],
                     by_gamble ? gamble_backfire_chance(chance) : chance) == FATE_WIN;
}

// In 2.052 the buff that it ends lasts until the next frame, so nothing may follow in that second.
static bool change_luck(const BurstRules *rules, Burst *burst, bool wins) {
    const uint8_t luck = wins ? LUCK_ADEPT : LUCK_INEPT;
    const bool ends_other = (burst->luck & ~luck) != 0;
    burst->luck = luck;
    // Of the two buffs the shorter is counted on.
    burst->luck_ends = burst->seconds + (float)spell_buff(SPELL_DIMINISH_INEPTITUDE, false).seconds;
    return !ends_other || burst->gamble_count == 0 || rules->is_ideal;
}

static float shortened(const Burst *burst, float ends) {
    return burst->seconds + (ends - burst->seconds) * (float)(1 - STRETCH_BACKFIRE_SHARE);
}

// A spell that acts, at the count as it stands. A clot or a change of buildings is harm.
static bool take_effect(const BurstRules *rules, Burst *burst, Spell spell, bool by_gamble,
                        Effect *gives) {
    if (burst->seconds >= burst->luck_ends) {
        return false; // the chance of a backfire may have changed
    }
    const bool wins = spell_wins(rules, burst, by_gamble);
    switch (spell) {
    case SPELL_HAND_OF_FATE:
        return burst_summon(rules, burst, by_gamble, gives);
    case SPELL_CONJURE_BAKED_GOODS:
        return wins;
    case SPELL_SPONTANEOUS_EDIFICE:
        return false;
    case SPELL_STRETCH_TIME:
        if (!wins) {
            burst->buffs_end = shortened(burst, burst->buffs_end);
            burst->luck_ends = shortened(burst, burst->luck_ends);
        }
        return true;
    case SPELL_RESURRECT_ABOMINATION:
        return true;
    case SPELL_DIMINISH_INEPTITUDE:
        burst->is_quiet = false;
        return change_luck(rules, burst, wins);
    default: // Haggler's Charm and the pixies leave a buff
        burst->is_quiet = false;
        return true;
    }
}

bool burst_cast(BurstRules *rules, Burst *burst, Spell spell) {
    const int cost = 2 * rules->levels.all[burst->level].costs.of[spell];
    if (burst->magic < cost || !burst_save_fading(rules, burst)) {
        return false;
    }
    Effect gives = NO_COOKIE;
    if (!take_effect(rules, burst, spell, false, &gives)) {
        return false;
    }
    burst->magic = (int16_t)(burst->magic - cost);
    burst->row++;
    return burst_note_move(rules, burst, move_cast(spell, gives));
}

// More magic can put one more spell in the pool, and so change the pick.
static bool surely_picks(const BurstRules *rules, const Burst *burst, Spell spell) {
    const SpellCosts *costs = &rules->levels.all[burst->level].costs;
    const double draw = rules->casts[burst->row].first_draw;
    for (int halves = burst->magic; halves <= burst->magic + (int)burst->spare; halves++) {
        if (gamble_pick(costs, halves / 2.0, draw) != spell) {
            return false;
        }
    }
    return true;
}

bool burst_throw(BurstRules *rules, Burst *burst, Spell spell) {
    if (burst->gamble_count == GAMBLES_MAX || !burst_save_fading(rules, burst)) {
        return false;
    }
    if (!surely_picks(rules, burst, spell)) {
        return false;
    }
    const SpellCosts *costs = &rules->levels.all[burst->level].costs;
    const int16_t fee = (int16_t)(2 * costs->of[SPELL_GAMBLERS_FEVER_DREAM]);
    const int16_t halves = costs->of[spell]; // half of its price
    burst->gambles[burst->gamble_count] = (BurstGamble){.spell = (int8_t)spell,
                                                        .actions_before = burst->actions,
                                                        .cost = halves,
                                                        .fee = fee,
                                                        .refused_below = halves,
                                                        .lands = burst->seconds + GAMBLE_SECONDS};
    burst->gamble_count++;
    burst->magic = (int16_t)(burst->magic - fee);
    burst->row++;
    return burst_note_move(rules, burst, move_cast(SPELL_GAMBLERS_FEVER_DREAM, NO_COOKIE));
}

static bool has_nothing_to_act_on(const BurstRules *rules, const Burst *burst, Spell spell) {
    switch (spell) {
    case SPELL_SPONTANEOUS_EDIFICE:
        return rules->levels.all[burst->level].idles_edifice && burst->seconds < burst->luck_ends &&
               spell_wins(rules, burst, true);
    case SPELL_RESURRECT_ABOMINATION:
        return burst->is_calm;
    case SPELL_STRETCH_TIME:
        return burst->is_quiet;
    default:
        return false;
    }
}

// The game cuts the magic to its maximum only at the next frame, so the rest may be there still.
static void refund(const BurstRules *rules, Burst *burst, const BurstGamble *gamble) {
    const int surely_kept = min_int(gamble->fee, 2 * burst->level - burst->magic);
    burst->magic = (int16_t)(burst->magic + surely_kept);
    if (!rules->is_ideal) {
        burst->spare += (float)(gamble->fee - surely_kept);
    }
}

static bool pay_and_act(const BurstRules *rules, Burst *burst, const BurstGamble *gamble,
                        Effect *gives) {
    const Spell spell = (Spell)gamble->spell;
    if (burst->magic < gamble->cost || !take_effect(rules, burst, spell, true, gives)) {
        return false;
    }
    burst->magic = (int16_t)(burst->magic - gamble->cost);
    // Whether these two act depends on buffs and wrinklers that come and go.
    const bool may_be_free = spell == SPELL_STRETCH_TIME || spell == SPELL_RESURRECT_ABOMINATION;
    if (may_be_free && !rules->is_ideal) {
        burst->spare += (float)(gamble->cost + gamble->fee);
    }
    return true;
}

bool burst_land(BurstRules *rules, Burst *burst, bool wants_refund) {
    const BurstGamble gamble = burst->gambles[0];
    if (!rules->is_ideal && gamble.lands > burst->seconds) {
        burst_wait(burst, gamble.lands - burst->seconds);
    }
    burst->gamble_count--;
    memmove(burst->gambles, burst->gambles + 1, burst->gamble_count * sizeof gamble);

    const int needed = wants_refund ? gamble.refused_below : gamble.cost;
    const bool surely_cannot_pay = (float)burst->magic + burst->spare < (float)needed;
    Effect gives = NO_COOKIE;
    if (surely_cannot_pay || has_nothing_to_act_on(rules, burst, (Spell)gamble.spell)) {
        refund(rules, burst, &gamble);
    } else if (!pay_and_act(rules, burst, &gamble, &gives)) {
        return false;
    }
    return burst_note_move(rules, burst, move_land(gives));
}
