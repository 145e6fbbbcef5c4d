// golden worth: what each effect does for this bakery, the banks to hold, and a cookie chain.
#pragma once

#include "model/cookies/effect_worth.h"
#include "model/cookies/links.h"
#include "model/cookies/spawn.h"
#include "ui/answers/cookies/cookie_words.h"
#include "ui/answers/picture/axis.h"

typedef enum {
    WORTH_EFFECT, // a buff's seconds, or a payout
    WORTH_STRENGTH,
    WORTH_STORM_PAYOUT,
    WORTH_STAY,
    WORTH_LUCKY_BANK,
    WORTH_TOP_CHAIN_BANK,
    WORTH_NEXT_CHAIN_BANK,
    WORTH_LINK,
    WORTH_CHAIN_TOTAL,
    WORTH_CHAIN_EXPECTED,
} WorthFigure;

// These choose what is explained. `frenzy` also chooses the chain that is listed.
typedef struct {
    WorthFigure figure;
    Effect effect;
    CookieColour colour;
    bool frenzy;
    int32_t link; // from 1
    Clicking clicking;
} WorthOptions;

// With production as it is, or under Frenzy.
typedef struct {
    double lucky;
    double lucky_bank;
    double full_lucky;
    ChainPayout chain;
    ChainTier top_tier;
    ChainTier next_tier;
    double production;
} Payouts;

typedef struct {
    int seconds[EFFECT_COUNT];
    double gain;
    double stay_seconds;
    double ruin;
    double storm;       // with every drop clicked
    Payouts payouts[2]; // by whether Frenzy is on
    SpawnWindow next_cookie;
} ColourWorth;

typedef struct {
    ColourWorth of[COOKIE_COLOURS];
    SpecialBuildings specials;
    double seconds_worth[EFFECT_COUNT]; // of production
} Worth;

extern const Answer GOLDEN_WORTH_ANSWER;

// Each opens its table.
Sentence worth_words(const Reply *reply);
Sentence bank_words(const Reply *reply);
Sentence links_words(const Reply *reply);

// Why the bank matters.
extern const char BANK_RULES[];

void worth_table(Table *table, const Reply *reply);
void bank_table(Table *table, const Reply *reply);
void links_table(Table *table, const Reply *reply);
// "Frenzy: production × 7 for 2 min 34 s."
Sentence effect_worth_words(const Reply *reply, Effect effect);
// "+15 min", "−33 s"
Label worth_label(double seconds);
// The scale of the bars of worth.
extern const Axis WORTH_AXIS;

double frenzy_boost(const Scenario *scenario, bool frenzy);
Question worth_question(WorthOptions figure);
