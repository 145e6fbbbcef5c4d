// What a combo pays in cookies.
#pragma once

#include "model/fate/approach.h"

typedef struct {
    BitSet holding; // the effects whose buffs are up throughout
    double clicks;  // a second on the big cookie, from the end of the last move
    double pace;    // seconds a move
} ComboPlayer;

// What its buffs add to production and clicks, from the last move until the last one ends. Building
// specials count at their mean. The moves start from the grimoire's bakery.
double combo_income(const GrimoireState *grimoire, const Script *script, ComboPlayer player);
