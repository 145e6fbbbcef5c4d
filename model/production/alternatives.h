// What each aura and god that is not in use would do to production and to a click.
#pragma once

#include "model/bakery/scenario.h"

// One of the two is not "none". With both "none" it is the bakery as it is.
typedef struct {
    Aura aura;
    God god;
    double production_change;
    double click_change;
} Alternative;

typedef struct {
    int count;
    Alternative all[AURA_COUNT + GOD_COUNT]; // the best for production first
} Alternatives;

// The slot that a new aura takes: an empty one, or the one that production misses less.
int spare_aura_slot(const Scenario *scenario);
// A god goes to the diamond slot. The building that a change of aura costs is left out.
Scenario alternative_applied(const Scenario *scenario, const Alternative *alternative);
Alternative alternative_of(const Scenario *scenario, Aura aura, God god);
Alternatives alternatives_of(const Scenario *scenario);
