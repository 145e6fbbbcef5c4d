#include <math.h>

#include "model/chance/rule.h"

// The nearest earlier step that is less deep: the one that holds this step. NULL at the top.
static const Step *holder_of(const Rule *rule, int index) {
    for (int i = index - 1; i >= 0; i--) {
        if (rule->steps[i].depth < rule->steps[index].depth) {
            return &rule->steps[i];
        }
    }
    return NULL;
}

static bool validate_place(const Rule *rule, int index, Problem *problem) {
    const Step *step = &rule->steps[index];
    const Step *before = &rule->steps[max_int(0, index - 1)];
    const int deepest = index > 0 ? before->depth + step_has_inside(before) : 0;
    if (step->depth < 0 || step->depth > deepest) {
        return problem_set(problem, "only a gate, share or repeat can hold other steps");
    }
    if (step->depth > RULE_MAX_DEPTH) {
        return problem_set(problem, "steps nest at most %d deep", RULE_MAX_DEPTH);
    }
    if (step->otherwise && (index == 0 || before->depth < step->depth)) {
        return problem_set(problem, "'otherwise' needs a step before it");
    }
    const Step *holder = holder_of(rule, index);
    if (holder && holder->kind == STEP_SHARE && (step->kind != STEP_ADD || step->otherwise)) {
        return problem_set(problem, "a shared draw can hold only plain add steps");
    }
    return true;
}

static bool validate_values(const Rule *rule, const Step *step, Problem *problem) {
    if (!(step->chance >= 0 && step->chance <= 1)) {
        return problem_set(problem, "'chance' must be from 0 to 1");
    }
    if (!(step->times >= 0 && step->times <= RULE_MAX_TIMES)) {
        return problem_set(problem, "'times' must be from 0 to %d", RULE_MAX_TIMES);
    }
    if (step->kind == STEP_WASTE && step->times != floor(step->times)) {
        return problem_set(problem, "'times' of unused draws must be a whole number");
    }
    if (step->item_count < (step->kind == STEP_ADD) || step->item_count > STEP_MAX_ITEMS) {
        return problem_set(problem, "'items' must list 1 to %d items", STEP_MAX_ITEMS);
    }
    for (int i = 0; i < step->item_count; i++) {
        if (step->items[i] >= rule->item_count) {
            return problem_set(problem, "'items' holds an item that has no name");
        }
    }
    return true;
}

static double steps_run(const Rule *rule, int first, int end) {
    double total = 0;
    for (int i = first; i < end; i = rule_step_end(rule, i)) {
        const Step *step = &rule->steps[i];
        const double times = step->kind == STEP_REPEAT ? fmax(1, ceil(step->times)) : 1;
        total += 1 + times * steps_run(rule, i + 1, rule_step_end(rule, i));
    }
    return total;
}

bool rule_validate(const Rule *rule, Problem *problem) {
    if (!(rule->passes >= 1 && rule->passes <= RULE_MAX_TIMES)) {
        return problem_set(problem, "'passes' must be from 1 to %d", RULE_MAX_TIMES);
    }
    for (int i = 0; i < rule->step_count; i++) {
        if (!validate_place(rule, i, problem) || !validate_values(rule, &rule->steps[i], problem)) {
            return problem_locate(problem, "step %d", i + 1);
        }
    }
    if (steps_run(rule, 0, rule->step_count) > RULE_MAX_STEPS_RUN) {
        return problem_set(problem, "'steps': with repeats written out, the limit is %d steps",
                           RULE_MAX_STEPS_RUN);
    }
    if (rule_most_copies(rule, NO_ITEM) > POOL_MAX_SIZE) {
        return problem_set(problem, "'steps': the pool could hold %d entries; the limit is %d",
                           rule_most_copies(rule, NO_ITEM), POOL_MAX_SIZE);
    }
    return true;
}
