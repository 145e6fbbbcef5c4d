// For each amount of magic, the change of towers that pays for a spell most cheaply: cast directly,
// or picked by a gamble. A route search asks for these at every step, so they are kept in tables.
#pragma once

#include "model/fate/magic_levels.h"

enum { LEVEL_MAX = 500, HALVES_MAX = 2 * LEVEL_MAX, NO_WAY = 30000 };

// Throw magic away down to `cut` halves, if that is not 0; then sell or buy to `level`.
typedef struct {
    int16_t cut;
    int16_t level; // 0 if there is no way
    int16_t left;  // halves of magic, once the spell is paid for or refunded
} TowerChange;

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
    TowerChange to[SPELL_COUNT];
    int16_t least_for_fate; // the fewest halves that Fate takes, from this much magic or more
} BestChanges;

// The throws that pick one spell for one fee. A gamble that waits in the air may want its spell
// cheap, to pay for it, or dear, to be refunded.
typedef struct {
    int16_t level; // the highest at which the magic in hand makes such a throw; 0 if none
    // The best that each can be, if magic could be cut to any amount. `magic` is 0 if none can.
    int16_t magic;
    int16_t cheapest;
    int16_t dearest;
} ThrowRange;

enum { DRAW_CLASSES = 29 }; // draws that pick alike from every pool of up to 8 spells

typedef struct {
    const MagicLevels *levels;
    bool lands_at_once; // so a free Edifice needs its 400 towers at the throw
    BestChanges direct[HALVES_MAX + 1];
    BestChanges *gambles[DRAW_CLASSES][GAMBLE_KINDS]; // made on demand
    ThrowRange *ranges[DRAW_CLASSES];                 // likewise
    int least_fee;
    int fee_count;
} TowerChanges;

// `changes` starts zeroed. No level may be above LEVEL_MAX.
void tower_changes_start(TowerChanges *changes, const MagicLevels *levels, bool lands_at_once);
void tower_changes_free(TowerChanges *changes);
// Indexed by the halves of magic in hand. `kind` is a set of GambleKind.
const BestChanges *changes_for_gambles(TowerChanges *changes, double draw, unsigned kind);
// Indexed by spell * fee_count + fee - least_fee.
const ThrowRange *throw_ranges(TowerChanges *changes, double draw, int halves);
