// The game's mechanisms as pictures, for any rule: the stories and Explain both draw these.
// Each is complete in 76 x 11 cells, or upright in 56 x 20, and grows with its area.
#pragma once

#include "model/chance/roll.h"
#include "model/lessons/mechanisms.h"
#include "ui/answers/picture/bars.h"
#include "ui/answers/picture/curve.h"

// A bar as thick as its row, less a gap, from `start` to `end` of the row's width.
void draw_span(Area row, double start, double end, uint32_t character, Role role);
// Starts a row with a name and a figure, and returns the rest of it for a bar.
Area draw_bar_words(Area row, const char *name, const char *figure, Role role);

// A bar for each item, with the outcome's marked.
void draw_odds(Area area, const char *title, const Rule *rule, const Odds *odds, int outcome);
// The passes whose pool holds the outcome, side by side by the pool's size, each filled as far as
// the outcome is picked.
void draw_sharing(Area area, const Sharing *sharing, const char *name);
// What each pass adds, end to end, against a ghost of the first pass multiplied. Only the first
// `shown` are drawn, and the total once all are.
void draw_passes(Area area, const Rule *rule, const Explanation *explanation, int shown);
// The outcome's chance after each previous pick, with its own repeat marked.
void draw_after_each(Area area, const Rule *rule, const Chain *chain, int outcome);
// How likely a wait is to end at each time, from the chance that it is over by then.
void draw_wait_shape(Area area, const EvenPoints *over_by, Role role);

enum { READING_HEIGHT = 4, TAPE_HEIGHT = 3 };

// A seed's draws in a row of cells. Higher than TAPE_HEIGHT, each cell is also a gauge.
void draw_tape(Area area, const char *seed, int cells);
// What a rule makes of a seed's draws: a bracket and a question for each cell, and the result.
typedef struct {
    const char *title;
    const Rule *rule;
    const char *seed;
    bool is_below;  // the tape
    bool hides_end; // the pick is still to be guessed
} Reading;

// The lines that one takes in a picture of this area: a narrow one has the pool on a line of its
// own.
int reading_height(Area picture);
void draw_reading(Area area, const Reading *reading, int cells);
// Free its events.
RollTrace trace_of_seed(const Rule *rule, const char *seed);
int draws_of_seed(const Rule *rule, const char *seed);
// In full, the items that the brackets name in a word: "Cursed finger, Sugar lump".
Label effects_asked(const Rule *rule, const char *seed);
