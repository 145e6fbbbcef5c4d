// A chain of two or three effects, small enough to draw whole, and its pictures.
#pragma once

#include "ui/answers/stories/stage.h"

enum { TOY_MOST_EFFECTS = 3 };
extern const Effect TOY_EFFECTS[TOY_MOST_EFFECTS];

typedef struct {
    Rule rule;
    Chain *chain; // free it
    bool has_rare_effect;
} ToyChain;

// `removal` is how often the no-repeat rule applies.
ToyChain toy_chain(int effect_count, double removal);

enum { WALK_BEATS = 28 };

// A token hops from effect to effect, a cookie a beat at first and then ever faster. Under it are
// the cookies so far and their tally.
void draw_toy_walk(const Stage *stage, Area area, const ToyChain *toy, const char *title);
// A row for each effect, with the odds so many cookies after it. Lucky's may still be to guess.
void draw_toy_matrix(Area area, const ToyChain *toy, int cookies_later, bool hides_lucky);
