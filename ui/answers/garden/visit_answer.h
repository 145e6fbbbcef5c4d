// garden visit: this visit's moves, and their words.
#pragma once

#include "model/gardeners/at_visits/visit_advice.h"
#include "ui/answers/garden/garden_answers.h"
#include "ui/answers/moves/move_words.h"

extern const Answer GARDEN_VISIT_ANSWER; // VisitAdvice; of GardenOptions it reads the pins

// "Harvest Cronerice, sow 21 Queenbeet and switch to wood chips."
Sentence visit_sentence(const VisitAdvice *advice);
// "Come back at 18:00."
Sentence come_back_sentence(const VisitAdvice *advice, int64_t now);
// "08:00, 13:00, with the game running in between"
Sentence visits_words(const Scenario *scenario);
// What to do, as numbered steps. `with_tiles` is for a reader who has no picture of them.
void visit_steps_notes(Sheet *sheet, const Reply *reply, bool with_tiles);
void visit_reasons_notes(Sheet *sheet, const Reply *reply);
