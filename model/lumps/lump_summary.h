// The earliest plan of one type under each condition, with lines that share a set-up merged.
#pragma once

#include "model/lumps/lump_rows.h"

typedef struct {
    LumpPlan plan; // its set-up meets every one of `lines`
    BitSet lines;  // conditions, and LINE_FASTEST
} LumpSummaryRow;

typedef struct {
    LumpSummaryRow rows[LINE_COUNT]; // soonest first
    int count;
    BitSet unmet; // the lines that no plan fills
} LumpSummary;

// "fastest", or the condition's own.
Name lump_line_name(int line);
LumpSummary lump_summary(const Scenario *scenario, const LumpQuery *query, const LumpPlans *plans,
                         LumpType type);
// The summaries of every type, replayed. Rows that cannot be followed come last.
LumpRows lump_summary_rows(const Playthrough *start, const LumpQuery *query,
                           const LumpPlans *plans);
// One line's plan, replayed with a set-up that meets its condition.
LumpRow lump_summary_line(const Playthrough *start, const LumpQuery *query, const LumpPlan *plan,
                          int line);
