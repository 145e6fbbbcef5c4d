#include "model/cookies/links.h"

#include <float.h>
#include <math.h>

enum { CAP_SECONDS = 6 * 60 * 60 };

static int digit_of(CookieColour colour) {
    return colour == COOKIE_WRATH ? 6 : 7;
}

// 7.77…, 77.77…, 777.77…
static double repdigit_at(CookieColour colour, double ten) {
    return 1.0 / 9 * ten * digit_of(colour);
}

static double repdigit(CookieColour colour, int tier) {
    return repdigit_at(colour, pow(10, tier));
}

static double cap_of(PayoutBasis basis) {
    return fmin(basis.production * CAP_SECONDS, basis.bank * 0.5) * basis.gain;
}

static double pay_at(CookieColour colour, double ten, double gain, double cap) {
    return fmax(digit_of(colour), fmin(floor(repdigit_at(colour, ten) * gain), cap));
}

// The game divides logarithms, which at a power of ten is not always log10.
int chain_first_tier(double bank) {
    return 1 + (int)fmax(0, ceil(log(fmin(bank, DBL_MAX)) / log(10)) - 10);
}

ChainLink chain_link_at(PayoutBasis basis, CookieColour colour, const double tens[2]) {
    const double cap = cap_of(basis);
    return (ChainLink){pay_at(colour, tens[0], basis.gain, cap),
                       pay_at(colour, tens[1], basis.gain, cap) >= cap};
}

ChainLink chain_link(PayoutBasis basis, CookieColour colour, int tier) {
    return chain_link_at(basis, colour, (const double[]){pow(10, tier), pow(10, tier + 1)});
}

typedef struct {
    PayoutBasis bases[COOKIE_COLOURS];
    double chances[COOKIE_COLOURS];
    ChainPayout *payout;
} Branching;

// Every sequence of colours, since each changes the bank that caps the links after it.
static void follow(const Branching *all, int link, CookieColour colour, double bank,
                   double chance) {
    PayoutBasis basis = all->bases[colour];
    basis.bank = bank;
    const ChainLink paid = chain_link(basis, colour, all->payout->first_tier + link);
    all->payout->reached[link] += chance;
    all->payout->adds[link] += chance * paid.pays;
    for (CookieColour next = 0; next < COOKIE_COLOURS; next++) {
        if (!paid.is_last && link + 1 < CHAIN_LINKS_MAX && all->chances[next] > 0) {
            follow(all, link + 1, next, bank + paid.pays,
                   chance * (1 - CHAIN_BREAK_CHANCE) * all->chances[next]);
        }
    }
}

static ChainPayout unbroken(PayoutBasis basis, CookieColour colour) {
    ChainPayout payout = {.first_tier = chain_first_tier(basis.bank)};
    for (ChainLink link = {0}; !link.is_last && payout.count < CHAIN_LINKS_MAX;) {
        link = chain_link(basis, colour, payout.first_tier + payout.count);
        payout.pays[payout.count] = link.pays;
        payout.count++;
        payout.total += link.pays;
        basis.bank += link.pays;
    }
    return payout;
}

ChainPayout chain_payout(const Scenario *scenario, CookieColour colour, double boost) {
    ChainPayout payout = unbroken(payout_basis_of(scenario, colour, boost), colour);
    Branching all = {.payout = &payout};
    for (CookieColour own = 0; own < COOKIE_COLOURS; own++) {
        all.bases[own] = payout_basis_of(scenario, own, boost);
        all.chances[own] = cookie_colour_chance(scenario, own);
    }
    follow(&all, 0, colour, scenario->bank, 1);
    for (int link = 0; link < CHAIN_LINKS_MAX; link++) {
        payout.expected += payout.adds[link];
    }
    return payout;
}

static ChainTier tier_of(const Scenario *scenario, CookieColour colour, int tier) {
    const double base = repdigit(colour, tier);
    return (ChainTier){tier, floor(base * cookie_gain(scenario, colour)), base * 2,
                       base / CAP_SECONDS};
}

static int highest_tier_below(CookieColour colour, double limit) {
    int tier = 1;
    while (repdigit(colour, tier + 1) < limit) {
        tier++;
    }
    return tier;
}

ChainTier chain_top_tier(const Scenario *scenario, CookieColour colour, double boost) {
    return tier_of(scenario, colour,
                   highest_tier_below(colour, payout_basis_of(scenario, colour, boost).production *
                                                  CAP_SECONDS));
}

ChainTier chain_next_tier(const Scenario *scenario, CookieColour colour, double boost) {
    const ChainPayout now = unbroken(payout_basis_of(scenario, colour, boost), colour);
    // A huge bank starts the chain above the cap: its one link pays the cap, not its tier.
    const int reached =
        min_int(now.first_tier + now.count - 1, chain_top_tier(scenario, colour, boost).tier);
    return tier_of(scenario, colour, reached + 1);
}

static Reckoning repdigit_steps(CookieColour colour, int tier) {
    Reckoning steps = {0};
    reckon(&steps, TERM_START, repdigit(colour, tier),
           label_of("A number of %d %s", tier, colour == COOKIE_WRATH ? "sixes" : "sevens").text);
    return steps;
}

Reckoning chain_bank_steps(CookieColour colour, int tier) {
    Reckoning steps = repdigit_steps(colour, tier);
    reckon(&steps, TERM_TIMES, 2, "No link pays over half the bank");
    return steps;
}

Reckoning chain_link_steps(const Scenario *scenario, CookieColour colour, double boost, int link) {
    const ChainPayout payout = unbroken(payout_basis_of(scenario, colour, boost), colour);
    const CookieFactors gain = cookie_gain_factors(scenario, colour);
    const int last = min_int(link, payout.count - 1);
    Reckoning steps = repdigit_steps(colour, payout.first_tier + last);
    factors_reckon(&gain, &steps);
    const double over = steps.value - payout.pays[last];
    reckon(&steps, over < 0 ? TERM_PLUS : TERM_MINUS,
           fabs(over) > steps.value * 1e-9 ? fabs(over) : 0,
           over < 0   ? "Never less than its digit"
           : over < 1 ? "Rounded down"
                      : "Over the cap");
    return steps;
}

Reckoning chain_expected_steps(const Scenario *scenario, CookieColour colour, double boost) {
    const ChainPayout payout = chain_payout(scenario, colour, boost);
    Reckoning steps = {0};
    for (int link = 0; link < CHAIN_LINKS_MAX; link++) {
        reckon(&steps, link ? TERM_PLUS : TERM_START, payout.adds[link],
               label_of("Link %d, reached %.3g%% of the time", link + 1, payout.reached[link] * 100)
                   .text);
    }
    return steps;
}
