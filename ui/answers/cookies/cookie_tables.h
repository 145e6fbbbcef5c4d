// What the Cookies pane and the `golden` command show.
#pragma once

#include "model/cookies/cookie_rule.h"
#include "model/cookies/spawn.h"
#include "ui/answers/core/answer.h"
#include "ui/answers/explain/chain_tables.h"

enum { CURRENT_PHASE = -1 };

typedef enum { GOLDEN_EFFECT, GOLDEN_SPAWN_TIME } GoldenFigure;

typedef struct {
    int last; // an effect, or NO_ITEM
    GoldenFigure figure;
} GoldenOptions;

typedef struct {
    Rule rule;
    Chain *chain;
    SpawnWindow window;
    SpawnTimes times;
} Golden;

extern const Answer GOLDEN_ANSWER;

// "1 in 3 cookies is wrath"
Label cookie_mix_label(const Scenario *scenario);
// These take a reply of GOLDEN_ANSWER. Their rows' ids are effects.
// Each effect before the no-repeat rule, after the last, and in the long run.
void cookie_odds_table(Table *table, const Reply *reply);
void cookie_matrix_table(Table *table, const Reply *reply);
void cookie_pairs_table(Table *table, const Reply *reply);
// The long run in each of the four phases.
void cookie_phases_table(Table *table, const Reply *reply);

// Why there are no spawn times, or NULL.
const char *spawn_absence(const Scenario *scenario);
void spawn_times_table(Table *table, const Reply *reply);
void spawn_modifiers_table(Table *table, const Reply *reply);
void spawn_report(Sheet *sheet, const Reply *reply);

Question cookie_question(Asked asked, int phase);
Question spawn_question(void);
