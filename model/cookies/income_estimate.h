// Income by formula: rough, but a thousand times quicker than playing. It picks what is played.
#pragma once

#include "model/cookies/income.h"

// For a scenario in play, as a multiple of the earning's unit.
double income_estimate(const Scenario *scenario, const EffectOdds *odds, const Earning *earning);
