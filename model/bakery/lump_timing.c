#include "model/bakery/lump_timing.h"

#include <math.h>

enum { RIPE_HOURS = 23, MS_PER_GRANDMA = 6000, HARVESTS_MAX = 1000000000 };

int rigidel_shortening(int rank) {
    return rank > 0 ? (PANTHEON_SLOTS + 1 - rank) * GRANDMAS_PER_RANK : 0;
}

bool rigidel_is_active(const Scenario *scenario) {
    return scenario_god_slot(scenario, GOD_RIGIDEL) >= 0 && scenario->buildings % 10 == 0;
}

bool rigidel_counts_on_import(const Scenario *scenario) {
    return scenario->edition != EDITION_STEAM && rigidel_is_active(scenario);
}

static int saving(const Scenario *scenario, Upgrade upgrade, int amount) {
    return scenario_owns(scenario, upgrade) ? amount : 0;
}

static double speed_with(double power) {
    return 1 + power * 0.05;
}

LumpAges lump_ages_with(const Scenario *scenario, int shortening, double power) {
    const double slow = speed_with(power);
    const int mature = 20 * MS_PER_HOUR -
                       saving(scenario, UPGRADE_DIABETICA_DAEMONICUS, MS_PER_HOUR) -
                       saving(scenario, UPGRADE_ICHOR_SYRUP, 7 * MS_PER_MINUTE);
    const int ripe = RIPE_HOURS * MS_PER_HOUR -
                     saving(scenario, UPGRADE_STEVIA_CAELESTIS, MS_PER_HOUR) -
                     shortening * MS_PER_GRANDMA;
    return (LumpAges){mature / slow, ripe / slow, ripe / slow + MS_PER_HOUR};
}

static int shortening_by_rigidel(const Scenario *scenario) {
    return rigidel_counts_on_import(scenario)
               ? rigidel_shortening(scenario_god_rank(scenario, GOD_RIGIDEL))
               : 0;
}

static int shortening_by_grandmas(const Scenario *scenario) {
    return saving(scenario, UPGRADE_SUGAR_AGING_PROCESS,
                  min_int(scenario->grandmas, LUMP_GRANDMAS_MAX));
}

LumpAges lump_ages(const Scenario *scenario) {
    return lump_ages_with(scenario,
                          shortening_by_grandmas(scenario) + shortening_by_rigidel(scenario),
                          scenario_aura_power(scenario, AURA_DRAGONS_CURVE));
}

LumpAges lump_ages_running(const Scenario *scenario) {
    const int rank = rigidel_is_active(scenario) ? scenario_god_rank(scenario, GOD_RIGIDEL) : 0;
    return lump_ages_with(scenario, shortening_by_grandmas(scenario) + rigidel_shortening(rank),
                          scenario_aura_power(scenario, AURA_DRAGONS_CURVE));
}

int64_t lump_falls_running(const Scenario *scenario) {
    return scenario->lump_time + (int64_t)lump_ages_running(scenario).fall;
}

FallParts lump_fall_parts(const Scenario *scenario) {
    FallParts parts = {.stevia = saving(scenario, UPGRADE_STEVIA_CAELESTIS, MS_PER_HOUR),
                       .grandmas = shortening_by_grandmas(scenario) * MS_PER_GRANDMA,
                       .rigidel = shortening_by_rigidel(scenario) * MS_PER_GRANDMA,
                       .fall = lump_ages(scenario).fall};
    parts.curve = MS_PER_DAY - parts.stevia - parts.grandmas - parts.rigidel - parts.fall;
    return parts;
}

Reckoning lump_fall_steps(const Scenario *scenario) {
    const FallParts parts = lump_fall_parts(scenario);
    Reckoning steps = {0};
    reckon(&steps, TERM_START, RIPE_HOURS * 3600, "Ripening");
    reckon(&steps, TERM_MINUS, parts.stevia / MS_PER_SECOND,
           UPGRADES[UPGRADE_STEVIA_CAELESTIS].name);
    reckon(&steps, TERM_MINUS, parts.grandmas / MS_PER_SECOND, "Grandmas, 6 s each up to 600");
    reckon(&steps, TERM_MINUS, parts.rigidel / MS_PER_SECOND, GODS[GOD_RIGIDEL].name);
    reckon(&steps, TERM_OVER, speed_with(scenario_aura_power(scenario, AURA_DRAGONS_CURVE)),
           AURAS[AURA_DRAGONS_CURVE].name);
    reckon(&steps, TERM_PLUS, 3600, "From ripe to falling");
    return steps;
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
                        (int64_t)ceil(lump_born(scenario->lump_time, 0, harvests + 1, fall)) - 1};
}
