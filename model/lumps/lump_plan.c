#include "model/lumps/lump_plan.h"

#include <stdlib.h>

enum { BATCH = 128 };

LumpType lump_plan_type_at(const LumpPlan *plan, int discrepancy) {
    return (LumpType)plan->at_discrepancy[discrepancy].in_phase[plan->setup.phase];
}

static void try_discrepancy(const Scenario *scenario, BitSet want, LumpPlan rows[], int count,
                            int discrepancy) {
    LumpBirth births[BATCH] = {0};
    LumpOutcome outcomes[BATCH];
    for (int i = 0; i < count; i++) {
        births[i] = (LumpBirth){lump_born(scenario->lump_time, discrepancy, rows[i].harvests,
                                          lump_pace_fall(scenario, rows[i].pace)),
                                rows[i].pace.power};
    }
    lump_sweep(scenario, births, count, outcomes);
    for (int i = 0; i < count; i++) {
        rows[i].at_discrepancy[discrepancy] = outcomes[i];
        if (has_bit(want, (int)lump_plan_type_at(&rows[i], discrepancy))) {
            rows[i].forgiving++;
        }
    }
}

void lump_plans_try_discrepancies(const Scenario *scenario, BitSet want, LumpPlan rows[],
                                  int count) {
    for (int first = 0; first < count; first += BATCH) {
        for (int discrepancy = 0; discrepancy < USUAL_DISCREPANCIES; discrepancy++) {
            try_discrepancy(scenario, want, rows + first, min_int(BATCH, count - first),
                            discrepancy);
        }
    }
}

static int by_time(const void *left, const void *right) {
    const LumpPlan *a = left;
    const LumpPlan *b = right;
    if (a->born != b->born) {
        return a->born < b->born ? -1 : 1;
    }
    if (a->pace.power != b->pace.power) {
        return (int)a->pace.power - (int)b->pace.power;
    }
    return a->type != b->type ? (int)a->type - (int)b->type : a->harvests - b->harvests;
}

static int by_forgiveness(const void *left, const void *right) {
    const int lead = ((const LumpPlan *)right)->forgiving - ((const LumpPlan *)left)->forgiving;
    return lead != 0 ? lead : by_time(left, right);
}

bool lump_plan_is_sooner(const LumpPlan *a, const LumpPlan *b) {
    return by_time(a, b) < 0;
}

static void note_if_earliest(LumpPlans *plans, const LumpPlan *plan) {
    for (int line = 0; line < LINE_COUNT; line++) {
        LumpPlan *earliest = &plans->earliest[plan->type][line];
        if ((line == LINE_FASTEST || has_bit(plan->met, line)) &&
            (earliest->harvests == 0 || lump_plan_is_sooner(plan, earliest))) {
            *earliest = *plan;
        }
    }
}

void lump_plans_add(LumpPlans *plans, LumpPlan added[], int count, LumpRank rank, int keep) {
    int (*const order)(const void *, const void *) =
        rank == RANK_FORGIVING ? by_forgiveness : by_time;
    if (count == 0) {
        return;
    }
    for (int i = 0; i < count; i++) {
        note_if_earliest(plans, &added[i]);
    }
    qsort(added, (size_t)count, sizeof *added, order);
    const int total = min_int(plans->count + count, keep);
    LumpPlan *rows = allocate((size_t)total, sizeof *rows);
    for (int old = 0, fresh = 0; old + fresh < total;) {
        const bool take_old =
            fresh == count || (old < plans->count && order(&plans->rows[old], &added[fresh]) < 0);
        rows[old + fresh] = take_old ? plans->rows[old] : added[fresh];
        old += take_old;
        fresh += !take_old;
    }
    free(plans->rows);
    plans->rows = rows;
    plans->count = total;
    plans->found += count;
}

LumpPlans lump_plans_copy(const LumpPlans *plans) {
    LumpPlans copy = *plans;
    if (plans->rows) {
        copy.rows = allocate_copy(plans->rows, (size_t)plans->count * sizeof *plans->rows);
    }
    return copy;
}

void lump_plans_free(LumpPlans *plans) {
    free(plans->rows);
    *plans = (LumpPlans){0};
}
