// What the player of clicker.h earns, while also clicking the big cookie at a steady rate.
#pragma once

#include "model/cookies/clicker.h"
#include "model/cookies/stretches.h"

typedef struct {
    double clicks;      // a second
    double click_share; // of a second's production; FIELD_AUTO for the bakery's own
} Clicking;

// The bakery as it is after hours of such play. A full ring of wrinklers feeds unless the grandmas
// are calm, the first click has broken the veil and driven out Holobore, and Cyclius evens out.
Scenario scenario_in_play(const Scenario *scenario, Clicking clicking);

// What a second brings with no buff, as multiples of `unit`.
typedef struct {
    double unit;         // cookies a second
    double production;   // with what the wrinklers take and give back
    double click_shares; // the part of the clicks that follows production, and so its buffs
    double click_flats;  // the part that does not
    double clicks;       // how many there are
} Earning;

// For a scenario in play. `unit` must be above 0.
Earning earning_of(const Scenario *scenario, Clicking clicking, double unit);
// With no cookie at all.
double earning_alone(const Earning *earning);

typedef enum {
    INCOME_PRODUCTION, // with its buffs and the wrinklers
    INCOME_CLICKS,
    INCOME_LUCKY,
    INCOME_CHAINS,
    INCOME_RUIN, // negative
    INCOME_SOURCES
} IncomeSource;

// Income is counted in frames of the earning's unit.
typedef struct {
    Clicker clicker;
    Earning earning;
    double from[INCOME_SOURCES];
} IncomeWatch;

Stretch income_play(const CookieDeck *deck, IncomeWatch *watch, int64_t cookies);
