// What a clicked cookie is worth: how strong its buff is, how long it lasts, and what it pays.
#pragma once

#include "model/bakery/cookie_factors.h"
#include "model/bakery/cookie_stay.h"
#include "model/cookies/cookie_rule.h"
#include "model/production/bank_losses.h"

enum { SPECIAL_LEAST_BUILDINGS = 10 };
#define WRATH_DEBUFF_CHANCE 0.3      // that a wrath cookie's building special divides instead
#define DRAGONFLIGHT_ENDS_CLICKS 0.8 // that Dragonflight ends a Click frenzy
#define STORM_DROPS_A_SECOND 15.0

// What multiplies a buff's length, a payout, and a lone cookie's time on screen.
CookieFactors cookie_time_factors(const Scenario *scenario, CookieColour colour);
CookieFactors cookie_gain_factors(const Scenario *scenario, CookieColour colour);
double cookie_gain(const Scenario *scenario, CookieColour colour);

// Whether some bakery's cookie of this colour gives it.
bool effect_has_colour(Effect effect, CookieColour colour);
// 0 for an effect that gives no buff.
int effect_base_seconds(Effect effect);
int effect_seconds(Effect effect, const CookieFactors *time);
// What its buff multiplies each by; 1 if it does not. For a building special, see below.
double effect_production_power(const Scenario *scenario, Effect effect);
double effect_click_power(const Scenario *scenario, Effect effect);

// The buildings that a building special picks among, evenly. With none it is a Frenzy.
typedef struct {
    int count;
    Building buildings[BUILDING_COUNT];
    double powers[BUILDING_COUNT];
    double least, mean, most;
    bool is_guessed; // only the total is known, and was spread evenly
} SpecialBuildings;

SpecialBuildings special_buildings(const Scenario *scenario);
// That this many specials are all of different buildings, and so multiply.
double specials_differ_chance(const SpecialBuildings *specials, int count);

// What a payout rests on. `production` is with its buffs.
typedef struct {
    double bank;
    double production;
    double gain;
} PayoutBasis;

// With production multiplied by `boost`.
PayoutBasis payout_basis_of(const Scenario *scenario, CookieColour colour, double boost);
double lucky_pays(PayoutBasis basis);
// The bank from which Lucky pays no more.
double lucky_full_bank(PayoutBasis basis);
double storm_drop_mean(PayoutBasis basis);

// The same figures, step by step.
Reckoning effect_seconds_steps(const Scenario *scenario, CookieColour colour, Effect effect);
Reckoning effect_power_steps(const Scenario *scenario, Effect effect);
Reckoning cookie_stay_steps(const Scenario *scenario, CookieColour colour);
Reckoning lucky_steps(const Scenario *scenario, CookieColour colour, double boost);
Reckoning lucky_bank_steps(const Scenario *scenario, double boost);
Reckoning ruin_steps(const Scenario *scenario, double boost);
// With every drop clicked.
Reckoning storm_steps(const Scenario *scenario, CookieColour colour);
