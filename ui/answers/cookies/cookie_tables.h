// What the Cookies pane and the `golden` command show.
#pragma once

#include "model/cookies/cookie_rule.h"
#include "model/cookies/spawn.h"
#include "ui/answers/cookies/cookie_words.h"
#include "ui/answers/explain/chain_tables.h"

// The chance at the end of a bar. No effect passes it, so the bars hold still.
#define NEXT_COOKIE_SCALE 0.85

typedef enum { GOLDEN_EFFECT, GOLDEN_SPAWN_TIME } GoldenFigure;

typedef struct {
    int last; // an effect, or NO_ITEM
    GoldenFigure figure;
} GoldenOptions;

typedef struct {
    Rule rule;
    Chain *chain;
    Odds by_colour[COOKIE_COLOURS];      // after the options' last effect
    SpawnWindow windows[COOKIE_COLOURS]; // by the last cookie's colour
    SpawnTimes after[COOKIE_COLOURS];
    SpawnTimes times; // over both, each as often as it comes
} Golden;

extern const FieldForm LAST_EFFECT_FORM;
// clang-format off
#define LAST_EFFECT_FIELD                                                                          \
    {FIELD("last", FIELD_CUSTOM, GoldenOptions, last), .form = &LAST_EFFECT_FORM,                  \
     .words = &EFFECT_WORDS, .fallback = "none",                                                   \
     .help = "The last cookie's effect, on which the next one's depends"}
// clang-format on

extern const Answer GOLDEN_ANSWER;

// "1 in 3 cookies is wrath"
Label cookie_mix_label(const Scenario *scenario);
// These take a reply of GOLDEN_ANSWER. Their rows' ids are effects.
// Each effect before the no-repeat rule, after the last, and in the long run.
void cookie_odds_table(Table *table, const Reply *reply);
void cookie_matrix_table(Table *table, const Reply *reply);
Sentence odds_words(const Reply *reply);

// Why there are no spawn times, or NULL.
const char *spawn_absence(const Scenario *scenario);
void spawn_report(Sheet *sheet, const Reply *reply);

Question cookie_question(Asked asked);
// After a cookie of this colour, or with COOKIE_COLOURS of either.
Question spawn_question(CookieColour last);
