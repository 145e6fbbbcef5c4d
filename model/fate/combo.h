// A run of casts that give wanted effects, as a script that a player can follow.
#pragma once

#include "model/fate/burst.h"

enum {
    COMBO_MIN = 2,
    COMBO_MAX = 4,
    COMBO_MAX_GAP = 8,
    COMBO_MAX_CASTS = COMBO_MAX + COMBO_MAX_GAP
};

// Before the cast, in this order: buy every tower back and refill, set the towers, switch the
// season, and click cookies until `on_screen` are left.
typedef struct {
    Spell spell; // Force the Hand of Fate, or Haggler's Charm to pass a cast
    Effect effect;
    FateSide side;
    Season season;
    int on_screen;
    int backfires_from; // for a backfire, the fewest cookies on screen that make it one; else 0
    bool refills;
    int level; // the maximum of magic
    int towers;
    int magic_left;
} ComboCast;

typedef enum { PAY_MAGIC, PAY_WITH_REFILL, PAY_NO_LUMP, PAY_TOO_LITTLE_MAGIC } Payment;

typedef struct {
    int64_t first; // the count before its first cast
    int count;
    int gap; // casts that only pass
    Payment payment;
    ComboCast casts[COMBO_MAX_CASTS];
    Approach approach;
    Obstacle obstacle; // of its moves
    double price;      // likewise
} Combo;

// A storm drop is tiny and easily lost, so it is clicked at once.
static inline bool combo_cast_leaves_cookie(const ComboCast *cast) {
    return cast->spell == SPELL_HAND_OF_FATE && cast->effect != EFFECT_STORM_DROP;
}

static inline bool payment_is_possible(Payment payment) {
    return payment <= PAY_WITH_REFILL;
}

// The router's rules, as a combo is cast by them.
NEVER_NULL BurstRules *combo_rules_of(const GrimoireState *grimoire);
void combo_rules_free(BurstRules *rules);

// Fills in the towers, refill and magic of casts whose spells are set, starting from full magic.
// It sells and refills only where it has to.
Payment combo_pay(const BurstRules *rules, ComboCast casts[], int count);

// Its moves from the bakery as it is, for at most APPROACH_LISTED_MAX casts on the way. Free them.
Script combo_moves(const GrimoireState *grimoire, const Combo *combo);
// The same without the casts on the way, for a combo at any distance.
Script combo_burst(const GrimoireState *grimoire, const Combo *combo);
Script combo_burst_by(BurstRules *rules, const Combo *combo);
