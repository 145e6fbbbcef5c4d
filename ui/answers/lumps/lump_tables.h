// What the Lumps pane and the `lump` commands show.
#pragma once

#include "model/lumps/growing_lump.h"
#include "model/lumps/lump_check.h"
#include "model/lumps/lump_cost.h"
#include "model/lumps/lump_streak.h"
#include "model/lumps/lump_strip.h"
#include "model/lumps/lump_summary.h"
#include "model/lumps/lump_type.h"
#include "ui/answers/core/answer.h"
#include "ui/answers/lumps/lump_options.h"
#include "ui/answers/moves/move_words.h"
#include "ui/answers/picture/colours.h"

typedef struct {
    char before[FIELD_TEXT_MAX];
} LumpCheckOptions;

typedef struct {
    LumpPlans plans; // the counts and the earliest; its rows have gone into `rows`
    LumpRows rows;
    LumpStreak chase; // sought if no row is a golden lump to be had at once
} LumpAdvice;

extern const Answer LUMP_ODDS_ANSWER; // Odds
extern const Answer LUMP_PREDICT_ANSWER;
extern const Answer LUMP_MAP_ANSWER;     // LumpStrip
extern const Answer LUMP_PLAN_ANSWER;    // LumpAdvice
extern const Answer LUMP_SUMMARY_ANSWER; // LumpAdvice
extern const Answer LUMP_STREAK_ANSWER;  // LumpStreak
extern const Answer LUMP_CHECK_ANSWER;   // LumpCheck; its input is the earlier Scenario

// What every lump answer works from.
typedef struct {
    Playthrough start;
    LumpOptions options;
    int64_t now;   // the clock, or the time of saving if that is later
    int64_t clock; // the real one, which decides whether a time needs its date
    bool harvests_given;
    bool is_narrow; // a pane has no room for wide columns in full
} LumpView;

// The window that is open counts, unless the harvests were given or the clock is ignored.
LumpView lump_view(const Request *request);
// False, with the explanation, if there can be no forecast.
bool lump_can_be_foretold(const Scenario *scenario, Problem *problem);
bool lump_is_foretellable(const Request *request, Problem *problem);
// "" unless the lump's birth lies after `clock`.
const char *lump_future_words(const Scenario *scenario, int64_t clock);

// "Growing: Normal. Mature Tue 20:05, ripe 21:28, falls 22:28", or that it has fallen.
Label growing_lump_label(const LumpView *view);
// That, and what comes of changing nothing.
void growing_lump_note(Sheet *sheet, const LumpView *view);

// "with 438 grandmas", "after 12 more days"
Label lump_cell_label(const LumpStrip *strip, int cell);
// Where the player stands, and on the next line where the nearest golden lump is.
Sentence lump_map_words(const LumpStrip *strip);

// The day that a lump takes to fall, less each thing that shortens it.
void fall_table(Table *table, const Scenario *scenario);
Question lump_fall_question(void);

// These two take a reply of LUMP_ODDS_ANSWER.
void lump_odds_table(Table *table, const Reply *reply);
// A row for each phase, then for each mix of the two auras that count.
void lump_variants_table(Table *table, const Reply *reply);
Question lump_odds_question(int outcome);
// The real roll of the lump that is born at this time.
Question lump_born_question(double born);
// The real roll: of a plan, or with NULL of the next lump as things stand.
Question lump_seed_question(const LumpView *view, const LumpPlan *plan);

// `count` rows from `first`, unfolded if the options say so. Free them.
LumpRows plan_rows(const LumpView *view, const LumpAdvice *advice, int first, int count);
void plans_table(Table *table, const LumpView *view, LumpRows rows);
// "fastest, same phase"
Label summary_lines_label(BitSet lines);
void summary_unmet_notes(Sheet *sheet, const LumpView *view, const LumpPlans *plans);
void streak_table(Table *table, const LumpView *view, const LumpStreak *streak);

// The plan to follow now, and in `*start` the game as it finds it. NULL if there is none.
const LumpRow *lump_next_step(const LumpView *view, const LumpAdvice *advice,
                              const Playthrough **start);
// What to do, and the way to a golden lump with its cost.
Sentence lump_headline(const LumpView *view, const LumpAdvice *advice);
// What one plan asks of the player, and when.
Label lump_row_words(const LumpView *view, const LumpRow *row);
// The headline in two lines, for a page that shows the cost beside it.
Sentence lump_advice_in_brief(const LumpView *view, const LumpAdvice *advice);
// What was left out, and what to change; "" if there is nothing to say.
Sentence plans_remark(const LumpView *view, const LumpAdvice *advice);
Sentence streak_verdict(const LumpView *view, const LumpStreak *streak);

// "free", "3.20% of the bank" or "5.00 × bank to buy back"
Label lump_cost_label(LumpCost cost);
// "Cost in all: ...", with the auras given up.
Sentence lump_cost_words(LumpCost cost);
bool lump_cost_matters(LumpCost cost);

typedef struct {
    Label made;
    Label reason; // the part of the detail that is worth a line where room is short
    Sentence detail;
    Sentence obstacle;
} ChecklistLine;

typedef struct {
    ChecklistLine *lines; // free it. One for each move, and a last one for the new lump
    int count;
    Sentence side_effects;
    Sentence production; // what the changes do to it; "" if there are none
    Sentence why_not;    // "" if it can be followed
} ChecklistWords;

ChecklistWords checklist_words(const Playthrough *start, const LumpPlan *plan, int64_t clock);
void checklist_notes(Sheet *sheet, const ChecklistWords *words);
// Both of those.
void plan_notes(Sheet *sheet, const Playthrough *start, const LumpPlan *plan, int64_t clock);
void check_notes(Sheet *sheet, const LumpCheck *check);
