// How a sugar lump's type is chosen.
#pragma once

#include "model/bakery/scenario.h"
#include "model/chance/odds.h"

#define GOLDEN_LUMP_CHANCE 0.003
#define CARAMELIZED_LUMP_CHANCE 0.02

// The chances to join the pool in one round.
double lump_bifurcated_chance(const Scenario *scenario);
double lump_meaty_chance(Phase phase);

// The rule as the game rolls it, whatever the rule set. Its items are the lump types.
void lump_seeded_rule(const Scenario *scenario, Rule *rule);
// The rule behind the odds: the same, but for the wiki's shared draw under `classic`.
void lump_rule(const Scenario *scenario, Rule *rule);

Odds lump_odds(const Scenario *scenario);
// The lumps that one harvest of this type gives on average.
double lump_yield(const Scenario *scenario, LumpType type);
double lump_mean_yield(const Scenario *scenario, const Odds *odds);

// The generator's seed for a lump born at this time: "<seed>/<born>".
Label lump_seed(const Scenario *scenario, double born);
// The type of that lump, rolled by the pool engine.
LumpType lump_type_born_at(const Scenario *scenario, double born);
