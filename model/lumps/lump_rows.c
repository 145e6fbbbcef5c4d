#include "model/lumps/lump_rows.h"

#include <stdlib.h>

#include "model/production/production.h"

LumpRow lump_row(const Playthrough *start, const LumpPlan *plan) {
    LumpChecklist list = lump_checklist(start, plan);
    LumpRow row = {.plan = *plan,
                   .obstacle = list.script.obstacle,
                   .price = list.script.price,
                   .production_change = production_change(&start->scenario, &list.exported),
                   .changes = list.changes,
                   .sets_clock = list.sets_clock};
    for (int i = 0; i < list.changes; i++) {
        const MadeMove *made = &list.script.moves[i];
        row.buy_back += made->is_guessed ? 0 : made->buy_back;
        row.refund += made->is_guessed ? 0 : made->refund;
    }
    script_free(&list.script);
    return row;
}

// Every set-up is tried in every phase, but for those that are hopeless at a glance.
LumpRow lump_row_easiest(const Playthrough *start, const LumpMeans *means, BitSet required,
                         const LumpPlan *plan) {
    const LumpRow own = lump_row(start, plan);
    if (lump_row_is_followable(&own) || own.obstacle.kind == OBSTACLE_WINDOW_CLOSED) {
        return own;
    }
    const LumpWays all = lump_ways(means, plan->pace, plan->phases, required);
    for (int turn = -1; all.count > 0 && turn < PHASE_COUNT; turn++) {
        const LumpWays ways =
            turn < 0 ? all : lump_ways(means, plan->pace, plan->phases & bit_of(turn), required);
        for (int i = 0; i < ways.count && ways.efforts[i] < EFFORT_DOUBTFUL; i++) {
            LumpPlan other = *plan;
            other.setup = ways.setups[i];
            other.effort = ways.efforts[i];
            const LumpRow row = lump_row(start, &other);
            if (lump_row_is_followable(&row)) {
                return row;
            }
        }
    }
    return own;
}

void lump_rows_add(LumpRows *rows, LumpRow row) {
    enum { GROWTH = 64 };
    if (rows->count % GROWTH == 0) {
        rows->list = reallocate(rows->list, (size_t)rows->count + GROWTH, sizeof row);
    }
    rows->list[rows->count] = row;
    rows->count++;
}

static void add_variants(LumpRows *rows, const Playthrough *start, const LumpMeans *means,
                         BitSet required) {
    const LumpPlan plan = rows->list[rows->count - 1].plan;
    const LumpWays ways = lump_ways(means, plan.pace, plan.phases, required);
    for (int i = 0; i < ways.count; i++) {
        LumpPlan other = plan;
        other.setup = ways.setups[i];
        if (other.setup.auras != plan.setup.auras || other.setup.rigidel != plan.setup.rigidel) {
            lump_rows_add(rows, lump_row(start, &other));
            rows->list[rows->count - 1].is_variant = true;
        }
    }
}

LumpRows lump_rows(const Playthrough *start, const LumpPlans *plans, LumpListing how) {
    const LumpMeans means = lump_means(&start->scenario);
    const int limit = how.limit > 0 ? how.limit : plans->count;
    LumpRows rows = {NULL, 0};
    LumpRows last = {NULL, 0};
    for (int i = 0; i < plans->count && rows.count < limit; i++) {
        const LumpRow row = lump_row_easiest(start, &means, how.required, &plans->rows[i]);
        lump_rows_add(how.followable_first && !lump_row_is_followable(&row) ? &last : &rows, row);
    }
    for (int i = 0; i < last.count && rows.count < limit; i++) {
        lump_rows_add(&rows, last.list[i]);
    }
    free(last.list);
    return rows;
}

LumpRows lump_rows_unfolded(const Playthrough *start, const LumpRow rows[], int count,
                            BitSet required) {
    const LumpMeans means = lump_means(&start->scenario);
    LumpRows unfolded = {NULL, 0};
    for (int i = 0; i < count; i++) {
        lump_rows_add(&unfolded, rows[i]);
        add_variants(&unfolded, start, &means, required);
    }
    return unfolded;
}

const LumpRow *lump_rows_best(LumpRows rows) {
    const LumpRow *best = NULL;
    for (int i = 0; i < rows.count; i++) {
        if (lump_row_is_followable(&rows.list[i]) &&
            (!best || rows.list[i].plan.merit > best->plan.merit)) {
            best = &rows.list[i];
        }
    }
    return best;
}
