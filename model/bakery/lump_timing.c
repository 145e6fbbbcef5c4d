#include "model/bakery/lump_timing.h"

#include <math.h>

enum { MS_PER_GRANDMA = 6000, HARVESTS_MAX = 1000000000 };

int rigidel_shortening(int rank) {
    return rank > 0 ? (PANTHEON_SLOTS + 1 - rank) * GRANDMAS_PER_RANK : 0;
}

bool rigidel_is_active(const Scenario *scenario) {
    return scenario_god_slot(scenario, GOD_RIGIDEL) >= 0 && scenario->buildings % 10 == 0;
}

static int saving(const Scenario *scenario, Upgrade upgrade, int amount) {
    return scenario_owns(scenario, upgrade) ? amount : 0;
}

LumpAges lump_ages_with(const Scenario *scenario, int shortening, double power) {
    const double slow = 1 + power * 0.05;
    const int mature = 20 * MS_PER_HOUR -
                       saving(scenario, UPGRADE_DIABETICA_DAEMONICUS, MS_PER_HOUR) -
                       saving(scenario, UPGRADE_ICHOR_SYRUP, 7 * MS_PER_MINUTE);
    const int ripe = 23 * MS_PER_HOUR - saving(scenario, UPGRADE_STEVIA_CAELESTIS, MS_PER_HOUR) -
                     shortening * MS_PER_GRANDMA;
    return (LumpAges){mature / slow, ripe / slow, ripe / slow + MS_PER_HOUR};
}

LumpAges lump_ages(const Scenario *scenario) {
    const int rank = rigidel_is_active(scenario) ? scenario_god_rank(scenario, GOD_RIGIDEL) : 0;
    const int grandmas = saving(scenario, UPGRADE_SUGAR_AGING_PROCESS,
                                min_int(scenario->grandmas, LUMP_GRANDMAS_MAX));
    return lump_ages_with(scenario, grandmas + rigidel_shortening(rank),
                          scenario_aura_power(scenario, AURA_DRAGONS_CURVE));
}

double lump_next_born(const Scenario *scenario) {
    return lump_born(scenario->lump_time, scenario->discrepancy, scenario->harvests,
                     lump_ages(scenario).fall);
}

int lump_harvests_at(const Scenario *scenario, double fall, int64_t now) {
    return (int)fmin(fmax(floor((double)(now - scenario->lump_time) / fall), 0), HARVESTS_MAX);
}

LumpWindow lump_window(const Scenario *scenario, int harvests, double fall) {
    return (LumpWindow){(int64_t)ceil(lump_born(scenario->lump_time, 0, harvests, fall)),
                        (int64_t)floor(lump_born(scenario->lump_time, 0, harvests + 1, fall))};
}

int64_t lump_present(const Scenario *scenario, int64_t clock) {
    return scenario->origin.saved_at > clock ? scenario->origin.saved_at : clock;
}

bool lump_can_be_foretold(const Scenario *scenario, Problem *problem) {
    if (!scenario->lumps) {
        return problem_set(problem, "Sugar lumps are not unlocked in this bakery. The first one "
                                    "starts growing once a billion cookies are baked in all.");
    }
    if (!scenario->seed[0]) {
        return problem_set(problem, "There is no seed, and a lump's type comes from the seed. Open "
                                    "a save exported from the game, or set 'seed'.");
    }
    if (scenario->lump_time <= 0) {
        return problem_set(problem, "There is no usable lump time, so the next lump's birth is "
                                    "unknown. Export the save again, or set 'lump-time'.");
    }
    return true;
}

bool lump_has_been_born(const Scenario *scenario, int64_t now, Problem *problem) {
    return scenario->lump_time <= now ||
           problem_set(problem, "The lump's time of birth lies in the future, so the game would "
                                "not keep it. Check this computer's clock and 'lump-time', or load "
                                "the save in the game and export it again.");
}
