// `cookiescope production`, and the parts that the Bakery page draws.
#pragma once

#include "model/production/alternatives.h"
#include "model/production/idling.h"
#include "model/production/production.h"
#include "ui/answers/core/answer.h"
#include "ui/answers/moves/production_words.h"

typedef enum { RATE_SECOND, RATE_CLICK } Rate;

typedef struct {
    Rate figure;
} ProductionOptions;

typedef struct {
    Production production;
    Wrinklers wrinklers;
    double closed_hour; // shares of production
    double closed_week;
    // For the bakery's own production, even if another figure was given.
    Alternatives alternatives;
} BakeryOutput;

extern const Answer PRODUCTION_ANSWER;

// False for a scenario that has a figure for production, and not what it comes from.
bool production_is_explained(const Scenario *scenario);

// These take a reply that is done.
Sentence production_headline(const Reply *reply);
// Buffs, wrinklers and a closed game.
Sentence production_circumstances(const Reply *reply);
void multipliers_table(Table *table, const Reply *reply);
void buildings_table(Table *table, const Reply *reply);
// Its first row is the bakery as it is.
void alternatives_table(Table *table, const Reply *reply);
Alternative alternative_in_row(const Reply *reply, int row);
const char *alternative_name(const Alternative *alternative);
// What it replaces, and what it does that the two figures do not show.
Sentence alternative_words(const Scenario *scenario, const Alternative *alternative);

Question production_question(Rate rate, Alternative alternative);
