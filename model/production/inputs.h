// For this folder alone: what every part of the production formula reads, gathered once.
#pragma once

#include "model/bakery/plot_effects.h"
#include "model/bakery/upgrade_ids.h"
#include "model/production/multipliers.h"
#include "model/production/upgrade_kinds.h"

typedef struct {
    const Scenario *scenario;
    WideSet owned;
    PlotEffects garden;
    int32_t counts[BUILDING_COUNT];
    double total; // of the counts
    double milk;  // 1 is 100%, times all that strengthens it
} ProductionInputs;

ProductionInputs production_inputs_of(const Scenario *scenario);

static inline bool inputs_own(const ProductionInputs *inputs, int id) {
    return set_has(&inputs->owned, id);
}

// The factor that a god gives from the slot that it is in; 1 if it is in none.
double god_factor(const Scenario *scenario, God god, double diamond, double ruby, double jade);
// The factor that an aura gives, which adds this much when it is equipped.
double aura_factor(const Scenario *scenario, Aura aura, double gain);

// What Thousand fingers and its followers add to a cursor and to a click.
double fingers_gain(const ProductionInputs *inputs);
// Cookies a second from all of each building, before the gods and the bakery's multipliers.
void building_outputs(const ProductionInputs *inputs, double outputs[BUILDING_COUNT]);
void multipliers_of(const ProductionInputs *inputs, double factors[MULTIPLIER_COUNT]);
