// A rule builds a pool by chance and then picks from it evenly. It is data: odds.h computes it
// exactly, roll.h plays it with dice, and explain.h puts it into words.
#pragma once

#include "model/base/vocabulary.h"

enum {
    RULE_MAX_ITEMS = 96,
    RULE_MAX_STEPS = 160,
    RULE_MAX_DEPTH = 6,
    RULE_MAX_TIMES = 16,      // of a repeat, of unused draws, and of passes
    RULE_MAX_STEPS_RUN = 512, // with every repeat written out
    POOL_MAX_SIZE = 128,
    STEP_MAX_ITEMS = 8,
    ITEM_NAME_SIZE = 40,
    NO_ITEM = -1, // an empty pool's pick; also "no last effect"
};

typedef enum {
    STEP_ADD,             // append `items`
    STEP_REPLACE,         // the pool becomes `items`
    STEP_REMOVE_LAST,     // take out every copy of the previous pick
    STEP_REMOVE_LAST_ONE, // take out its first copy
    STEP_GATE,            // run the steps inside
    STEP_SHARE,           // the add steps inside all compare one draw with their chances
    STEP_REPEAT,          // run the steps inside `times` times, rounded randomly
    STEP_WASTE,           // make `times` draws that nothing uses
    STEP_KIND_COUNT
} StepKind;

typedef struct {
    StepKind kind;
    // The steps inside a gate, share or repeat are those after it with a greater depth.
    int depth;
    // The step happens if a draw is below this. A certain step (1) makes no draw.
    double chance;
    double times;
    bool otherwise; // tried only if the step before it, at the same depth, did not happen
    bool off;       // does not apply in this scenario, and makes no draw; `note` says why
    int item_count;
    uint8_t items[STEP_MAX_ITEMS];
    char note[96]; // for a gate, the name of the case: "wrath cookie"
} Step;

typedef struct {
    int item_count;
    int step_count;
    // The whole rule is tried this many times, rounded randomly, until something is picked.
    double passes;
    char names[RULE_MAX_ITEMS][ITEM_NAME_SIZE];
    const Vocabulary *words; // where the names came from, or NULL
    Step steps[RULE_MAX_STEPS];
    int open_depth; // where the builders below put the next step
} Rule;

extern const Vocabulary STEP_KIND_WORDS;

// Starts an empty rule whose items are numbered and named as in `items` (NULL: none yet).
void rule_start(Rule *rule, const Vocabulary *items);

// The item as JSON spells it: its key in the vocabulary, or else its name.
const char *rule_item_key(const Rule *rule, int item);

// Builders, for rules whose size is known to be within the limits. Each returns its new step.
Step *rule_step(Rule *rule, StepKind kind, double chance);
Step *rule_step_with(Rule *rule, StepKind kind, double chance, const int *items, int count);
#define RULE_ITEMS_(...) (const int[]){__VA_ARGS__}, COUNT_OF(((const int[]){__VA_ARGS__}))
#define RULE_ADD(rule, chance, ...) rule_step_with(rule, STEP_ADD, chance, RULE_ITEMS_(__VA_ARGS__))
#define RULE_REPLACE(rule, chance, ...)                                                            \
    rule_step_with(rule, STEP_REPLACE, chance, RULE_ITEMS_(__VA_ARGS__))
// Steps added from here until rule_close go inside the new gate, share or repeat.
Step *rule_open(Rule *rule, StepKind kind, double chance);
void rule_close(Rule *rule);

Step *step_note(Step *step, const char *note);
// Turns the step off unless `applies`; `condition` is what it needs: "needs 10 buildings".
Step *step_needs(Step *step, bool applies, const char *condition);

bool step_has_inside(const Step *step);
bool step_has_items(const Step *step);
bool step_removes_last(const Step *step);
// The chance that the step happens once it is reached: 0 if it is off.
double step_chance(const Step *step);

// The index after the step and everything inside it.
int rule_step_end(const Rule *rule, int index);
// Whether the odds depend on the previous pick, which makes the picks a Markov chain.
bool rule_has_memory(const Rule *rule);
// The most copies of `item` (NO_ITEM: of all items together) that a pool could hold.
int rule_most_copies(const Rule *rule, int item);

// Checks a rule that came from outside against the limits, naming the step at fault.
bool rule_validate(const Rule *rule, Problem *problem);
