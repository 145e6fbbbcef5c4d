// How long a golden or wrath cookie stays on screen.
#pragma once

#include "model/bakery/cookie_factors.h"

enum { COOKIE_STAY_SECONDS = 13 };
#define STAY_PER_OTHER_COOKIE 0.95 // each cookie that is on screen already shortens a new one's

CookieFactors cookie_stay_factors(const Scenario *scenario, CookieColour colour);
// Of a cookie that is alone on screen.
double cookie_stay_seconds(const Scenario *scenario, CookieColour colour);
// What a plan may count on. The garden and a few upgrades add some percent, which are left out.
double cookie_sure_stay_seconds(const Scenario *scenario, CookieColour colour);
double cookie_stay_among(double seconds_alone, int others);
