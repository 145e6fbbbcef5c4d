// Variants of a rule that show what one of its steps does.
#include <string.h>

#include "model/chance/explain.h"

// A step in a repeat is drawn once a round, so it has more than two cases.
static bool is_repeated(const Rule *rule, int index) {
    for (int i = 0; i < index; i++) {
        const StepKind kind = rule->steps[i].kind;
        if ((kind == STEP_REPEAT || kind == STEP_SHARE) && rule_step_end(rule, i) > index) {
            return true;
        }
    }
    return false;
}

bool step_makes_cases(const Rule *rule, int index) {
    const Step *step = &rule->steps[index];
    const int end = rule_step_end(rule, index);
    const bool chooses = step->kind == STEP_GATE && end < rule->step_count &&
                         rule->steps[end].otherwise && rule->steps[end].depth == step->depth;
    return (chooses || step->kind == STEP_REPLACE || step_removes_last(step)) &&
           step_chance(step) > 0 && step_chance(step) < 1 && !is_repeated(rule, index);
}

void rule_with_case(const Rule *rule, int index, bool happens, Rule *changed) {
    *changed = *rule;
    changed->passes = 1;
    changed->steps[index].chance = happens;
}

static bool holds_only_adds(const Rule *rule, int index) {
    const int end = rule_step_end(rule, index);
    for (int i = index + 1; i < end; i++) {
        if (rule->steps[i].kind != STEP_ADD || rule->steps[i].otherwise) {
            return false;
        }
    }
    return end - index > 2;
}

static void share_inside(Rule *rule, int index) {
    Step *inside = &rule->steps[index + 1];
    const int count = rule_step_end(rule, index) - index - 1;
    memmove(inside + 1, inside, (size_t)(rule->step_count - index - 1) * sizeof *inside);
    rule->step_count++;
    *inside = (Step){.kind = STEP_SHARE, .depth = inside->depth, .chance = 1, .times = 1};
    for (int i = 1; i <= count; i++) {
        inside[i].depth++;
    }
}

bool rule_with_draws_swapped(const Rule *rule, Rule *changed, bool *was_shared) {
    *changed = *rule;
    for (int i = 0; i < rule->step_count; i++) {
        *was_shared = rule->steps[i].kind == STEP_SHARE;
        if (*was_shared) {
            changed->steps[i].kind = STEP_GATE;
            return true;
        }
        if (rule->steps[i].kind == STEP_REPEAT && holds_only_adds(rule, i) &&
            rule->step_count < RULE_MAX_STEPS) {
            share_inside(changed, i);
            return true;
        }
    }
    return false;
}
