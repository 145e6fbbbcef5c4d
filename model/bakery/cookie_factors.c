#include "model/bakery/cookie_factors.h"

void factors_add(CookieFactors *factors, const char *name, double factor) {
    if (factor != 1) {
        factors->all[factors->count] = (CookieFactor){name, factor};
        factors->count++;
    }
}

void factors_add_upgrade(CookieFactors *factors, const Scenario *scenario, Upgrade upgrade,
                         double factor) {
    factors_add(factors, UPGRADES[upgrade].name, scenario_owns(scenario, upgrade) ? factor : 1);
}

void factors_add_aura(CookieFactors *factors, const Scenario *scenario, Aura aura,
                      double at_full_power) {
    const Aura source = scenario_has_aura(scenario, aura) ? aura : AURA_REALITY_BENDING;
    factors_add(factors, AURAS[source].name,
                1 + scenario_aura_power(scenario, aura) * at_full_power);
}

void factors_add_god(CookieFactors *factors, const Scenario *scenario, God god,
                     const double by_rank[PANTHEON_SLOTS]) {
    const int rank = scenario_god_rank(scenario, god);
    factors_add(factors, GODS[god].name, rank ? by_rank[rank - 1] : 1);
}

void factors_add_garden(CookieFactors *factors, const Scenario *scenario, PlotEffect effect) {
    factors_add(factors, "Garden plants", plot_effects(scenario).factor[effect]);
}

double factors_apply(const CookieFactors *factors, double amount) {
    for (int i = 0; i < factors->count; i++) {
        amount *= factors->all[i].factor;
    }
    return amount;
}

void factors_reckon(const CookieFactors *factors, Reckoning *reckoning) {
    for (int i = 0; i < factors->count; i++) {
        reckon(reckoning, TERM_TIMES, factors->all[i].factor, factors->all[i].name);
    }
}
