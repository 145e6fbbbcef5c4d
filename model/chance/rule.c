#include "model/chance/rule.h"

#include <math.h>
#include <stdlib.h>

static const Name STEP_KINDS[STEP_KIND_COUNT] = {
    [STEP_ADD] = {"add", "Add"},
    [STEP_REPLACE] = {"replace", "Replace the pool"},
    [STEP_REMOVE_LAST] = {"remove-last", "Remove the last pick, every copy"},
    [STEP_REMOVE_LAST_ONE] = {"remove-last-one", "Remove the last pick, one copy"},
    [STEP_GATE] = {"gate", "Gate"},
    [STEP_SHARE] = {"share", "Share one draw"},
    [STEP_REPEAT] = {"repeat", "Repeat"},
    [STEP_WASTE] = {"waste", "Unused draws"},
};
const Vocabulary STEP_KIND_WORDS = VOCABULARY(STEP_KINDS);

void rule_start(Rule *rule, const Vocabulary *items) {
    rule->item_count = items ? items->count : 0;
    rule->words = items;
    rule->step_count = 0;
    rule->passes = 1;
    rule->open_depth = 0;
    for (int i = 0; i < rule->item_count; i++) {
        TEXT_SET(rule->names[i], "%s", vocabulary_name(items, i));
    }
}

const char *rule_item_key(const Rule *rule, int item) {
    return rule->words ? vocabulary_key(rule->words, item) : rule->names[item];
}

Step *rule_step(Rule *rule, StepKind kind, double chance) {
    if (rule->step_count >= RULE_MAX_STEPS) {
        abort();
    }
    Step *step = &rule->steps[rule->step_count];
    rule->step_count++;
    *step = (Step){.kind = kind, .depth = rule->open_depth, .chance = chance, .times = 1};
    return step;
}

Step *rule_step_with(Rule *rule, StepKind kind, double chance, const int *items, int count) {
    Step *step = rule_step(rule, kind, chance);
    for (; step->item_count < min_int(count, STEP_MAX_ITEMS); step->item_count++) {
        step->items[step->item_count] = (uint8_t)items[step->item_count];
    }
    return step;
}

Step *rule_open(Rule *rule, StepKind kind, double chance) {
    Step *step = rule_step(rule, kind, chance);
    rule->open_depth++;
    return step;
}

void rule_close(Rule *rule) {
    rule->open_depth--;
}

Step *step_note(Step *step, const char *note) {
    TEXT_SET(step->note, "%s", note);
    return step;
}

Step *step_needs(Step *step, bool applies, const char *condition) {
    if (!applies && !step->off) {
        step->off = true;
        step_note(step, condition);
    }
    return step;
}

bool step_has_inside(const Step *step) {
    return step->kind == STEP_GATE || step->kind == STEP_SHARE || step->kind == STEP_REPEAT;
}

bool step_has_items(const Step *step) {
    return step->kind == STEP_ADD || step->kind == STEP_REPLACE;
}

bool step_removes_last(const Step *step) {
    return step->kind == STEP_REMOVE_LAST || step->kind == STEP_REMOVE_LAST_ONE;
}

double step_chance(const Step *step) {
    return step->off ? 0 : fmin(1, fmax(0, step->chance));
}

int rule_step_end(const Rule *rule, int index) {
    int end = index + 1;
    while (end < rule->step_count && rule->steps[end].depth > rule->steps[index].depth) {
        end++;
    }
    return end;
}

bool rule_has_memory(const Rule *rule) {
    for (int i = 0; i < rule->step_count; i++) {
        if (step_removes_last(&rule->steps[i]) && step_chance(&rule->steps[i]) > 0) {
            return true;
        }
    }
    return false;
}

static int copies_in_step(const Step *step, int item) {
    int copies = 0;
    for (int i = 0; step_has_items(step) && i < step->item_count; i++) {
        copies += item == NO_ITEM || step->items[i] == item;
    }
    return copies;
}

// Of a step and its "otherwise" steps only one happens, so only the largest counts.
static int most_copies_in(const Rule *rule, int first, int end, int item) {
    int total = 0;
    int largest_choice = 0;
    for (int i = first; i < end; i = rule_step_end(rule, i)) {
        const Step *step = &rule->steps[i];
        int copies = copies_in_step(step, item);
        if (step_has_inside(step)) {
            const int times = step->kind == STEP_REPEAT ? (int)ceil(step->times) : 1;
            copies = times * most_copies_in(rule, i + 1, rule_step_end(rule, i), item);
        }
        if (!step->otherwise) {
            total += largest_choice;
            largest_choice = 0;
        }
        largest_choice = max_int(largest_choice, copies);
    }
    return total + largest_choice;
}

int rule_most_copies(const Rule *rule, int item) {
    return most_copies_in(rule, 0, rule->step_count, item);
}
