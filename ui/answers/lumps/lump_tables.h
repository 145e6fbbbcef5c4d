// What the Lumps pane and the `lump` commands show.
#pragma once

#include "model/lumps/lump_check.h"
#include "model/lumps/lump_checklist.h"
#include "model/lumps/lump_search.h"
#include "model/lumps/lump_streak.h"
#include "model/lumps/lump_summary.h"
#include "model/lumps/lump_type.h"
#include "ui/answers/core/answer.h"

typedef struct {
    LumpQuery query;
    int32_t limit;
    bool ticks;
    bool wide;
    bool unfold;
    int32_t row;
} LumpOptions;

typedef struct {
    char before[FIELD_TEXT_MAX];
} LumpCheckOptions;

extern const Answer LUMP_ODDS_ANSWER; // Odds
extern const Answer LUMP_PREDICT_ANSWER;
extern const Answer LUMP_PLAN_ANSWER;    // LumpPlans
extern const Answer LUMP_SUMMARY_ANSWER; // LumpPlans
extern const Answer LUMP_STREAK_ANSWER;  // LumpStreak
extern const Answer LUMP_CHECK_ANSWER;   // LumpCheck; its input is the earlier Scenario

// The rows of a table of fields for a Record that has its LumpOptions `at`: "options." or nothing.
// clang-format off
#define LUMP_DEMAND(Record, at, key, condition, usual, text)                                           \
    {FIELD(key, FIELD_CHOICE, Record, at query.demands[condition]), .words = &DEMAND_WORDS,   \
     .fallback = (usual), .help = (text)}
#define LUMP_QUERY_FIELDS(Record, at)                                                                  \
    {FIELD("want", FIELD_SET, Record, at query.want), .words = &LUMP_WORDS,                   \
     .fallback = "golden,caramelized", .help = "The lump types wanted"},                           \
    LUMP_DEMAND(Record, at, "keep-phase", CONDITION_KEEP_PHASE, "observe", "Stay in this phase"),      \
    LUMP_DEMAND(Record, at, "keep-pantheon", CONDITION_KEEP_PANTHEON, "observe", "Move no god"),       \
    LUMP_DEMAND(Record, at, "keep-auras", CONDITION_KEEP_AURAS, "observe", "Change no aura"),          \
    LUMP_DEMAND(Record, at, "keep-both", CONDITION_KEEP_BOTH, "observe", "Keep pantheon and auras"),   \
    LUMP_DEMAND(Record, at, "budget", CONDITION_BUDGET, "observe", "Buy nothing over 1% of the bank"), \
    LUMP_DEMAND(Record, at, "keep-all", CONDITION_KEEP_ALL, "observe", "Change nothing at all"),       \
    LUMP_DEMAND(Record, at, "unlocked", CONDITION_UNLOCKED, "require", "Use only what is unlocked"),   \
    {FIELD("ticks", FIELD_SWITCH, Record, at ticks), .fallback = "on",                        \
     .help = "Tick the parts of a set-up that already match"},                                     \
    {FIELD("wide", FIELD_SWITCH, Record, at wide),                                            \
     .help = "Give each phase and each aura a column of its own"}
#define LUMP_WAIT_FIELD(Record, at)                                                                    \
    {FIELD("wait", FIELD_WHOLE, Record, at query.wait), .low = 1, .high = LUMP_WAIT_MAX,      \
     .fallback = "1", .help = "How many harvests to search, about one a day"}
#define LUMP_LIST_FIELDS(Record, at, usual_limit)                                                      \
    {FIELD("limit", FIELD_WHOLE, Record, at limit), .high = LUMP_PLANS_MAX,                   \
     .fallback = (usual_limit), .help = "How many plans to list; 0 is all, to 100,000"}, \
    {FIELD("rank", FIELD_CHOICE, Record, at query.rank), .words = &RANK_WORDS,                \
     .fallback = "soonest", .help = "The order of the plans"},                                     \
    {FIELD("unfold", FIELD_SWITCH, Record, at unfold),                                        \
     .help = "List every equivalent set-up, not only the easiest"}
#define LUMP_STREAK_FIELDS(Record, at)                                                                 \
    {FIELD("length", FIELD_WHOLE, Record, at query.length), .low = STREAK_MIN,                \
     .high = STREAK_MAX, .fallback = "3", .help = "How many lumps a streak has"},                  \
    {FIELD("goal", FIELD_CHOICE, Record, at query.goal), .words = &GOAL_WORDS,                \
     .fallback = "lumps", .help = "What a streak gets most of"}
// clang-format on

// What the tables need to know beside the plans themselves.
typedef struct {
    const Scenario *scenario;
    LumpOptions options;
    int64_t now;   // as lump_present has it
    int64_t clock; // the real one, which decides whether a time needs its date
} LumpView;

typedef struct {
    LumpPlan plan;   // with this row's set-up
    bool is_variant; // of the row above
    BitSet lines;    // in a summary
} PlanRow;

typedef struct {
    PlanRow *list; // free it
    int count;
} PlanRows;

// The window that is open counts, unless the harvests were given. JSON never depends on the clock,
// so that a program gets the same answer whenever it asks.
LumpView lump_view(const Request *request);
// False, with the explanation, if there can be no forecast.
bool lump_is_foretellable(const Request *request, Problem *problem);
// The scenario, with the harvests that a load would find.
Scenario lump_view_scenario(const LumpView *view);
Role lump_role(LumpType type);

// The growing lump, and the next one if nothing changes.
void growing_lump_note(Sheet *sheet, const LumpView *view);
// These two take a reply of LUMP_ODDS_ANSWER.
void lump_odds_table(Table *table, const Reply *reply);
enum { LUMP_VARIANTS = PHASE_COUNT + POWER_COUNT, NO_VARIANT = -1 };
// A row for each phase, then for each mix of the two auras that count.
void lump_variants_table(Table *table, const Reply *reply);
Question lump_odds_question(int variant, int outcome);
// The real roll: of a plan, or with NULL of the next lump as things stand.
Question lump_seed_question(const LumpView *view, const LumpPlan *plan);

PlanRows plan_rows(const LumpView *view, const LumpPlan plans[], int count);
PlanRows summary_rows(const LumpView *view, const LumpPlans *plans);
void plans_table(Table *table, const LumpView *view, PlanRows rows);
// What was not found or was left out, and what to change; "" if there is nothing to say.
Problem plans_remark(const LumpView *view, const LumpPlans *plans);
// "fastest, same phase"
Label summary_lines_label(BitSet lines);
void summary_unmet_notes(Sheet *sheet, const LumpView *view, const LumpPlans *plans);
void streak_table(Table *table, const LumpView *view, const LumpStreak *streak);
Label streak_verdict(const LumpStreak *streak);

enum { CHECKLIST_MAX = LUMP_TASKS_MAX + 4 };
typedef struct {
    int count;
    struct {
        Label deed;
        char detail[320];
    } lines[CHECKLIST_MAX];
} ChecklistWords;

// `start` is the bakery as the plan finds it.
ChecklistWords checklist_words(const Scenario *start, const LumpPlan *plan, int64_t clock);
void checklist_notes(Sheet *sheet, const ChecklistWords *words);
void check_notes(Sheet *sheet, const LumpCheck *check);
