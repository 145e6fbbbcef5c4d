// A product of named factors. They stay in the game's order, because its rounding decides a ceil.
#pragma once

#include "model/bakery/plot_effects.h"
#include "model/base/reckoning.h"

enum { COOKIE_FACTORS_MAX = 16 };

typedef struct {
    const char *name;
    double factor;
} CookieFactor;

// Starts zeroed.
typedef struct {
    int count;
    CookieFactor all[COOKIE_FACTORS_MAX];
} CookieFactors;

// Each leaves out a factor of 1.
void factors_add(CookieFactors *factors, const char *name, double factor);
void factors_add_upgrade(CookieFactors *factors, const Scenario *scenario, Upgrade upgrade,
                         double factor);
// 1 + `at_full_power` times the aura's power.
void factors_add_aura(CookieFactors *factors, const Scenario *scenario, Aura aura,
                      double at_full_power);
void factors_add_god(CookieFactors *factors, const Scenario *scenario, God god,
                     const double by_rank[PANTHEON_SLOTS]);
void factors_add_garden(CookieFactors *factors, const Scenario *scenario, PlotEffect effect);

double factors_apply(const CookieFactors *factors, double amount);
void factors_reckon(const CookieFactors *factors, Reckoning *reckoning);
