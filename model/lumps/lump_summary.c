#include "model/lumps/lump_summary.h"

#include <stdlib.h>

Name lump_line_name(int line) {
    return line == LINE_FASTEST ? (Name){"fastest", "fastest"} : LUMP_CONDITIONS[line];
}

// Gives the row one more line, if a single set-up can meet them all.
static bool extend(const LumpMeans *means, BitSet required, LumpSummaryRow *row, int line) {
    const BitSet lines = row->lines | bit_of(line);
    const LumpWays ways = lump_ways(means, row->plan.pace, row->plan.phases,
                                    required | (lines & ~bit_of(LINE_FASTEST)));
    if (ways.count > 0) {
        row->lines = lines;
        row->plan.setup = ways.setups[0];
    }
    return ways.count > 0;
}

static void add_line(const LumpMeans *means, BitSet required, const LumpPlan *plan, int line,
                     LumpSummary *summary) {
    int at = 0;
    for (; at < summary->count && !lump_plan_is_sooner(plan, &summary->rows[at].plan); at++) {
        const bool same_plan = !lump_plan_is_sooner(&summary->rows[at].plan, plan);
        if (same_plan && extend(means, required, &summary->rows[at], line)) {
            return;
        }
    }
    for (int i = summary->count++; i > at; i--) {
        summary->rows[i] = summary->rows[i - 1];
    }
    summary->rows[at] = (LumpSummaryRow){.plan = *plan};
    extend(means, required, &summary->rows[at], line);
}

LumpSummary lump_summary(const Scenario *scenario, const LumpQuery *query, const LumpPlans *plans,
                         LumpType type) {
    const LumpMeans means = lump_means(scenario);
    const BitSet required = lump_query_conditions(query, DEMAND_REQUIRE);
    const BitSet shown = lump_query_conditions(query, DEMAND_OBSERVE) | bit_of(LINE_FASTEST);
    LumpSummary summary = {0};
    for (int i = 0; i < LINE_COUNT; i++) {
        const int line = (LINE_FASTEST + i) % LINE_COUNT;
        const LumpPlan *plan = &plans->earliest[type][line];
        if (has_bit(shown, line) && plan->harvests == 0) {
            summary.unmet |= bit_of(line);
        } else if (has_bit(shown, line)) {
            add_line(&means, required, plan, line, &summary);
        }
    }
    return summary;
}

LumpRows lump_summary_rows(const Playthrough *start, const LumpQuery *query,
                           const LumpPlans *plans) {
    const LumpMeans means = lump_means(&start->scenario);
    const BitSet required = lump_query_conditions(query, DEMAND_REQUIRE);
    LumpRows rows = {NULL, 0};
    LumpRows last = {NULL, 0};
    for (LumpType type = 0; type < LUMP_COUNT; type++) {
        const LumpSummary summary = lump_summary(&start->scenario, query, plans, type);
        for (int i = 0; i < summary.count; i++) {
            const BitSet lines = summary.rows[i].lines;
            LumpRow row = lump_row_easiest(
                start, &means, required | (lines & ~bit_of(LINE_FASTEST)), &summary.rows[i].plan);
            row.lines = lines;
            lump_rows_add(lump_row_is_followable(&row) ? &rows : &last, row);
        }
    }
    for (int i = 0; i < last.count; i++) {
        lump_rows_add(&rows, last.list[i]);
    }
    free(last.list);
    return rows;
}

LumpRow lump_summary_line(const Playthrough *start, const LumpQuery *query, const LumpPlan *plan,
                          int line) {
    const LumpMeans means = lump_means(&start->scenario);
    const BitSet required = lump_query_conditions(query, DEMAND_REQUIRE);
    LumpSummaryRow row = {.plan = *plan};
    extend(&means, required, &row, line);
    return lump_row_easiest(start, &means, required | (row.lines & ~bit_of(LINE_FASTEST)),
                            &row.plan);
}
