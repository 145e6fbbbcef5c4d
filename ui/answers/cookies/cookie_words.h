// Words that every answer about golden cookies shares.
#pragma once

#include "ui/answers/core/answer.h"
#include "ui/answers/moves/move_words.h"

// The golden switch or Gold hoard, in one line of a narrow screen; NULL if neither is on.
const char *cookie_warning(const Scenario *scenario);
void cookie_warning_note(Sheet *sheet, const Scenario *scenario);
// Refuses the classic rules, which cover effects only.
bool cookies_are_modern(const Scenario *scenario, Problem *problem);
// The rate that payouts rest on: "Production is 4.1 million a second".
Label production_words(const Scenario *scenario);
void production_note(Sheet *sheet, const Scenario *scenario);
// "3.60e47", where the game's names for numbers have no room.
Label cookies_in_brief(double cookies);
// "a", "a and b", "a, b and c": adds the item at `index` of `count`.
void sentence_list(Sentence *list, int index, int count, const char *item);
// Makes the subject a product whose value is its steps'.
PRINTF_LIKE(4)
void pose_steps(Subject *subject, Unit unit, const Reckoning *steps, const char *title_format, ...);
// The same, for a subject that has its title.
void fill_steps(Subject *subject, Unit unit, const Reckoning *steps);
