#include "model/chance/spread.h"

#include <math.h>

typedef struct {
    const SpreadForm *form;
    const Rule *rule;
} Walk;

static void run_steps(const Walk *walk, void *spread, int first, int end);

static void run_repeat(const Walk *walk, void *spread, int index) {
    const double times = walk->rule->steps[index].times;
    const int end = rule_step_end(walk->rule, index);
    for (int round = 0; round < (int)times; round++) {
        run_steps(walk, spread, index + 1, end);
    }
    const double extra = times - floor(times);
    if (extra > 0) {
        void *once_more = walk->form->copy(spread);
        run_steps(walk, once_more, index + 1, end);
        walk->form->blend(spread, 1 - extra, once_more, extra);
        walk->form->release(once_more);
    }
}

static double next_chance_below(const Rule *rule, int first, int end, double ceiling) {
    double next = 0;
    for (int i = first; i < end; i++) {
        const double chance = step_chance(&rule->steps[i]);
        if (chance < ceiling) {
            next = fmax(next, chance);
        }
    }
    return next;
}

// As the shared draw falls from 1 to 0 it passes one chance after another, and the pool only
// grows: each stretch between two chances is one case.
static void run_share(const Walk *walk, void *spread, int index) {
    const int end = rule_step_end(walk->rule, index);
    void *growing = walk->form->copy(spread);
    double keep = 0;
    for (double top = 1; top > 0;) {
        for (int i = index + 1; i < end; i++) {
            if (step_chance(&walk->rule->steps[i]) == top) {
                walk->form->apply(growing, &walk->rule->steps[i]);
            }
        }
        const double bottom = next_chance_below(walk->rule, index + 1, end, top);
        walk->form->blend(spread, keep, growing, top - bottom);
        keep = 1;
        top = bottom;
    }
    walk->form->release(growing);
}

static void make_happen(const Walk *walk, void *spread, int index) {
    const Step *step = &walk->rule->steps[index];
    if (step->kind == STEP_GATE) {
        run_steps(walk, spread, index + 1, rule_step_end(walk->rule, index));
    } else if (step->kind == STEP_REPEAT) {
        run_repeat(walk, spread, index);
    } else if (step->kind == STEP_SHARE) {
        run_share(walk, spread, index);
    } else if (step->kind != STEP_WASTE) {
        walk->form->apply(spread, step);
    }
}

// A step with its "otherwise" steps: at most one of them happens.
static void run_choice(const Walk *walk, void *spread, int index, int end) {
    const int next = rule_step_end(walk->rule, index);
    const bool has_otherwise = next < end && walk->rule->steps[next].otherwise;
    const double chance = step_chance(&walk->rule->steps[index]);
    if (chance == 1) {
        make_happen(walk, spread, index);
        return;
    }
    void *happened = chance > 0 ? walk->form->copy(spread) : NULL;
    if (has_otherwise) {
        run_choice(walk, spread, next, end);
    }
    if (happened) {
        make_happen(walk, happened, index);
        walk->form->blend(spread, 1 - chance, happened, chance);
        walk->form->release(happened);
    }
}

static void run_steps(const Walk *walk, void *spread, int first, int end) {
    for (int i = first; i < end; i = rule_step_end(walk->rule, i)) {
        if (!walk->rule->steps[i].otherwise) {
            run_choice(walk, spread, i, end);
        }
    }
}

void spread_through(const SpreadForm *form, void *spread, const Rule *rule) {
    run_steps(&(Walk){form, rule}, spread, 0, rule->step_count);
}
