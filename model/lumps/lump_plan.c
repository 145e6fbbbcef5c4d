#include "model/lumps/lump_plan.h"

#include <math.h>
#include <stdlib.h>

#include "model/base/sort.h"
#include "model/lumps/lump_type.h"
#include "model/production/prices.h"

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

// In lumps: one for each bank that buying the grandmas back would take. At its most it puts a
// golden lump behind a caramelized one that sells nothing.
static double sale_risk(const Scenario *scenario, const LumpPlan *plan) {
    const double most = 3;
    const double price =
        building_list_price(scenario, BUILDING_GRANDMA, plan->setup.grandmas, scenario->grandmas);
    return price > 0 ? fmin(price / fmax(scenario->bank, 1), most) : 0;
}

// In lumps. So a golden one comes before a caramelized one unless that is about five days sooner,
// and a day's wait is worth five changes. Setting the clock back outweighs everything.
float lump_plan_merit(const Scenario *scenario, const LumpPlan *plan, int64_t now) {
    const double a_day = 0.5;
    const double a_change = 0.1;
    const double a_bad_discrepancy = 0.04;
    const double the_clock = 1000;
    const bool sets_clock =
        plan->effort > 0 && lump_harvests_at(scenario, lump_ages(scenario).fall, now) > 0;
    const double days =
        fmax(plan->born - fmax((double)now, (double)scenario->lump_time), 0) / MS_PER_DAY;
    return (float)(lump_yield(scenario, plan->type) - a_day * days -
                   a_change * plan->effort / EFFORT_CHANGE -
                   a_bad_discrepancy * (USUAL_DISCREPANCIES - plan->forgiving) -
                   sale_risk(scenario, plan) - the_clock * sets_clock);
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

static int by_effort(const void *left, const void *right) {
    const int excess = ((const LumpPlan *)left)->effort - ((const LumpPlan *)right)->effort;
    return excess != 0 ? excess : by_forgiveness(left, right);
}

static int by_merit(const void *left, const void *right) {
    const float a = ((const LumpPlan *)left)->merit;
    const float b = ((const LumpPlan *)right)->merit;
    return a != b ? (a < b) - (a > b) : by_time(left, right);
}

static int (*const RANKINGS[RANK_COUNT])(const void *, const void *) = {by_time, by_forgiveness,
                                                                        by_effort, by_merit};

static bool goes_last(const LumpPlan *plan, LumpOrder order) {
    return order.doubtful_last && plan->effort >= EFFORT_DOUBTFUL;
}

static bool comes_first(const LumpPlan *a, const LumpPlan *b, LumpOrder order) {
    return goes_last(a, order) != goes_last(b, order) ? goes_last(b, order)
                                                      : RANKINGS[order.rank](a, b) < 0;
}

static void sort_plans(LumpPlan rows[], int count, LumpOrder order) {
    int likely = 0;
    for (int i = 0; i < count; i++) {
        if (!goes_last(&rows[i], order)) {
            const LumpPlan doubtful = rows[likely];
            rows[likely] = rows[i];
            likely++;
            rows[i] = doubtful;
        }
    }
    sort_stably(rows, (size_t)likely, sizeof *rows, RANKINGS[order.rank]);
    sort_stably(rows + likely, (size_t)(count - likely), sizeof *rows, RANKINGS[order.rank]);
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

void lump_plans_add(LumpPlans *plans, LumpPlan added[], int count, LumpOrder order) {
    if (count == 0) {
        return;
    }
    for (int i = 0; i < count; i++) {
        note_if_earliest(plans, &added[i]);
    }
    sort_plans(added, count, order);
    const int total = min_int(plans->count + count, order.keep);
    LumpPlan *rows = allocate((size_t)total, sizeof *rows);
    for (int old = 0, fresh = 0; old + fresh < total;) {
        const bool take_old =
            fresh == count ||
            (old < plans->count && comes_first(&plans->rows[old], &added[fresh], order));
        rows[old + fresh] = take_old ? plans->rows[old] : added[fresh];
        old += take_old;
        fresh += !take_old;
    }
    free(plans->rows);
    plans->rows = rows;
    plans->count = total;
    plans->found += count;
}

void lump_plans_free(LumpPlans *plans) {
    free(plans->rows);
    *plans = (LumpPlans){0};
}
