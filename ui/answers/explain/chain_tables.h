// Tables of a Markov chain, for the cookies and for a pool of the player's own.
#pragma once

#include "model/chance/chain.h"
#include "ui/answers/sheet/table.h"

// The item on this row of the tables below, which list only what can be picked; NO_ITEM past them.
int chain_item_at(const Chain *chain, int row);

// The last pick down, the next across, as far as a table has columns. The last row is "no pick
// yet"; `joint` leaves it out and weights each row by its long-run share.
void chain_matrix_table(Table *table, const Rule *rule, const Chain *chain, bool joint);
