// The options of the lump answers, which the Lumps pane holds as its own.
#pragma once

#include "model/lumps/lump_plan.h"
#include "model/lumps/lump_search.h"
#include "ui/answers/core/answer.h"

typedef enum { FIGURE_LUMP_TYPE, FIGURE_FALL_TIME } LumpFigure;

typedef struct {
    LumpQuery query;
    int32_t limit;
    bool ticks;
    bool wide;
    bool unfold;
    int32_t row;
    LumpFigure figure;
    bool ignore_clock;
    bool asked_only;
    bool strict_order;
} LumpOptions;

// A program gets the same answer whenever it asks, in the order that it has always read.
extern const OptionValue LUMP_JSON_DEFAULTS[];

// Rows for a table of fields, over a record that has its LumpOptions at the offset `at`.
// clang-format off
#define LUMP_FIELD(at, key_, type_, member)                                                        \
    .key = (key_), .type = (type_), .offset = (at) + offsetof(LumpOptions, member),                \
    .size = sizeof(((LumpOptions *)0)->member)
#define LUMP_DEMAND(at, key, condition, usual, text)                                               \
    {LUMP_FIELD(at, key, FIELD_CHOICE, query.demands[condition]), .words = &DEMAND_WORDS,          \
     .fallback = (usual), .help = (text)}
#define LUMP_QUERY_FIELDS(at)                                                                      \
    {LUMP_FIELD(at, "want", FIELD_SET, query.want), .words = &LUMP_WORDS,                          \
     .fallback = "golden,caramelized", .help = "The lump types wanted"},                           \
    LUMP_DEMAND(at, "keep-phase", CONDITION_KEEP_PHASE, "observe", "Stay in this phase"),          \
    LUMP_DEMAND(at, "keep-pantheon", CONDITION_KEEP_PANTHEON, "observe", "Move no god"),           \
    LUMP_DEMAND(at, "keep-auras", CONDITION_KEEP_AURAS, "observe", "Change no aura"),              \
    LUMP_DEMAND(at, "keep-both", CONDITION_KEEP_BOTH, "observe", "Keep pantheon and auras"),       \
    LUMP_DEMAND(at, "budget", CONDITION_BUDGET, "observe", "Buy nothing over 1% of the bank"),     \
    LUMP_DEMAND(at, "keep-all", CONDITION_KEEP_ALL, "observe", "Change nothing at all"),           \
    LUMP_DEMAND(at, "unlocked", CONDITION_UNLOCKED, "require", "Use only what is unlocked"),       \
    {LUMP_FIELD(at, "ticks", FIELD_SWITCH, ticks), .fallback = "on",                               \
     .help = "Tick the parts of a set-up that already match"},                                     \
    {LUMP_FIELD(at, "wide", FIELD_SWITCH, wide),                                                   \
     .help = "Give each phase and each aura a column of its own"}
#define LUMP_WAIT_FIELD(at)                                                                        \
    {LUMP_FIELD(at, "wait", FIELD_WHOLE, query.wait), .low = 1, .high = LUMP_WAIT_MAX,             \
     .fallback = "1", .help = "How many harvests to search, about one a day"}
#define LUMP_LIST_FIELDS(at, usual_limit)                                                          \
    {LUMP_FIELD(at, "limit", FIELD_WHOLE, limit), .high = LUMP_PLANS_MAX,                          \
     .fallback = (usual_limit), .help = "How many plans to list; 0 is all, to 100,000"},           \
    {LUMP_FIELD(at, "rank", FIELD_CHOICE, query.rank), .words = &RANK_WORDS, .fallback = "best",   \
     .help = "The order of the plans; soonest with --json"},                     \
    {LUMP_FIELD(at, "unfold", FIELD_SWITCH, unfold),                                               \
     .help = "List every equivalent set-up, not only the easiest"}
#define LUMP_CLOCK_FIELD                                                                           \
    {LUMP_FIELD(0, "ignore-clock", FIELD_SWITCH, ignore_clock),                                    \
     .help = "Plan for the setting 'harvests', not the window now open; on with --json"}
#define LUMP_SEARCH_FIELDS                                                                         \
    LUMP_CLOCK_FIELD,                                                                              \
    {LUMP_FIELD(0, "asked-only", FIELD_SWITCH, asked_only),                                        \
     .help = "Look at no later harvest if none is found; on with --json"},                         \
    {LUMP_FIELD(0, "strict-order", FIELD_SWITCH, strict_order),                                    \
     .help = "Leave a plan that cannot be followed in its place; on with --json"}
#define LUMP_STREAK_FIELDS(at)                                                                     \
    {LUMP_FIELD(at, "length", FIELD_WHOLE, query.length), .low = STREAK_MIN, .high = STREAK_MAX,   \
     .fallback = "3", .help = "How many lumps a streak has; soonest-golden takes what it needs"},  \
    {LUMP_FIELD(at, "goal", FIELD_CHOICE, query.goal), .words = &GOAL_WORDS, .fallback = "lumps",  \
     .help = "What a streak is for"}
// clang-format on
