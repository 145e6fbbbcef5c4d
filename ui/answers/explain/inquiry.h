// A question worked out for one scenario, and put into words and tables.
#pragma once

#include "ui/answers/explain/question.h"
#include "ui/answers/sheet/sheet.h"

typedef struct {
    Subject subject;
    Asked asked; // its outcome is settled
    Odds odds;   // of every outcome, in the sense asked
    Explanation explanation;
} Inquiry;

// Release it with inquiry_free.
NEVER_NULL Inquiry *inquiry_of(const Question *question, const Scenario *scenario);
void inquiry_free(Inquiry *inquiry);

// An item's name, "Nothing" or "Anything".
const char *outcome_name(const Rule *rule, int outcome);
// "Lucky from a cookie while Awoken, after Frenzy"
void inquiry_title(const Inquiry *inquiry, char *out, size_t size);
// "With 3% chance, add Chain, Storm"
void step_words(const Rule *rule, int index, char *out, size_t size);
// The steps, numbered and indented, with those that do not apply dimmed.
void steps_table(Table *table, const Rule *rule);

// Each adds one part of the explanation.
void explain_steps(Sheet *sheet, const Inquiry *inquiry);
void explain_sizes(Sheet *sheet, const Inquiry *inquiry);
// Pools past `limit` are summed in one row.
void explain_pools(Sheet *sheet, const Inquiry *inquiry, int limit);
// Passes, cases, shared draws and the long run, as far as the rule has them.
void explain_twists(Sheet *sheet, const Inquiry *inquiry);
// The real seed and a nearby one, draw by draw; nothing if the subject is not a forecast.
void explain_seeds(Sheet *sheet, const Inquiry *inquiry);
