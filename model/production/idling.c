#include "model/production/idling.h"

#include <float.h>
#include <math.h>

#include "model/production/inputs.h"

#define APPETITE 0.05 // the share of production that one wrinkler withers
#define POP_INTEREST 1.1
#define GATES_SHARE 0.05 // what the Twin Gates pay by themselves
#define TIRED_RATE 0.1   // of a closed game, once its time at the full rate is up

// Each wrinkler swallows all that the lot of them wither, so ten give back far more than they take.
Wrinklers wrinklers_of(const Scenario *scenario) {
    const WideSet owned = upgrades_owned(scenario);
    const double guts = aura_factor(scenario, AURA_DRAGON_GUTS, 0.2);
    const double appetite = APPETITE * guts * plot_effects(scenario).factor[PLOT_WRINKLER_APPETITE];
    const double interest = POP_INTEREST * guts * kind_product(&owned, POP_BOOSTS) *
                            god_factor(scenario, GOD_SKRUUIA, 1.15, 1.1, 1.05);
    const int shiny = min_int(scenario->shiny_wrinklers, scenario->wrinklers);
    const double bellies = scenario->wrinklers - shiny + (double)shiny * SHINY_PAYBACK;
    const double withered = fmin(1, scenario->wrinklers * appetite);
    const double swallowed = scenario->wrinklers > 0 ? scenario->swallowed : 0;
    return (Wrinklers){.withered = withered,
                       .payback = withered * bellies * interest,
                       .holding = fmin(swallowed * interest, DBL_MAX)};
}

double wrinklers_factor(const Scenario *scenario) {
    if (scenario->wrinklers == 0) {
        return 1;
    }
    const Wrinklers wrinklers = wrinklers_of(scenario);
    return 1 - wrinklers.withered + wrinklers.payback;
}

int wrinklers_most(const Scenario *scenario) {
    const int by_spice = set_has(&scenario->bought, ID_ELDER_SPICE) ? 2 : 0;
    const int by_guts = scenario_has_aura(scenario, AURA_DRAGON_GUTS) ? 2 : 0;
    return 10 + by_spice + by_guts;
}

double closed_share(const Scenario *scenario, double seconds) {
    const WideSet owned = upgrades_owned(scenario);
    if (has_bit(scenario->cheats, CHEAT_PERFECT_IDLING)) {
        return 1;
    }
    if (!set_has(&owned, ID_TWIN_GATES)) {
        return 0;
    }
    const double full_hours =
        kind_product(&owned, CLOSED_TIMES) + (set_has(&owned, ID_CHIMERA) ? 48 : 0);
    const double hours = seconds * MS_PER_SECOND / MS_PER_HOUR;
    const double at_full_rate = hours > full_hours ? full_hours / hours : 1;
    return (GATES_SHARE + kind_sum(&owned, CLOSED_SHARES)) *
           (at_full_rate + TIRED_RATE * (1 - at_full_rate));
}
