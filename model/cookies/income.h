// What the player of clicker.h earns, while also clicking the big cookie at a steady rate.
#pragma once

#include "model/cookies/clicker.h"
#include "model/cookies/stretches.h"

typedef struct {
    double clicks;      // a second
    double click_share; // what one gives, as a share of a second's production
} Clicking;

typedef enum {
    INCOME_PRODUCTION, // with its buffs
    INCOME_CLICKS,
    INCOME_LUCKY,
    INCOME_CHAINS,
    INCOME_RUIN, // negative
    INCOME_SOURCES
} IncomeSource;

// Income is counted in frames of unbuffed production, which must be above 0.
typedef struct {
    Clicker clicker;
    Clicking clicking;
    double from[INCOME_SOURCES];
} IncomeWatch;

Stretch income_play(const CookieDeck *deck, IncomeWatch *watch, int64_t cookies);
