#include "model/cookies/income_estimate.h"

// These outlast several cookies, so each is taken as on for a share of the time, whatever else is.
static const Effect LONG_BUFFS[] = {EFFECT_FRENZY, EFFECT_DRAGON_HARVEST, EFFECT_CLOT};
// These meet only if they outlast the wait for the next cookie.
static const Effect SHORT_BUFFS[] = {EFFECT_BUILDING_SPECIAL, EFFECT_ELDER_FRENZY,
                                     EFFECT_CLICK_FRENZY, EFFECT_DRAGONFLIGHT};

// A cookie of either colour, on average.
typedef struct {
    double wait; // seconds
    double chance[EFFECT_COUNT];
    double seconds[EFFECT_COUNT];
    double production_power[EFFECT_COUNT];
    double click_power[EFFECT_COUNT]; // which includes the power on production
} MeanCookie;

// The chance of a cookie in a frame grows as the fifth power of the time since the window opened.
// That makes a Weibull distribution of shape 6, and this is its mean.
static double mean_wait(SpawnWindow window) {
    const double span = window.max_frames - window.min_frames;
    const double scale = pow(6 * pow(span, 5), 1.0 / 6);
    return (window.min_frames + scale * tgamma(7.0 / 6)) / FRAMES_PER_SECOND;
}

// Two cookies into the chain, the odds are close to their long-run values.
static void add_colour(MeanCookie *cookie, const double odds[LAST_EFFECTS][EFFECT_COUNT],
                       double share) {
    for (int last = 0; last < EFFECT_COUNT; last++) {
        const double weight = share * odds[EFFECT_COUNT][last];
        for (int effect = 0; effect < EFFECT_COUNT; effect++) {
            cookie->chance[effect] += weight * odds[last][effect];
        }
    }
}

static MeanCookie mean_cookie(const Scenario *scenario, const EffectOdds *odds) {
    MeanCookie cookie = {0};
    for (CookieColour colour = 0; colour < COOKIE_COLOURS; colour++) {
        const double share = cookie_colour_chance(scenario, colour);
        if (share == 0) {
            continue;
        }
        const CookieFactors time = cookie_time_factors(scenario, colour);
        const double stretch = factors_apply(&time, 1);
        cookie.wait += share * mean_wait(spawn_window_after(scenario, colour));
        add_colour(&cookie, odds->of[false][colour], share);
        for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
            cookie.seconds[effect] += share * stretch * effect_base_seconds(effect);
        }
    }
    const double special = fmax(1, special_buildings(scenario).mean);
    for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
        const double power =
            effect == EFFECT_BUILDING_SPECIAL ? special : effect_production_power(scenario, effect);
        cookie.production_power[effect] = power;
        cookie.click_power[effect] = power * effect_click_power(scenario, effect);
    }
    return cookie;
}

static double long_boost(const MeanCookie *cookie) {
    double boost = 1;
    for (int i = 0; i < COUNT_OF(LONG_BUFFS); i++) {
        const Effect buff = LONG_BUFFS[i];
        const double share_on =
            fmin(1, cookie->chance[buff] * cookie->seconds[buff] / cookie->wait);
        boost *= 1 + share_on * (cookie->production_power[buff] - 1);
    }
    return boost;
}

// The seconds that one buff shares with another, summed over the cookies that could bring that.
static double seconds_shared(const MeanCookie *cookie, Effect earlier, Effect later) {
    const bool multiply = earlier != later || earlier == EFFECT_BUILDING_SPECIAL;
    const int cookies = multiply ? (int)(cookie->seconds[earlier] / cookie->wait) : 0;
    double shared = 0;
    for (int after = 1; after <= cookies; after++) {
        shared += fmin(cookie->seconds[earlier] - after * cookie->wait, cookie->seconds[later]);
    }
    return shared;
}

// Each short buff alone, and each pair. Three at once are left out.
static double short_boost(const MeanCookie *cookie, const double powers[EFFECT_COUNT]) {
    double gained = 0; // seconds' worth, for each cookie
    for (int i = 0; i < COUNT_OF(SHORT_BUFFS); i++) {
        const Effect first = SHORT_BUFFS[i];
        const double first_gain = cookie->chance[first] * (powers[first] - 1);
        gained += first_gain * cookie->seconds[first];
        for (int j = 0; j < COUNT_OF(SHORT_BUFFS); j++) {
            const Effect second = SHORT_BUFFS[j];
            const double second_gain = cookie->chance[second] * (powers[second] - 1);
            gained += first_gain * second_gain * seconds_shared(cookie, first, second);
        }
    }
    return 1 + gained / cookie->wait;
}

double income_estimate(const Scenario *scenario, const EffectOdds *odds, const Earning *earning) {
    if (scenario_owns(scenario, UPGRADE_GOLDEN_SWITCH)) {
        return earning_alone(earning);
    }
    const MeanCookie cookie = mean_cookie(scenario, odds);
    const double boost = long_boost(&cookie);
    const double production =
        earning->production * boost * short_boost(&cookie, cookie.production_power);
    const double clicks = (earning->click_shares * boost + earning->click_flats) *
                          short_boost(&cookie, cookie.click_power);
    const double lucky =
        lucky_pays(payout_basis_of(scenario, cookie_usual_colour(scenario), boost));
    return production + clicks + cookie.chance[EFFECT_LUCKY] * lucky / earning->unit / cookie.wait;
}
