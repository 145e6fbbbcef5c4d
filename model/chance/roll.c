#include "model/chance/roll.h"

typedef struct {
    const Rule *rule;
    int last;
    Dice dice;
    Pool pool;
    RollTrace *trace;
} Roll;

// How one step, rounding or pick went.
typedef struct {
    bool drew;
    double draw;
    bool happened;
    int count;
} Throw;

static void record(Roll *roll, RollEventKind kind, int step, Throw how) {
    RollTrace *trace = roll->trace;
    if (trace) {
        trace->events = reallocate(trace->events, (size_t)trace->count + 1, sizeof(RollEvent));
        trace->events[trace->count] =
            (RollEvent){kind, step, how.drew, how.draw, how.happened, how.count, roll->pool};
        trace->count++;
    }
}

static Throw throw_once(const Roll *roll) {
    return (Throw){.drew = true, .draw = dice_draw(roll->dice), .happened = true};
}

static Throw throw_rounding(const Roll *roll, double value) {
    Throw how = throw_once(roll);
    how.count = round_randomly(value, how.draw);
    return how;
}

static void remove_last(Roll *roll, bool every_copy) {
    Pool *pool = &roll->pool;
    int kept = 0;
    for (int i = 0; i < pool->size; i++) {
        const bool may_remove = every_copy || kept == i;
        if (pool->items[i] != roll->last || !may_remove) {
            pool->items[kept] = pool->items[i];
            kept++;
        }
    }
    pool->size = kept;
}

static void change_pool(Roll *roll, const Step *step) {
    if (step_removes_last(step)) {
        remove_last(roll, step->kind == STEP_REMOVE_LAST);
    } else if (step->kind == STEP_REPLACE) {
        roll->pool.size = 0;
    }
    for (int i = 0; step_has_items(step) && i < step->item_count; i++) {
        roll->pool.items[roll->pool.size] = step->items[i];
        roll->pool.size++;
    }
}

static void roll_steps(Roll *roll, int first, int end);

static void roll_share(Roll *roll, int index) {
    Throw how = throw_once(roll);
    record(roll, ROLL_STEP, index, how);
    for (int i = index + 1; i < rule_step_end(roll->rule, index); i++) {
        const Step *step = &roll->rule->steps[i];
        how.happened = how.draw < step_chance(step);
        if (how.happened) {
            change_pool(roll, step);
        }
        if (!step->off) {
            record(roll, ROLL_STEP, i, how);
        }
    }
}

static void roll_inside(Roll *roll, int index, Throw how) {
    const Step *step = &roll->rule->steps[index];
    if (step->kind == STEP_REPEAT) {
        how = throw_rounding(roll, step->times);
    }
    record(roll, ROLL_STEP, index, how);
    for (int round = 0; round < (step->kind == STEP_REPEAT ? how.count : 1); round++) {
        roll_steps(roll, index + 1, rule_step_end(roll->rule, index));
    }
}

static bool roll_step(Roll *roll, int index) {
    const Step *step = &roll->rule->steps[index];
    Throw how = step->chance < 1 ? throw_once(roll) : (Throw){.happened = true};
    how.happened = !how.drew || how.draw < step->chance;
    if (!how.happened) {
        record(roll, ROLL_STEP, index, how);
    } else if (step->kind == STEP_SHARE) {
        roll_share(roll, index);
    } else if (step_has_inside(step)) {
        roll_inside(roll, index, how);
    } else if (step->kind == STEP_WASTE) {
        for (int i = 0; i < (int)step->times; i++) {
            record(roll, ROLL_STEP, index, throw_once(roll));
        }
    } else {
        change_pool(roll, step);
        record(roll, ROLL_STEP, index, how);
    }
    return how.happened;
}

static void roll_steps(Roll *roll, int first, int end) {
    bool chosen = false; // one of the current step and its "otherwise" steps has happened
    for (int i = first; i < end; i = rule_step_end(roll->rule, i)) {
        const Step *step = &roll->rule->steps[i];
        chosen = chosen && step->otherwise;
        if (!chosen && !step->off) {
            chosen = roll_step(roll, i);
        }
    }
}

static int roll_passes(Roll *roll) {
    Throw passes = {.count = 1};
    if (roll->rule->passes != 1) {
        passes = throw_rounding(roll, roll->rule->passes);
        record(roll, ROLL_PASSES, -1, passes);
    }
    for (int pass = 0; pass < passes.count; pass++) {
        roll_steps(roll, 0, roll->rule->step_count);
        if (roll->pool.size > 0) {
            Throw pick = throw_once(roll);
            pick.count = (int)(pick.draw * roll->pool.size);
            record(roll, ROLL_PICK, -1, pick);
            return roll->pool.items[pick.count];
        }
        record(roll, ROLL_EMPTY, -1, (Throw){.count = pass});
    }
    return NO_ITEM;
}

int rule_roll(const Rule *rule, int last, Dice dice) {
    return roll_passes(&(Roll){.rule = rule, .last = last, .dice = dice});
}

RollTrace rule_roll_traced(const Rule *rule, int last, Dice dice) {
    RollTrace trace = {NULL, 0, NO_ITEM};
    const int picked =
        roll_passes(&(Roll){.rule = rule, .last = last, .dice = dice, .trace = &trace});
    trace.picked = picked;
    return trace;
}
