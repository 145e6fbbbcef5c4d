// The main figure of each pane, for Compare.
#pragma once

#include "ui/answers/today/asker.h"

typedef enum {
    HEADLINE_PRODUCTION,
    HEADLINE_CLICK,
    HEADLINE_INCOME,
    HEADLINE_LUMPS,
    HEADLINE_SEEDS,
    HEADLINE_OVERLAP,
    HEADLINE_ROUTE,
    HEADLINE_ROUTE_WAIT,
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

// A row for each figure, with its Headline as id: in the two scenarios, and the difference. One
// that is still being worked out shows as "…".
void headlines_table(Table *table, int64_t now, Asker asker, const Scenario *a, const Scenario *b,
                     bool is_narrow);
