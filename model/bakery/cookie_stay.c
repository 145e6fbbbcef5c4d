#include "model/bakery/cookie_stay.h"

#include <math.h>

static CookieFactors doubling_upgrades(const Scenario *scenario) {
    CookieFactors stay = {0};
    factors_add_upgrade(&stay, scenario, UPGRADE_LUCKY_DAY, 2);
    factors_add_upgrade(&stay, scenario, UPGRADE_SERENDIPITY, 2);
    return stay;
}

CookieFactors cookie_stay_factors(const Scenario *scenario, CookieColour colour) {
    CookieFactors stay = doubling_upgrades(scenario);
    factors_add_upgrade(&stay, scenario, UPGRADE_DECISIVE_FATE, 1.05);
    factors_add_upgrade(&stay, scenario, UPGRADE_LUCKY_DIGIT, 1.01);
    factors_add_upgrade(&stay, scenario, UPGRADE_LUCKY_NUMBER, 1.01);
    factors_add_upgrade(&stay, scenario, UPGRADE_LUCKY_PAYOUT, 1.01);
    if (colour == COOKIE_GOLDEN) {
        factors_add_garden(&stay, scenario, PLOT_GOLDEN_STAY);
    }
    return stay;
}

double cookie_stay_seconds(const Scenario *scenario, CookieColour colour) {
    const CookieFactors stay = cookie_stay_factors(scenario, colour);
    return factors_apply(&stay, COOKIE_STAY_SECONDS);
}

double cookie_sure_stay_seconds(const Scenario *scenario, CookieColour colour) {
    const CookieFactors doubled = doubling_upgrades(scenario);
    return fmin(factors_apply(&doubled, COOKIE_STAY_SECONDS),
                cookie_stay_seconds(scenario, colour));
}

// Not pow(), which would be a good part of a route search's time.
double cookie_stay_among(double seconds_alone, int others) {
    enum { AS_GOOD_AS_GONE = 100 }; // by then it is under a hundredth
    double seconds = seconds_alone;
    for (int i = min_int(others, AS_GOOD_AS_GONE); i > 0; i--) {
        seconds *= STAY_PER_OTHER_COOKIE;
    }
    return seconds;
}
