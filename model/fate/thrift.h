// How many towers to hold for a cast. Prices follow the maximum of magic, so the search thinks in
// maximums, called levels here. A gamble's spell costs half, so magic is counted in halves.
#pragma once

#include "model/spells/grimoire.h"

enum { LEVEL_MAX = 500, HALVES_MAX = 2 * LEVEL_MAX, NO_WAY = 30000 };

typedef struct {
    int32_t towers; // the most that give it; 0 if no count does
    double price;   // of them all
    int16_t costs[SPELL_COUNT];
    bool idles_edifice;
} Level;

// Throw magic away down to `cut` halves, if that is not 0; then sell or buy to `level`.
typedef struct {
    int16_t cut;
    int16_t level; // 0 if there is no way
    int16_t left;  // halves of magic, once the spell is paid for or refunded
} Way;

// What a table of gambles is made for.
typedef enum {
    GAMBLE_CAUTIOUS = 1,       // the pick must stand if a little magic comes back
    GAMBLE_FREE_RESURRECT = 2, // those spells are refunded
    GAMBLE_FREE_STRETCH = 4,
    GAMBLE_ANY_CUT = 8, // as if magic could be cut to any amount, and not only to a level
    GAMBLE_KINDS = 16
} GambleKind;

// For one amount of magic, the way to each spell that leaves most.
typedef struct {
    Way to[SPELL_COUNT];
    int16_t least_for_fate; // the fewest halves that Fate takes, from this much magic or more
} Ways;

// The throws that pick one spell for one fee. A gamble that waits in the air may want its spell
// cheap, to pay for it, or dear, to be refunded.
typedef struct {
    int16_t level; // the highest at which the magic in hand makes such a throw; 0 if none
    // The best that each can be, if magic could be cut to any amount. `magic` is 0 if none can.
    int16_t magic;
    int16_t cheapest;
    int16_t dearest;
} Stake;

enum { DRAW_CLASSES = 29 }; // draws that pick alike from every pool of up to 8 spells

typedef struct {
    int least;
    int most;
    bool lands_at_once; // so a free Edifice needs its 400 towers at the throw
    Level levels[LEVEL_MAX + 1];
    Ways direct[HALVES_MAX + 1];
    Ways *gambles[DRAW_CLASSES][GAMBLE_KINDS]; // made on demand
    Stake *stakes[DRAW_CLASSES];               // likewise
    int least_fee;
    int fee_count;
} Thrift;

// The bakery's maximum must be at most LEVEL_MAX.
void thrift_start(Thrift *thrift, const Scenario *scenario, bool lands_at_once);
void thrift_free(Thrift *thrift);
// The spell that a gamble with this first draw picks; SPELL_NONE if the magic pays for none.
Spell thrift_pick(const Level *level, int halves, double draw);
// Indexed by the halves of magic in hand. `kind` is a set of GambleKind.
const Ways *thrift_gambles(Thrift *thrift, double draw, unsigned kind);
// Indexed by spell * fee_count + fee - least_fee.
const Stake *thrift_stakes(Thrift *thrift, double draw, int halves);
// The lowest level that holds this much, or else the highest.
int thrift_level_for(const Thrift *thrift, int halves);
