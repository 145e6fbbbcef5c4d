// The main figure of each pane, for comparing two scenarios.
#pragma once

#include "ui/answers/today/choices.h"

// The quickest to work out come first.
typedef enum {
    HEADLINE_PRODUCTION,
    HEADLINE_CLICK,
    HEADLINE_INCOME,
    HEADLINE_OVERLAP,
    HEADLINE_COMBO,
    HEADLINE_COMBO_WAIT,
    HEADLINE_LUMPS,
    HEADLINE_SEEDS,
    HEADLINE_COUNT
} Headline;

typedef struct {
    const char *place; // the page that has the rest; NULL if that is the page on show
    const char *name;
    const char *meaning;
    Unit unit;
    bool less_is_better;
} HeadlineInfo;

extern const HeadlineInfo HEADLINES[HEADLINE_COUNT];

typedef struct {
    bool is_there; // at least as a first estimate
    double value;  // NAN if this bakery has none
    double margin; // within which a simulated one is known
} HeadlineFigure;

typedef struct {
    HeadlineFigure of[HEADLINE_COUNT];
} Headlines;

// It has no command. Its input is PaneChoices, and it shows each figure as it comes.
extern const Answer HEADLINES_ANSWER;

// A row for each figure, with its Headline as id. Either side may be NULL, while there is nothing
// yet.
void headlines_table(Table *table, const Headlines *before, const Headlines *now);
