// The effect Cookie chain: cookies that follow each other, each paying ten times the last.
#pragma once

#include "model/cookies/worth.h"

// A chain starts ten digits below the bank and ends below half of it, so it never has this many.
enum { CHAIN_LINKS_MAX = 16 };
#define CHAIN_BREAK_CHANCE 0.01

// A link's tier is the number of digits that it pays, before the gain.
int chain_first_tier(double bank);

typedef struct {
    double pays;
    bool is_last; // the next would reach the cap
} ChainLink;

ChainLink chain_link(PayoutBasis basis, CookieColour colour, int tier);
// The same from ten to the power of this tier and of the next, for a caller that keeps those.
ChainLink chain_link_at(PayoutBasis basis, CookieColour colour, const double tens[2]);

typedef struct {
    int count;
    int first_tier;
    double pays[CHAIN_LINKS_MAX]; // unbroken and all of one colour, each paid into the bank
    double total;
    // When each later link draws its own colour, and any link can break the chain.
    double reached[CHAIN_LINKS_MAX];
    double adds[CHAIN_LINKS_MAX]; // to the expected total
    double expected;
} ChainPayout;

// For a chain that starts with this colour, with production multiplied by `boost`.
ChainPayout chain_payout(const Scenario *scenario, CookieColour colour, double boost);

// What it takes for a chain to pay a link of some tier in full. Earlier links are not counted
// into the bank, which makes it about 0.5% more than the least.
typedef struct {
    int tier;
    double pays;
    double bank;
    double production; // with its buffs
} ChainTier;

// The highest that this production allows, whatever the bank.
ChainTier chain_top_tier(const Scenario *scenario, CookieColour colour, double boost);
// The first that a chain does not reach now.
ChainTier chain_next_tier(const Scenario *scenario, CookieColour colour, double boost);

Reckoning chain_bank_steps(CookieColour colour, int tier);
Reckoning chain_link_steps(const Scenario *scenario, CookieColour colour, double boost, int link);
Reckoning chain_expected_steps(const Scenario *scenario, CookieColour colour, double boost);
