// What the sandbox and the `pool` command show of a rule.
#pragma once

#include "ui/answers/explain/chain_tables.h"
#include "ui/answers/explain/question.h"

// The odds with no last pick and, if there is a chain, the long run.
void pool_odds_table(Table *table, const Rule *rule, const Chain *chain);
// `rule` must outlive the question.
Question pool_question(const Rule *rule, Asked asked);
