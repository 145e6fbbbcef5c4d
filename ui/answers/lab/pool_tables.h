// What the sandbox and the `pool` command show of a rule.
#pragma once

#include "ui/answers/core/answer.h"
#include "ui/answers/explain/chain_tables.h"

typedef struct {
    Odds odds;
    Chain *chain; // NULL if the rule has no memory
} PoolOdds;

// Its input is a Rule.
extern const Answer POOL_ANSWER;

// The odds with no last pick and, if there is a chain, the long run.
void pool_odds_table(Table *table, const Rule *rule, const PoolOdds *pool);
// `rule` must outlive the question.
Question pool_question(const Rule *rule, Asked asked);
