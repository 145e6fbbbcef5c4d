#include "model/cookies/income.h"

#include "model/production/idling.h"
#include "model/production/production.h"

#define USUAL_CLICK_SHARE 0.15 // with all fifteen mice; for a bakery whose upgrades are not known

static void unslot(Scenario *scenario, God god) {
    const int slot = scenario_god_slot(scenario, god);
    if (slot >= 0) {
        scenario->pantheon[slot] = GOD_NONE;
    }
}

Scenario scenario_in_play(const Scenario *scenario, Clicking clicking) {
    Scenario played = *scenario;
    const bool has_cookies = !scenario_owns(scenario, UPGRADE_GOLDEN_SWITCH);
    played.on_screen = 0;
    played.wrinklers = scenario->phase == PHASE_APPEASED ? 0 : wrinklers_most(scenario);
    played.veil = scenario->veil && !has_cookies && clicking.clicks == 0;
    unslot(&played, GOD_CYCLIUS);
    if (has_cookies) {
        unslot(&played, GOD_HOLOBORE);
    }
    return played;
}

Earning earning_of(const Scenario *scenario, Clicking clicking, double unit) {
    const Production production = production_of(scenario);
    ClickValue click = production.click;
    if (clicking.click_share != FIELD_AUTO) {
        click = (ClickValue){.share = clicking.click_share, .boost = 1};
    } else if (!scenario->origin.is_whole) {
        click = (ClickValue){.share = USUAL_CLICK_SHARE, .boost = 1};
    }
    const double rate = production.per_second / unit;
    return (Earning){.unit = unit,
                     .production = rate * wrinklers_factor(scenario),
                     .click_shares = clicking.clicks * click.boost * click.share * rate,
                     .click_flats = clicking.clicks * click.boost * click.flat / unit,
                     .clicks = clicking.clicks};
}

double earning_alone(const Earning *earning) {
    return earning->production + earning->click_shares + earning->click_flats;
}

static void count_payout(const CookieDeck *deck, IncomeWatch *watch, CookieClick click) {
    PayoutBasis basis = deck->bases[click.colour];
    const double frames_a_cookie = FRAMES_PER_SECOND / watch->earning.unit;
    if (click.effect == EFFECT_CHAIN) {
        watch->from[INCOME_CHAINS] += watch->clicker.link_paid * frames_a_cookie;
    } else if (click.effect == EFFECT_LUCKY || click.effect == EFFECT_RUIN) {
        const bool gains = click.effect == EFFECT_LUCKY;
        basis.production *= clicker_boost(deck, &watch->clicker, watch->clicker.now);
        watch->from[gains ? INCOME_LUCKY : INCOME_RUIN] +=
            (gains ? lucky_pays(basis) : -ruin_takes(basis.bank, basis.production)) *
            frames_a_cookie;
    }
}

// Up to the next cookie, in pieces that end where a buff does.
static void count_until_next(const CookieDeck *deck, IncomeWatch *watch) {
    Clicker *clicker = &watch->clicker;
    const Earning *earning = &watch->earning;
    const double finger_unit =
        earning->clicks * deck->bases[COOKIE_WRATH].production / earning->unit;
    for (int64_t frame = clicker->now; frame < clicker->next;) {
        const BitSet lanes = clicker_lanes_on(clicker, frame);
        int64_t end = clicker->next;
        double boost = 1;
        double click_boost = 1;
        for (BitSet rest = lanes; rest; rest &= rest - 1) {
            const int lane = lowest_lane(rest);
            if (clicker->until[lane] < end) {
                end = clicker->until[lane];
            }
            boost *= deck->production_powers[lane];
            click_boost *= deck->click_powers[lane];
        }
        const double clicks =
            has_bit(lanes, EFFECT_CURSED_FINGER)
                ? clicker->finger_pays * finger_unit
                : (earning->click_shares * boost + earning->click_flats) * click_boost;
        watch->from[INCOME_PRODUCTION] += earning->production * boost * (double)(end - frame);
        watch->from[INCOME_CLICKS] += clicks * (double)(end - frame);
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
