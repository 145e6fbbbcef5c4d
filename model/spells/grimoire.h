// The spells, and the magic that pays for them.
#pragma once

#include "model/bakery/scenario.h"

// The values are the game's ids.
typedef enum {
    SPELL_NONE = -1,
    SPELL_CONJURE_BAKED_GOODS,
    SPELL_HAND_OF_FATE,
    SPELL_STRETCH_TIME,
    SPELL_SPONTANEOUS_EDIFICE,
    SPELL_HAGGLERS_CHARM,
    SPELL_CRAFTY_PIXIES,
    SPELL_GAMBLERS_FEVER_DREAM,
    SPELL_RESURRECT_ABOMINATION,
    SPELL_DIMINISH_INEPTITUDE,
    SPELL_COUNT
} Spell;

typedef struct {
    const char *key;
    const char *name;
    const char *brief;
    int cost_base;
    double cost_share; // of the maximum
} SpellInfo;

enum { REFILL_MAGIC = 100 };  // for one sugar lump
enum { EDIFICE_LIMIT = 400 }; // Spontaneous Edifice adds to no building that is owned this often
// A gamble is a cast of Gambler's Fever Dream. It picks a spell, and casts that a moment later.
#define GAMBLE_BACKFIRE 0.5   // the least chance that its spell backfires
#define GAMBLE_COST_SHARE 0.5 // of that spell's price
enum { GAMBLE_SECONDS = 1 };

typedef struct {
    int16_t of[SPELL_COUNT];
} SpellCosts;

// What a spell leaves on the bakery. It ends the buff of its other side.
typedef struct {
    Buff buff;
    int seconds; // 0 if it leaves none
} SpellBuff;

extern const SpellInfo SPELLS[SPELL_COUNT];

int magic_maximum(const Scenario *scenario, int towers);
int spell_cost(const Scenario *scenario, Spell spell, int maximum);
SpellCosts spell_costs(const Scenario *scenario, int maximum);
SpellBuff spell_buff(Spell spell, bool backfires);

// Every spell is decided by the first draw of its count.
static inline bool spell_backfires(double first_draw, double chance) {
    return first_draw >= 1 - chance;
}

static inline double gamble_backfire_chance(double usual_chance) {
    return usual_chance > GAMBLE_BACKFIRE ? usual_chance : GAMBLE_BACKFIRE;
}

// The spell that a gamble picks, with this much magic before its fee; SPELL_NONE if the magic pays
// for none.
Spell gamble_pick(const SpellCosts *costs, double magic, double first_draw);

// Whether a winning Spontaneous Edifice has nothing to build, whatever the bank holds.
bool edifice_is_idle(const Scenario *scenario);
// False if the spell would find nothing to act on, as the bakery stands. It then costs nothing.
bool spell_can_act(const Scenario *scenario, Spell spell, bool backfires);
// How fast magic comes back, while there is this much.
double magic_a_second(double magic, int maximum);
// How long magic takes to grow from one amount to another.
double magic_seconds(double from, double to, int maximum);
// What it has grown to, or been cut down to, after this long.
double magic_after(double from, double seconds, int maximum);
