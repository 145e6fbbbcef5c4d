// golden worth: what each effect does for this bakery, the banks to hold, and a cookie chain.
#pragma once

#include "model/cookies/links.h"
#include "model/cookies/spawn.h"
#include "ui/answers/cookies/cookie_words.h"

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
} Worth;

extern const Answer GOLDEN_WORTH_ANSWER;

// Each opens its table.
Sentence worth_words(const Reply *reply);
Sentence bank_words(const Reply *reply);
Sentence links_words(const Reply *reply);

// Why the bank matters.
extern const char BANK_RULES[];

// A brief one writes 3.60e47, for a narrow screen.
void worth_table(Table *table, const Reply *reply);
void worth_table_in_brief(Table *table, const Reply *reply);
void bank_table(Table *table, const Reply *reply);
void links_table(Table *table, const Reply *reply);
// The figure in a cell of each.
WorthOptions worth_figure_at(int row, int column);
WorthOptions bank_figure_at(const Scenario *scenario, int row);
WorthOptions links_figure_at(const Reply *reply, int row, int column);

double frenzy_boost(const Scenario *scenario, bool frenzy);
Question worth_question(WorthOptions figure);
