// A run of casts that give wanted effects, as a script that a player can follow.
#pragma once

#include "model/fate/cast.h"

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
    bool refills;
    int towers;
    int magic_left;
} ComboCast;

typedef enum { PAY_MAGIC, PAY_WITH_REFILL, PAY_NO_LUMP, PAY_TOO_LITTLE_MAGIC } Payment;

// The casts before a combo: each made from full magic, which comes back fastest when nearly full.
typedef struct {
    int64_t hagglers;
    int64_t gambles; // where Gambler's Fever Dream is cheaper and harmless
    int64_t free_gambles;
    double seconds; // until the magic is full for the combo itself
} Approach;

typedef struct {
    int64_t first; // the count before its first cast
    int count;
    int gap; // casts that only pass
    Payment payment;
    ComboCast casts[COMBO_MAX_CASTS];
    Approach approach;
} Combo;

static inline bool payment_is_possible(Payment payment) {
    return payment <= PAY_WITH_REFILL;
}

// Fills in the towers, refill and magic of casts whose spells are set, starting from full magic.
// It sells and refills only where it has to.
Payment combo_pay(const Scenario *scenario, ComboCast casts[], int count);
