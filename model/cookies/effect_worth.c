#include "model/cookies/effect_worth.h"

#include "model/cookies/links.h"
#include "model/cookies/worth.h"
#include "model/production/production.h"

CookieColour effect_usual_colour(const Scenario *scenario, Effect effect) {
    const CookieColour usual = cookie_usual_colour(scenario);
    if (effect_has_colour(effect, usual)) {
        return usual;
    }
    return usual == COOKIE_GOLDEN ? COOKIE_WRATH : COOKIE_GOLDEN;
}

static double seconds_of(const Scenario *scenario, Effect effect, CookieColour colour) {
    const CookieFactors time = cookie_time_factors(scenario, colour);
    return effect_seconds(effect, &time);
}

static double production_buff_worth(const Scenario *scenario, Effect effect, CookieColour colour) {
    return (effect_production_power(scenario, effect) - 1) * seconds_of(scenario, effect, colour);
}

static double special_worth(const Scenario *scenario, CookieColour colour) {
    const SpecialBuildings specials = special_buildings(scenario);
    if (specials.count == 0) {
        return production_buff_worth(scenario, EFFECT_FRENZY, colour);
    }
    const double divides = colour == COOKIE_WRATH ? WRATH_DEBUFF_CHANCE : 0;
    double mean_power = 0;
    for (int i = 0; i < specials.count; i++) {
        const double power = specials.powers[i];
        mean_power += ((1 - divides) * power + divides / power) / specials.count;
    }
    return (mean_power - 1) * seconds_of(scenario, EFFECT_BUILDING_SPECIAL, colour);
}

double effect_worth_seconds(const Scenario *scenario, Effect effect, Clicking clicking) {
    const double production = production_at_rest(scenario);
    if (!(production > 0)) {
        return 0;
    }
    const CookieColour colour = effect_usual_colour(scenario, effect);
    const PayoutBasis basis = payout_basis_of(scenario, colour, 1);
    const double seconds = seconds_of(scenario, effect, colour);
    const Earning earning = earning_of(scenario, clicking, production);
    const double clicks_earn = earning.click_shares + earning.click_flats;
    switch (effect) {
    case EFFECT_LUCKY:
        return lucky_pays(basis) / production;
    case EFFECT_RUIN:
        return -ruin_takes(basis.bank, basis.production) / production;
    case EFFECT_CHAIN:
        return chain_payout(scenario, colour, 1).expected / production;
    case EFFECT_STORM:
        return storm_steps(scenario, colour).value / production;
    case EFFECT_BUILDING_SPECIAL:
        return special_worth(scenario, colour);
    case EFFECT_CLICK_FRENZY:
    case EFFECT_DRAGONFLIGHT:
        return (effect_click_power(scenario, effect) - 1) * clicks_earn * seconds;
    case EFFECT_CURSED_FINGER:
        // Production and plain clicks stop, and each click pays the buff's whole length of it.
        return (clicking.clicks * seconds - 1 - clicks_earn) * seconds;
    default:
        return production_buff_worth(scenario, effect, colour);
    }
}
