// golden orbs: the sales that summon a cookie, and what it gives.
#pragma once

#include "model/cookies/orbs.h"
#include "ui/answers/cookies/cookie_tables.h"

typedef struct {
    Orbs orbs;
    Odds gives; // after the options' last effect
} Summoning;

// Its options are GoldenOptions.
extern const Answer GOLDEN_ORBS_ANSWER;
