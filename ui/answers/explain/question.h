// "Why is this number what it is?" A pane or command asks; Explain works out the rest.
#pragma once

#include "model/bakery/scenario.h"
#include "model/chance/explain.h"

// What a question comes to in one scenario.
typedef struct {
    Rule rule;
    char title[128]; // what is rolled: "tile 2,2 in one tick", "the next cookie"
    // For a forecast: the generator's real seed, and one that differs a little, with how
    // ("1 ms later"). Empty otherwise.
    char seed[128];
    char nearby_seed[128];
    const char *nearby;
    // To show the chance over many tries as well: 12 and "an hour". 0 otherwise.
    double tries;
    const char *tries_name;
} Subject;

typedef struct Question Question;
struct Question {
    // Fills a zeroed subject. It is called again for each scenario, so that the explanation
    // follows every toggle and can be compared with a pinned scenario.
    void (*pose)(const Question *question, const Scenario *scenario, Subject *subject);
    Asked asked;       // start from `asked_about(outcome)`
    int64_t detail[4]; // for `pose`: a tile, a phase, a cast
    const void *data;  // for `pose`; must outlive the explanation
};
