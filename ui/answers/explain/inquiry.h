// A question worked out for one scenario, and put into words and tables.
#pragma once

#include "model/chance/chain.h"
#include "ui/answers/core/answer.h"

// What is worked out beside the number itself. For a user's rule, each can take seconds.
typedef enum { PART_NONE, PART_CASES, PART_CHAIN } InquiryPart;

// The input of EXPLAIN_ANSWER.
typedef struct {
    Subject subject;
    Asked asked;
    InquiryPart part;
    // Only for a question with a Measure; else zero, so that equal subjects share a result.
    Question question;
    Scenario scenario;
} Posed;

// Its result. Only the subject is filled unless that is a pool.
typedef struct {
    Subject subject;
    Asked asked; // its outcome is settled
    int rolled;  // by the seed, if the subject has one
    Odds lasts;
    Odds odds; // of every outcome, in the sense asked
    Explanation explanation;
    Sheet cases;
    Chain *chain;
} Inquiry;

extern const Answer EXPLAIN_ANSWER;

void pose_question(const Question *question, const Scenario *scenario, InquiryPart part,
                   Posed *posed);
// By an item's name, "anything" or "nothing".
bool posed_choose_outcome(Posed *posed, const char *name, Problem *problem);
Request explain_request(const Posed *posed);

// An item's name, "Nothing" or "Anything".
const char *outcome_name(const Rule *rule, int outcome);
// "Lucky from a cookie while Awoken, after Frenzy"
void inquiry_title(const Inquiry *inquiry, char *out, size_t size);
// "With 3% chance, add Chain, Storm"
void step_words(const Rule *rule, int index, char *out, size_t size);
// The steps, numbered and indented, with those that do not apply dimmed.
void steps_table(Table *table, const Rule *rule);
// For a forecast: "Certain: the seed gives Ruin."
Label inquiry_certainty(const Inquiry *inquiry);
// Fills the area with the picture that tells most about the number, or with two if they fit.
void explain_draw(Area area, const Inquiry *inquiry);
// Whether explain_twists has anything to say.
bool question_has_twists(const Rule *rule, Asked asked);

// Each adds one part of the explanation.
void explain_steps(Sheet *sheet, const Inquiry *inquiry);
// The same, cut down to the steps that bear on the outcome.
void explain_gist(Sheet *sheet, const Inquiry *inquiry);
void explain_sizes(Sheet *sheet, const Inquiry *inquiry);
// Pools past `limit` are summed in one row.
void explain_pools(Sheet *sheet, const Inquiry *inquiry, int limit);
// Passes, cases, shared draws and the long run, as far as the rule has them.
void explain_twists(Sheet *sheet, const Inquiry *inquiry, const Progress *progress);
// The real seed and a nearby one, draw by draw; nothing if the subject is not a forecast.
void explain_seeds(Sheet *sheet, const Inquiry *inquiry);

// An amount as people read it: "4 h 20 min", "12.5 ticks".
Label unit_label(Unit unit, double amount);
// The mechanism, and its steps.
void figure_report(Sheet *sheet, const Subject *subject);
void figure_json(cJSON *json, const Subject *subject);
