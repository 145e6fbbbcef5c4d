// What a burst's buffs multiply together, in this bakery.
#pragma once

#include "model/bakery/scenario.h"

// The buffs that count once each, as bits.
typedef enum { GAIN_FRENZY = 1, GAIN_CLICK_FRENZY = 2, GAIN_ELDER_FRENZY = 4, GAIN_SETS = 8 } Gain;
enum { SPECIALS_MAX = 32 };

typedef struct {
    uint8_t set; // of Gain
    uint8_t specials;
} Gains;

typedef struct {
    double of[GAIN_SETS][SPECIALS_MAX + 1]; // the mean, over the buildings that specials may pick
} RouteWorth;

// `holding` is the set of effects whose buffs are already up.
RouteWorth route_worth(const Scenario *scenario, BitSet holding);
// The bit of an effect that counts once; else 0.
unsigned gain_of(Effect effect);
// Whether this cookie would raise the multiplier.
bool is_gain(const RouteWorth *worth, Gains gains, Effect effect);
Gains gains_with(Gains gains, Effect effect);
// How often the effect is among them.
int gains_count(Gains gains, Effect effect);

static inline double gains_multiplier(const RouteWorth *worth, Gains gains) {
    return worth->of[gains.set][min_int(gains.specials, SPECIALS_MAX)];
}
