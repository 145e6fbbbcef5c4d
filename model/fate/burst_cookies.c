// The cookies that a burst summons. They wait on screen, so that their buffs start together.
#include <math.h>
#include <string.h>

#include "model/bakery/cookie_stay.h"
#include "model/fate/burst_inside.h"

enum {
    NO_INDEX = -1,
    SAFETY_SECONDS = 1, // a cookie is clicked at least this long before it fades
    OVERLAP_SECONDS = 1 // the least for which a burst's buffs must all be up
};

bool effect_is_harmless(Effect effect) {
    return effect != EFFECT_CLOT && effect != EFFECT_RUIN && effect != EFFECT_CURSED_FINGER;
}

FateSide burst_side(const BurstRules *rules, const Burst *burst, int row, bool by_gamble,
                    int cookies) {
    const int on_screen = rules->grimoire->bakery.on_screen + cookies;
    const double chance = rules->backfire[burst->luck] + BACKFIRE_PER_COOKIE * on_screen;
    return cast_side(&rules->casts[row], by_gamble ? gamble_backfire_chance(chance) : chance);
}

static int cookies_surely_there(const Burst *burst) {
    int count = 0;
    for (int i = 0; i < burst->cookie_count; i++) {
        count += burst->cookies[i].fades > burst->seconds;
    }
    return count;
}

bool burst_summon(const BurstRules *rules, Burst *burst, bool by_gamble, Effect *gives) {
    // A cookie that is left alone may or may not have faded, and the side must not depend on that.
    const FateSide side = burst_side(rules, burst, burst->row, by_gamble, burst->cookie_count);
    const FateSide if_faded =
        burst_side(rules, burst, burst->row, by_gamble, cookies_surely_there(burst));
    if (side != if_faded || burst->cookie_count == SUMMONED_MAX) {
        return false;
    }
    const Effect effect = (Effect)rules->casts[burst->row].effect[side][burst->is_shifted];
    const bool gains = is_gain(&rules->worth, burst->gains, effect);
    const int others = rules->grimoire->bakery.on_screen + burst->cookie_count;
    const double stay = cookie_stay_among(rules->stay[side], others);
    burst->cookies[burst->cookie_count] =
        (BurstCookie){.effect = (uint8_t)effect,
                      .is_wanted = gains || has_bit(rules->also_wanted, (int)effect),
                      .fades = burst->seconds + (float)stay};
    burst->cookie_count++;
    if (gains) {
        burst->gains = gains_with(burst->gains, effect);
    }
    *gives = effect;
    return true;
}

// Of two cookies alike, the replay takes the older, which is the one that is wanted.
bool burst_click(BurstRules *rules, Burst *burst, int cookie) {
    const BurstCookie clicked = burst->cookies[cookie];
    if (clicked.fades <= burst->seconds) {
        return false;
    }
    burst->cookie_count--;
    memmove(&burst->cookies[cookie], &burst->cookies[cookie + 1],
            (size_t)(burst->cookie_count - cookie) * sizeof clicked);
    if (clicked.is_wanted) {
        const float ends = burst->seconds + rules->buff_seconds[clicked.effect];
        burst->buffs_end = fminf(burst->buffs_end, ends);
    }
    burst->is_quiet = false;
    return burst_note_move(rules, burst, move_click((Effect)clicked.effect));
}

// The oldest wanted cookie, if it has to be clicked now so that none fades before its turn.
static int cookie_that_cannot_wait(const BurstRules *rules, const Burst *burst) {
    int oldest = NO_INDEX;
    int turn = 0;
    for (int i = 0; i < burst->cookie_count; i++) {
        if (!burst->cookies[i].is_wanted) {
            continue;
        }
        if (oldest == NO_INDEX) {
            oldest = i;
        }
        turn++;
        if (burst->cookies[i].fades <= burst->seconds + turn * rules->pace + SAFETY_SECONDS) {
            return oldest;
        }
    }
    return NO_INDEX;
}

bool burst_save_fading(BurstRules *rules, Burst *burst) {
    // No time passes in an ideal burst, and none can be spared while a gamble is in the air.
    if (rules->is_ideal || burst->gamble_count > 0) {
        return true;
    }
    int cookie = cookie_that_cannot_wait(rules, burst);
    while (cookie != NO_INDEX) {
        if (!burst_click(rules, burst, cookie)) {
            return false;
        }
        cookie = cookie_that_cannot_wait(rules, burst);
    }
    return true;
}

// The cookie whose buff is longest, and so can best afford to start early.
static int longest_lasting(const BurstRules *rules, const Burst *burst, bool only_wanted) {
    int best = NO_INDEX;
    float longest = -1;
    for (int i = 0; i < burst->cookie_count; i++) {
        const BurstCookie *cookie = &burst->cookies[i];
        const bool can_be_cleared =
            effect_is_harmless((Effect)cookie->effect) && cookie->fades > burst->seconds;
        const bool may_click = cookie->is_wanted || (can_be_cleared && !only_wanted);
        if (may_click && rules->buff_seconds[cookie->effect] > longest) {
            best = i;
            longest = rules->buff_seconds[cookie->effect];
        }
    }
    return best;
}

bool burst_clear_for_win(BurstRules *rules, Burst *burst, int row, bool by_gamble) {
    while (burst_save_fading(rules, burst)) {
        if (burst_side(rules, burst, row, by_gamble, burst->cookie_count) == FATE_WIN) {
            return true;
        }
        const int cookie = longest_lasting(rules, burst, false);
        if (cookie == NO_INDEX || !burst_click(rules, burst, cookie)) {
            return false;
        }
    }
    return false;
}

static int next_wanted(const BurstRules *rules, const Burst *burst) {
    const int fading = cookie_that_cannot_wait(rules, burst);
    return fading != NO_INDEX ? fading : longest_lasting(rules, burst, true);
}

bool burst_click_the_wanted(BurstRules *rules, Burst *burst) {
    for (int cookie = next_wanted(rules, burst); cookie != NO_INDEX;
         cookie = next_wanted(rules, burst)) {
        if (!burst_click(rules, burst, cookie)) {
            return false;
        }
    }
    return true;
}

bool burst_finish(BurstRules *rules, Burst *burst) {
    if (!burst_click_the_wanted(rules, burst)) {
        return false;
    }
    const double last_click = burst->seconds - rules->pace;
    return burst->buffs_end >= last_click + OVERLAP_SECONDS;
}
