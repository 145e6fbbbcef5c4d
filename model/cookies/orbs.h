// Dragon Orbs: selling the highest building can summon an ordinary cookie.
#pragma once

#include "model/bakery/scenario.h"
#include "model/base/reckoning.h"

// What keeps a sale from summoning anything, as bits of a set.
typedef enum {
    ORBS_UNTRAINED,
    ORBS_NOT_EQUIPPED,
    ORBS_GODZAMOK, // his Devastation is a buff, and the sale itself starts it
    ORBS_NO_BUILDING,
    ORBS_BUFF_ON,
    ORBS_COOKIE_ON_SCREEN,
    ORBS_HINDRANCES
} OrbsHindrance;

// A sale is one click, of any number of buildings. Without the aura these are as if it were on.
typedef struct {
    BitSet hindrances;
    Reckoning chance; // for one sale
    double mean_sales;
    int sales_for_half;
    int sales_for_90;
    int sales_for_99;
    Building building; // BUILDING_COUNT if there is none, or it is unknown
    double mean_loss;  // at most, for one cookie, selling one at a time and buying it back
    bool is_bent_only; // the chance comes from Reality Bending alone
} Orbs;

Orbs orbs_of(const Scenario *scenario);
