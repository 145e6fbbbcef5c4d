// Words that every answer about golden cookies shares.
#pragma once

#include "ui/answers/core/answer.h"
#include "ui/answers/moves/move_words.h"

#define CLICK_SHARE_FIELD_REST                                                                     \
    .high = 1000, .measure = MEASURE_SHARE, .takes_auto = true, .step = 0.01, .fallback = "auto",  \
    .help = "What a click gives, over a second's production; auto takes the bakery's own"

// The golden switch or Gold hoard, in one line of a narrow screen; NULL if neither is on.
const char *cookie_warning(const Scenario *scenario);
void cookie_warning_note(Sheet *sheet, const Scenario *scenario);
// Refuses the classic rules, which cover effects only.
bool cookies_are_modern(const Scenario *scenario, Problem *problem);
// The rate that payouts rest on: "Production is 4.1 million a second".
Label production_words(const Scenario *scenario);
void production_note(Sheet *sheet, const Scenario *scenario);
// Makes the subject a product whose value is its steps'.
PRINTF_LIKE(4)
void pose_steps(Subject *subject, Unit unit, const Reckoning *steps, const char *title_format, ...);
// The same, for a subject that has its title.
void fill_steps(Subject *subject, Unit unit, const Reckoning *steps);
