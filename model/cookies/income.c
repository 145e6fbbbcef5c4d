#include "model/cookies/income.h"

static void count_payout(const CookieDeck *deck, IncomeWatch *watch, CookieClick click) {
    Purse purse = deck->purses[click.colour];
    const double frames_a_cookie = FRAMES_PER_SECOND / purse.production;
    if (click.effect == EFFECT_CHAIN) {
        watch->from[INCOME_CHAINS] += watch->clicker.link_paid * frames_a_cookie;
    } else if (click.effect == EFFECT_LUCKY || click.effect == EFFECT_RUIN) {
        const bool gains = click.effect == EFFECT_LUCKY;
        purse.production *= clicker_boost(deck, &watch->clicker, watch->clicker.now);
        watch->from[gains ? INCOME_LUCKY : INCOME_RUIN] +=
            (gains ? lucky_pays(purse) : -ruin_takes(purse)) * frames_a_cookie;
    }
}

// Up to the next cookie, in pieces that end where a buff does.
static void count_until_next(const CookieDeck *deck, IncomeWatch *watch) {
    Clicker *clicker = &watch->clicker;
    for (int64_t frame = clicker->now; frame < clicker->next;) {
        const BitSet lanes = clicker_lanes_on(clicker, frame);
        int64_t end = clicker->next;
        double boost = 1;
        double click = watch->clicking.click_share;
        for (BitSet rest = lanes; rest; rest &= rest - 1) {
            const int lane = lowest_lane(rest);
            end = clicker->until[lane] < end ? clicker->until[lane] : end;
            boost *= deck->production_powers[lane];
            click *= deck->click_powers[lane];
        }
        click = has_bit(lanes, EFFECT_CURSED_FINGER) ? clicker->finger_pays : click * boost;
        watch->from[INCOME_PRODUCTION] += boost * (double)(end - frame);
        watch->from[INCOME_CLICKS] += click * watch->clicking.clicks * (double)(end - frame);
        frame = end;
    }
}

static double total_of(const IncomeWatch *watch) {
    double total = 0;
    for (int source = 0; source < INCOME_SOURCES; source++) {
        total += watch->from[source];
    }
    return total;
}

Stretch income_play(const CookieDeck *deck, IncomeWatch *watch, int64_t cookies) {
    const int64_t began = watch->clicker.next;
    const double before = total_of(watch);
    for (int64_t cookie = 0; cookie < cookies; cookie++) {
        count_payout(deck, watch, clicker_click(deck, &watch->clicker));
        count_until_next(deck, watch);
    }
    return (Stretch){{[SUM_FRAMES] = (double)(watch->clicker.next - began),
                      [SUM_GOAL] = total_of(watch) - before}};
}
