// What one cookie of each effect adds by itself, with no other buff up.
#pragma once

#include "model/cookies/income.h"

// Of the colours that give the effect, the one that comes more often.
CookieColour effect_usual_colour(const Scenario *scenario, Effect effect);
// In seconds of production; negative for a loss, and 0 for an effect that pays no cookies. Clicks
// on the big cookie count only for the effects that multiply them.
double effect_worth_seconds(const Scenario *scenario, Effect effect, Clicking clicking);
