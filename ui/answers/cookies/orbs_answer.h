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

Sentence orbs_words(const Reply *reply);
// What must change first, and what the sales cost.
void orbs_notes(Sheet *sheet, const Reply *reply);
// Its rows' ids are effects.
void orbs_gives_table(Table *table, const Reply *reply);
Question orbs_sales_question(void);
Question orbs_gives_question(Asked asked);
