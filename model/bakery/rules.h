// A version of the game is one row of traits. Code asks for a trait, never for a version.
#pragma once

#include "model/bakery/game.h"

typedef enum { RULES_CLASSIC, RULES_2_052, RULES_2_058, RULES_COUNT } RuleSet;

typedef enum { EDITION_WEB, EDITION_STEAM, EDITION_COUNT } Edition;

typedef struct {
    const char *key;
    const char *name;
    double last_version;     // the newest save that selects it; 0 if none does
    bool modern_cookies;     // storms, Skruuia, building specials, dragons, and spawn times
    bool removes_every_copy; // of the last effect, under the no-repeat rule
    bool shares_lump_draw;   // one draw for all types, and no caramelized
    bool harm_needs_vigour;  // a neighbour's factor below 1 follows its growth and the soil
    bool swap_breaks_import; // once an unslotted god is dropped on a taken slot, until a restart
    bool early_leap_fools;   // in a leap year Business day starts a day earlier, not later
    bool egg_ages_backwards; // the Century egg harms while the clock is before the run began
    bool drop_rate_divides;  // the chance of no seasonal drop; later it is that chance's power
    int upgrade_count;       // ids from this one up came with a later version
    BitSet shifting_seasons; // those in which a spell's cookie spends one more draw
} RuleTraits;

extern const RuleTraits RULE_SETS[];
extern const Vocabulary RULES_WORDS;
extern const Vocabulary EDITION_WORDS;

// The rules for a save of this version; the newest for one that is newer than any known.
RuleSet rules_for_version(double version);
bool rules_know_version(double version);
// Whether no web game ever had this version.
bool version_is_steam_only(double version);
