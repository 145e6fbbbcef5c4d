// Moves in the game's own words. `now` (ms since 1970) only shortens dates.
#pragma once

#include "model/moves/script.h"
#include "ui/answers/sheet/sheet.h"

typedef struct {
    char text[400];
} Sentence;

// What to do, with no full stop: "Sell 12 grandmas (to 530)".
Label made_move_words(const MadeMove *made, int64_t now);
// Its price and side effects, in sentences; empty if it has none.
Sentence made_move_remarks(const MadeMove *made);
// Why a move cannot be made, as one sentence; empty for OBSTACLE_NONE.
Sentence obstacle_words(Obstacle obstacle, int64_t now);

// "free", "<0.01%", "3.20%" or "12 × bank", for a column.
Label price_share_words(double price, double bank);
// "4.1 million cookies (3.20% of the bank)"
Label price_words(double price, double bank);
// "grandma", or "grandmas" unless there is one.
Label building_words(Building building, int count);

// The whole price against the bank and every side effect, in a sentence or two.
Sentence script_cost_words(const Script *script);
// The side effects alone; empty if there are none.
Sentence script_side_effect_words(const Script *script);
// The moves as a numbered list, each with its remarks and obstacle.
void script_notes(Sheet *sheet, const Script *script, int64_t now);

// "a", "a and b", "a, b and c": adds the item at `index` of `count`.
void sentence_list(Sentence *list, int index, int count, const char *item);
