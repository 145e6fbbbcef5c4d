// What the Cookies pane and the `golden` command show.
#pragma once

#include "model/base/field.h"
#include "model/cookies/cookie_rule.h"
#include "model/cookies/spawn.h"
#include "ui/answers/explain/chain_tables.h"
#include "ui/answers/explain/question.h"
#include "ui/answers/sheet/sheet.h"

enum { CURRENT_PHASE = -1 };

// Reads and writes an int that is an effect, or NO_ITEM for "none".
extern const FieldForm LAST_EFFECT_FORM;

// "1 in 3 cookies is wrath"
Label cookie_mix_label(const Scenario *scenario);
// Each effect before the no-repeat rule, after `last`, and in the long run.
void cookie_odds_table(Table *table, const Scenario *scenario, int last);
void cookie_matrix_table(Table *table, const Scenario *scenario, bool joint);
// The long run in each of the four phases.
void cookie_phases_table(Table *table, const Scenario *scenario);
// The effect that a row of one of those tables is about, or NO_ITEM.
int cookie_effect_named(const char *name);

// Why there are no spawn times, or NULL.
const char *spawn_absence(const Scenario *scenario);
void spawn_times_table(Table *table, const Scenario *scenario);
void spawn_modifiers_table(Table *table, const Scenario *scenario);
void spawn_report(Sheet *sheet, const Scenario *scenario);

Question cookie_question(Asked asked, int phase);
