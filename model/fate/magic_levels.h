// The maximums of magic that selling towers can reach, called levels. A spell's price follows the
// maximum, so selling lets the magic that is left pay for more. A gamble's spell costs half, so
// magic is counted in halves.
#pragma once

#include "model/spells/grimoire.h"

typedef struct {
    int32_t towers; // the most that give it; 0 if no count does
    double price;   // of them all
    SpellCosts costs;
    bool idles_edifice;
} MagicLevel;

typedef struct {
    int least;
    int most;        // with the towers that the bakery has
    MagicLevel *all; // by maximum
} MagicLevels;

// Free `all`. With `keeps_towers` there is just the one.
MagicLevels magic_levels_of(const Scenario *scenario, bool keeps_towers);
// The halves that are left after a cast at a level; negative if it cannot be paid for.
int halves_after_cast(const MagicLevels *levels, int level, int halves, Spell spell);
// The level at which a cast leaves most, and of equals the one that sells least.
int cheapest_level(const MagicLevels *levels, int halves, Spell spell);
// The lowest level that holds this much, or else the highest.
int level_that_holds(const MagicLevels *levels, int halves);
