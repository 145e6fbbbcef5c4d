#include "model/lumps/lump_strip.h"

#include <stdlib.h>

#include "model/lumps/lump_sweep.h"

static unsigned curve_power(const Scenario *scenario) {
    return (scenario_has_aura(scenario, AURA_DRAGONS_CURVE) ? WITH_CURVE : 0U) |
           (scenario_has_aura(scenario, AURA_REALITY_BENDING) ? WITH_BENDING : 0U);
}

static int your_cell(const Scenario *scenario, StripKind kind) {
    switch (kind) {
    case STRIP_MILLISECONDS:
        return STRIP_LENGTH / 2;
    case STRIP_GRANDMAS:
        return min_int(scenario->grandmas, STRIP_LENGTH) - 1;
    default:
        return 0;
    }
}

// `changed` is a copy of the scenario to work on.
static double birth_of(const Scenario *scenario, const LumpStrip *strip, int cell, int64_t now,
                       Scenario *changed) {
    const bool keeps_grandmas = strip->kind != STRIP_GRANDMAS || cell == strip->yours;
    changed->grandmas = keeps_grandmas ? scenario->grandmas : cell + 1;
    // The total goes with the grandmas, and switches Rigidel on and off.
    changed->buildings = scenario->buildings + changed->grandmas - scenario->grandmas;
    const int fallen = lump_harvests_at(changed, lump_ages(changed).fall, now);
    changed->harvests =
        max_int(scenario->harvests, fallen) + (strip->kind == STRIP_DAYS ? cell : 0);
    return lump_next_born(changed) + (strip->kind == STRIP_MILLISECONDS ? cell - strip->yours : 0);
}

LumpStrip lump_strip(const Scenario *scenario, StripKind kind, int64_t now) {
    LumpStrip strip = {.kind = kind, .yours = your_cell(scenario, kind)};
    Scenario changed = *scenario;
    LumpBirth births[STRIP_LENGTH];
    for (int cell = 0; cell < STRIP_LENGTH; cell++) {
        strip.born[cell] = birth_of(scenario, &strip, cell, now, &changed);
        births[cell] = (LumpBirth){strip.born[cell], curve_power(scenario)};
    }
    LumpOutcome outcomes[STRIP_LENGTH];
    lump_sweep(scenario, births, STRIP_LENGTH, outcomes);
    for (int cell = 0; cell < STRIP_LENGTH; cell++) {
        strip.types[cell] = (LumpType)outcomes[cell].in_phase[scenario->phase];
        strip.tally[strip.types[cell]]++;
    }
    return strip;
}

LumpStrip lump_strip_of_choices(const Scenario *scenario, int64_t now) {
    const bool by_grandmas =
        scenario_owns(scenario, UPGRADE_SUGAR_AGING_PROCESS) && scenario->grandmas > 0;
    return lump_strip(scenario, by_grandmas ? STRIP_GRANDMAS : STRIP_DAYS, now);
}

int lump_strip_nearest(const LumpStrip *strip, LumpType type) {
    int nearest = -1;
    for (int cell = 0; cell < STRIP_LENGTH; cell++) {
        const bool is_nearer =
            nearest < 0 || abs(cell - strip->yours) < abs(nearest - strip->yours);
        if (strip->types[cell] == type && is_nearer) {
            nearest = cell;
        }
    }
    return nearest;
}
