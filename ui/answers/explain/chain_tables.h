// Tables of a Markov chain, for the cookies and for a pool of the player's own.
#pragma once

#include "model/chance/chain.h"
#include "ui/answers/sheet/table.h"

// The last pick down, the next across, as far as a table has columns. The last row is "no pick
// yet". Ids are items.
void chain_matrix_table(Table *table, const Rule *rule, const Chain *chain);
