// Production in words: where the figure comes from, and what a change does to it.
#pragma once

#include "ui/answers/moves/move_words.h"

#define NOTABLE_LOSS 0.95 // a factor on production below which a headline owns up to it

// Why the figure may not be the game's, or does not follow the toggles; NULL if it is and does.
const char *production_caveat(const Scenario *scenario);
void production_caveat_note(Sheet *sheet, const Scenario *scenario);

// A factor, for a column: "+4.2%", "−50%", "× 2.5" or "same".
Label change_label(double factor);
// The same as a cell, coloured by whether it is better or worse.
Cell *table_change(Table *table, double factor);
// "raises production by 4.2%", "lowers production by 50%" or "leaves production as it is".
Label production_change_words(double factor);
// "<subject> lowers production by 50%, from 4 million to 2 million a second." With a given figure
// it says that the change is not known.
Sentence production_change_sentence(const char *subject, const Scenario *before, double factor);
