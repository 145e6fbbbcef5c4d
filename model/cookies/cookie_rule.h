// The effect of a natural golden or wrath cookie.
#pragma once

#include "model/bakery/scenario.h"
#include "model/chance/chain.h"

extern const Name COOKIE_COLOUR_NAMES[COOKIE_COLOURS];

double cookie_wrath_chance(const Scenario *scenario);
double cookie_colour_chance(const Scenario *scenario, CookieColour colour);
// The likelier of the two.
CookieColour cookie_usual_colour(const Scenario *scenario);

// The rule's items are the effects. In the middle phases it first decides between the two kinds.
void cookie_rule(const Scenario *scenario, Rule *rule);
// The same for a cookie whose colour is known.
void cookie_rule_of(const Scenario *scenario, CookieColour colour, Rule *rule);
// Release it with free().
NEVER_NULL Chain *cookie_chain(const Scenario *scenario);
