// A burst's clock and magic, and the moves that cost cookies or a lump.
#include <math.h>

#include "model/fate/burst_inside.h"
#include "model/production/prices.h"

// The game throws away what is above the maximum.
static void cut_to_level(Burst *burst) {
    const int most = 2 * burst->level;
    burst->magic = (int16_t)min_int(burst->magic, most);
    const float room = (float)(most - burst->magic);
    if (burst->spare > room) {
        burst->spare = room;
    }
}

// Magic comes back faster the more there is, so the pace is taken from a half more than there can
// be.
void burst_wait(Burst *burst, double seconds) {
    const double most_magic = (burst->magic + (double)burst->spare + 1) / 2;
    burst->seconds += (float)seconds;
    burst->spare += (float)(2 * seconds * magic_a_second(most_magic, burst->level));
    if (burst->gamble_count == 0) {
        cut_to_level(burst);
    }
}

// Every action since the oldest gamble was cast must fit in the second before it lands.
static int actions_this_second(const Burst *burst) {
    return burst->gamble_count > 0 ? burst->actions - burst->gambles[0].actions_before : 1;
}

bool burst_note_move(BurstRules *rules, Burst *burst, Move move) {
    if (burst->move_count == BURST_MOVES_MAX) {
        return false;
    }
    rules->moves[burst->move_count] = move;
    burst->move_count++;
    if (move.kind != MOVE_LAND) {
        burst->actions++;
    }
    burst->peak = (uint8_t)max_int(burst->peak, actions_this_second(burst));
    if (rules->is_ideal) {
        return true;
    }
    // A gamble's second is counted when it lands.
    if (burst->gamble_count == 0) {
        burst_wait(burst, rules->pace);
    }
    return rules->most_actions == 0 || burst->peak <= rules->most_actions;
}

static bool pay(const BurstRules *rules, Burst *burst, double price) {
    burst->bank -= price;
    return burst->bank >= 0 || rules->is_ideal;
}

// At the worst, and negative for a sale. The game rounds each tower's price by up to a cookie.
static double price_of_going(const MagicLevel *from, const MagicLevel *to) {
    const double list_price = to->price - from->price;
    if (to->towers > from->towers) {
        return list_price * MOST_PRICE_SHARE + to->towers;
    }
    return list_price * LEAST_REFUND_SHARE;
}

bool burst_go_to(BurstRules *rules, Burst *burst, int level) {
    if (level == burst->level) {
        return true;
    }
    const MagicLevel *to = &rules->levels.all[level];
    if (!burst_save_fading(rules, burst)) {
        return false;
    }
    if (!pay(rules, burst, price_of_going(&rules->levels.all[burst->level], to))) {
        return false;
    }
    burst->level = (int16_t)level;
    cut_to_level(burst);
    return burst_note_move(rules, burst, move_set_count(BUILDING_WIZARD_TOWER, to->towers));
}

bool burst_cut_magic(BurstRules *rules, Burst *burst, int halves) {
    if (rules->is_ideal) {
        burst->magic = (int16_t)min_int(burst->magic, halves);
        return true;
    }
    return burst_go_to(rules, burst, halves / 2);
}

bool burst_switch_season(BurstRules *rules, Burst *burst) {
    if (burst->switches == SWITCHES_MAX || !burst_save_fading(rules, burst)) {
        return false;
    }
    const Season like_now = burst->is_shifted ? SEASON_EASTER : SEASON_NONE;
    const Season season = other_season(&rules->grimoire->bakery, like_now);
    burst->is_shifted = !burst->is_shifted;
    // Ending a season is free.
    if (season != SEASON_NONE) {
        const double price =
            rules->season_prices[burst->switches] * pow(rules->fortune, burst->cookie_count);
        burst->switches++;
        if (!pay(rules, burst, price)) {
            return false;
        }
    }
    return burst_note_move(rules, burst, move_set_season(season));
}

bool burst_refill(BurstRules *rules, Burst *burst) {
    if (!burst_save_fading(rules, burst)) {
        return false;
    }
    // The game refuses to refill magic that is full.
    if ((float)burst->magic + burst->spare >= 2.0F * burst->level) {
        return false;
    }
    burst->magic += 2 * REFILL_MAGIC;
    cut_to_level(burst);
    burst->can_refill = false;
    burst->has_refilled = true;
    return burst_note_move(rules, burst, move_refill(MINIGAME_GRIMOIRE));
}
