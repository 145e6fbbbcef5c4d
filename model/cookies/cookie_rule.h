// The effect of a natural golden or wrath cookie.
#pragma once

#include "model/bakery/scenario.h"
#include "model/chance/chain.h"

double cookie_wrath_chance(const Scenario *scenario);

// The rule's items are the effects. In the middle phases it first decides between the two kinds.
void cookie_rule(const Scenario *scenario, Rule *rule);
// Release it with free().
NEVER_NULL Chain *cookie_chain(const Scenario *scenario);
