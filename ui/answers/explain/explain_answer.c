// The answer behind Explain and --explain.
#include <stdlib.h>
#include <string.h>

#include "model/chance/game_random.h"
#include "model/chance/roll.h"
#include "ui/answers/explain/inquiry.h"

enum { POOLS_IN_TEXT = 32 };

void pose_question(const Question *question, const Scenario *scenario, InquiryPart part,
                   Posed *posed) {
    memset(posed, 0, sizeof *posed); // its bytes are a key
    question->pose(question->about, scenario, &posed->subject);
    posed->asked = question->asked;
    posed->part = part;
    if (question->measure) {
        posed->question = *question;
        posed->scenario = *scenario;
    }
}

bool posed_choose_outcome(Posed *posed, const char *name, Problem *problem) {
    const Rule *rule = &posed->subject.rule;
    if (posed->subject.kind != SUBJECT_POOL) {
        return problem_set(problem, "this figure comes from no pool, so it has no outcomes");
    }
    Name names[RULE_MAX_ITEMS - OUTCOME_ANY] = {{"anything", "any"}, {"nothing", "none"}};
    for (int item = 0; item < rule->item_count; item++) {
        names[item - OUTCOME_ANY] = (Name){rule_item_key(rule, item), rule->names[item]};
    }
    Vocabulary words = VOCABULARY(names);
    words.count = rule->item_count - OUTCOME_ANY;
    int index = 0;
    const bool is_known = vocabulary_parse(&words, slice_of(name), &index, problem);
    posed->asked.outcome = index + OUTCOME_ANY;
    return is_known;
}

Request explain_request(const Posed *posed) {
    return (Request){.answer = &EXPLAIN_ANSWER, .input = {(const char *)posed, sizeof *posed}};
}

static bool solve(const Request *request, void *result, Problem *problem) {
    (void)problem;
    const Posed *posed = (const Posed *)request->input.start;
    const Rule *rule = &posed->subject.rule;
    Inquiry *inquiry = result;
    inquiry->subject = posed->subject;
    inquiry->asked = posed->asked;
    if (posed->question.measure) {
        posed->question.measure(posed->question.about, &posed->scenario, request->progress,
                                &inquiry->subject);
    }
    if (posed->subject.kind != SUBJECT_POOL) {
        return true;
    }
    inquiry->lasts = asked_lasts(rule, posed->asked, request->progress);
    inquiry->odds = odds_over(rule, &inquiry->lasts, request->progress);
    if (posed->subject.seed[0]) {
        GameRandom random = game_random(posed->subject.seed);
        inquiry->rolled = rule_roll(rule, posed->asked.last, game_random_dice(&random));
    }
    if (inquiry->asked.outcome == OUTCOME_DEFAULT) {
        inquiry->asked.outcome =
            posed->subject.seed[0] ? inquiry->rolled : odds_likeliest(&inquiry->odds);
    }
    inquiry->explanation =
        explain(rule, &inquiry->lasts, inquiry->asked.outcome, request->progress);
    if (posed->part == PART_CASES) {
        explain_twists(&inquiry->cases, inquiry, request->progress);
    } else if (posed->part == PART_CHAIN) {
        inquiry->chain = chain_unless_cancelled(rule, request->progress);
    }
    return true;
}

static void release(void *result) {
    Inquiry *inquiry = result;
    free(inquiry->explanation.pools);
    free(inquiry->chain);
    sheet_free(&inquiry->cases);
}

static void add_part(cJSON *json, Part part) {
    json_add_number(json, "chance", part.chance);
    json_add_number(json, "share", part.in_all);
}

static void add_steps(cJSON *json, const Rule *rule) {
    cJSON *steps = json_add_array(json, "steps");
    for (int i = 0; i < rule->step_count; i++) {
        char words[512];
        step_words(rule, i, words, sizeof words);
        cJSON *step = json_add_object(steps, NULL);
        json_add_text(step, "words", words);
        json_add_number(step, "depth", rule->steps[i].depth);
        json_add_bool(step, "applies", !rule->steps[i].off);
        json_add_text(step, "note", rule->steps[i].note);
    }
    json_add_number(json, "passes", rule->passes);
}

static void add_pools(cJSON *json, const Rule *rule, const Explanation *explanation) {
    cJSON *sizes = json_add_array(json, "by_size");
    for (int size = 0; size <= POOL_MAX_SIZE; size++) {
        if (explanation->by_size[size].chance > 0) {
            cJSON *row = json_add_object(sizes, NULL);
            json_add_number(row, "size", size);
            add_part(row, explanation->by_size[size]);
        }
    }
    cJSON *pools =
        explanation->is_listed ? json_add_array(json, "pools") : json_add_null(json, "pools");
    for (const PoolPart *pool = explanation->pools;
         pool < explanation->pools + explanation->pool_count; pool++) {
        cJSON *row = json_add_object(pools, NULL);
        cJSON *items = json_add_array(row, "items");
        for (int item = 0; item < rule->item_count; item++) {
            for (int copy = 0; copy < pool->copies[item]; copy++) {
                json_add_text(items, NULL, rule_item_key(rule, item));
            }
        }
        add_part(row, pool->part);
    }
}

static void explain_json(const Reply *reply, cJSON *json) {
    const Inquiry *inquiry = reply->result;
    if (inquiry->subject.kind != SUBJECT_POOL) {
        figure_json(json, &inquiry->subject);
        return;
    }
    const Rule *rule = &inquiry->subject.rule;
    const int outcome = inquiry->asked.outcome;
    json_add_text(json, "outcome",
                  outcome >= 0         ? rule_item_key(rule, outcome)
                  : outcome == NO_ITEM ? "nothing"
                                       : "anything");
    json_add_number(json, "chance", inquiry->explanation.value);
    if (inquiry->subject.seed[0]) {
        json_add_text(json, "seed", inquiry->subject.seed);
        json_add_text(json, "seed_gives",
                      inquiry->rolled >= 0 ? rule_item_key(rule, inquiry->rolled) : "nothing");
    }
    add_steps(json, rule);
    add_pools(json, rule, &inquiry->explanation);
}

static void explain_sheet(const Reply *reply, Sheet *sheet) {
    const Inquiry *inquiry = reply->result;
    const Figure *figure = &inquiry->subject.figure;
    if (inquiry->subject.kind != SUBJECT_POOL) {
        sheet_note(sheet, "%s: %s", inquiry->subject.title,
                   unit_label(figure->unit, figure->value).text);
        figure_report(sheet, &inquiry->subject);
        return;
    }
    char title[320];
    inquiry_title(inquiry, title, sizeof title);
    sheet_note(sheet, "%s: %s%s (%s)", title,
               inquiry->subject.seed[0]
                   ? label_of("%s On an unknown seed: ", inquiry_certainty(inquiry).text).text
                   : "",
               format_percent(inquiry->explanation.value, CLOSELY).text,
               format_chance(inquiry->explanation.value, DIGITS_ALL).text);
    explain_steps(sheet, inquiry);
    explain_seeds(sheet, inquiry);
    explain_sizes(sheet, inquiry);
    explain_pools(sheet, inquiry, POOLS_IN_TEXT);
    sheet_borrow(sheet, &inquiry->cases);
}

const Answer EXPLAIN_ANSWER = {.name = "explain",
                               .result_size = sizeof(Inquiry),
                               .is_slow = true,
                               .solve = solve,
                               .release = release,
                               .sheet = explain_sheet,
                               .json = explain_json};
