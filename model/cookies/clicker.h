// A simulated player who clicks each natural cookie as it appears, follows chains with the bank
// held still, leaves storm drops and casts nothing. Time jumps from cookie to cookie, in frames.
#pragma once

#include "model/chance/dice.h"
#include "model/cookies/links.h"
#include "model/cookies/spawn.h"

enum {
    LAST_EFFECTS = EFFECT_COUNT + 1, // the extra one is "none yet"
    COOKIE_OUTCOMES = COOKIE_COLOURS * EFFECT_COUNT,
    WAIT_QUANTILES = 1024,
    // A lane holds one buff: an effect's, or the special or debuff of one building.
    FIRST_SPECIAL_LANE = EFFECT_COUNT,
    FIRST_DEBUFF_LANE = FIRST_SPECIAL_LANE + BUILDING_COUNT,
    BUFF_LANES = FIRST_DEBUFF_LANE + BUILDING_COUNT,
};

// The exact odds of cookie_rule_of. They cost more than all else in a deck, so they can be shared.
typedef struct {
    double of[2][COOKIE_COLOURS][LAST_EFFECTS][EFFECT_COUNT]; // by whether Dragonflight is on
} EffectOdds;

void effect_odds_of(const Scenario *scenario, EffectOdds *odds);

// A bakery, as tables to draw from.
typedef struct {
    int32_t thresholds[2][LAST_EFFECTS][COOKIE_OUTCOMES]; // running sums of the odds
    int32_t waits[COOKIE_COLOURS][WAIT_QUANTILES];
    int32_t link_wait;
    uint32_t twin_threshold; // Distilled essence of redoubled luck
    int32_t buff_frames[COOKIE_COLOURS][EFFECT_COUNT];
    double production_powers[BUFF_LANES];
    double click_powers[BUFF_LANES];
    int special_count;
    int first_tier;
    double tens[CHAIN_LINKS_MAX + 1]; // ten to the power of each link's tier
    double wrath_chance;
    PayoutBasis bases[COOKIE_COLOURS];
} CookieDeck;

void cookie_deck_of(const Scenario *scenario, const EffectOdds *odds, CookieDeck *deck);

typedef struct {
    QuickRandom random;
    int64_t now;  // the frame of the last click
    int64_t next; // and of the next
    int64_t until[BUFF_LANES];
    BitSet lanes;       // those that may be on; clicker_lanes_on drops the rest
    int last;           // an effect, or EFFECT_COUNT
    int tier;           // of the next link; 0 outside a chain
    int32_t held_wait;  // the timer, while a twin is still to be clicked
    double finger_pays; // for a click, in seconds of unbuffed production
    double link_paid;   // by the last link
} Clicker;

// Small enough for a register: returned through memory, it cost a third of the time.
typedef struct {
    Effect effect; // a building special with no building counts as the Frenzy that it gives
    CookieColour colour;
} CookieClick;

// With no buff on, and a cookie just clicked.
Clicker clicker_start(const CookieDeck *deck, QuickRandom random);
CookieClick clicker_click(const CookieDeck *deck, Clicker *clicker);

// These look at a frame from `now` up to `next`, never before one that was already looked at.
BitSet clicker_lanes_on(Clicker *clicker, int64_t frame);
// What the buffs multiply production by.
double clicker_boost(const CookieDeck *deck, Clicker *clicker, int64_t frame);

static inline int lowest_lane(BitSet lanes) {
    return __builtin_ctzll(lanes);
}
