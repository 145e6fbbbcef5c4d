#include "model/fate/route_worth.h"

#include <math.h>

#include "model/cookies/worth.h"

enum { TERMS = SPECIALS_MAX + 2 };

// A building multiplies once, however often it is picked. So the mean for k specials among b
// buildings is k! / b^k times the coefficient of x^k in the product of 1 + power * (e^x - 1).
static void mean_of_specials(const SpecialBuildings *specials, double means[TERMS]) {
    means[0] = 1;
    for (int building = 0; building < specials->count; building++) {
        for (int k = TERMS - 1; k > 0; k--) {
            double ways = 1; // to choose which of the k land on this one, each with chance 1 / b
            for (int landed = 1; landed <= k; landed++) {
                ways *= (k - landed + 1.0) / landed / specials->count;
                means[k] += specials->powers[building] * ways * means[k - landed];
            }
        }
    }
}

unsigned gain_of(Effect effect) {
    return effect == EFFECT_FRENZY         ? GAIN_FRENZY
           : effect == EFFECT_CLICK_FRENZY ? GAIN_CLICK_FRENZY
           : effect == EFFECT_ELDER_FRENZY ? GAIN_ELDER_FRENZY
                                           : 0;
}

RouteWorth route_worth(const Scenario *scenario, BitSet holding) {
    const SpecialBuildings specials = special_buildings(scenario);
    RouteWorth worth = {0};
    const int held = specials.count > 0 && has_bit(holding, EFFECT_BUILDING_SPECIAL);
    double means[TERMS] = {0};
    mean_of_specials(&specials, means);
    for (unsigned set = 0; set < GAIN_SETS; set++) {
        double product = 1;
        for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
            if (set & gain_of(effect) && !has_bit(holding, (int)effect)) {
                product *= effect_production_power(scenario, effect) *
                           effect_click_power(scenario, effect);
            }
        }
        for (int count = 0; count <= SPECIALS_MAX; count++) {
            worth.of[set][count] = product * fmax(1, means[count + held] / means[held]);
        }
    }
    return worth;
}

Gains gains_with(Gains gains, Effect effect) {
    return (Gains){(uint8_t)(gains.set | gain_of(effect)),
                   (uint8_t)(gains.specials + (effect == EFFECT_BUILDING_SPECIAL))};
}

int gains_count(Gains gains, Effect effect) {
    return effect == EFFECT_BUILDING_SPECIAL ? gains.specials : (gains.set & gain_of(effect)) != 0;
}

bool is_gain(const RouteWorth *worth, Gains gains, Effect effect) {
    return gains_multiplier(worth, gains_with(gains, effect)) >
           gains_multiplier(worth, gains) * (1 + 1e-9);
}
