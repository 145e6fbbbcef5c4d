// --explain, for any command that can ask a question.
#include "src/commands/command.h"
#include "ui/answers/explain/inquiry.h"

enum { POOLS_IN_TEXT = 32 };

static bool parse_outcome(const Rule *rule, const char *text, int *outcome, Problem *problem) {
    Name names[RULE_MAX_ITEMS - OUTCOME_ANY] = {{"anything", "any"}, {"nothing", "none"}};
    for (int item = 0; item < rule->item_count; item++) {
        names[item - OUTCOME_ANY] = (Name){rule_item_key(rule, item), rule->names[item]};
    }
    Vocabulary words = VOCABULARY(names);
    words.count = rule->item_count - OUTCOME_ANY;
    if (!vocabulary_parse(&words, slice_of(text), outcome, problem)) {
        return problem_locate(problem, "--outcome");
    }
    *outcome += OUTCOME_ANY;
    return true;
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

static void add_json(cJSON *json, const Inquiry *inquiry) {
    const Rule *rule = &inquiry->subject.rule;
    const int outcome = inquiry->asked.outcome;
    json_add_text(json, "outcome",
                  outcome >= 0         ? rule_item_key(rule, outcome)
                  : outcome == NO_ITEM ? "nothing"
                                       : "anything");
    json_add_number(json, "chance", inquiry->explanation.value);
    if (inquiry->subject.seed[0]) {
        json_add_text(json, "seed", inquiry->subject.seed);
    }
    add_steps(json, rule);
    add_pools(json, rule, &inquiry->explanation);
}

bool explain_request(const Request *request, const char *outcome, Answer *answer,
                     Problem *problem) {
    Question question;
    if (!request->command->ask(request, &question, problem)) {
        return false;
    }
    Subject subject = {.tries = 0};
    question.pose(&question, request->scenario, &subject);
    const bool is_known =
        !outcome[0] || parse_outcome(&subject.rule, outcome, &question.asked.outcome, problem);
    if (is_known) {
        Inquiry *inquiry = inquiry_of(&question, request->scenario);
        char title[320];
        inquiry_title(inquiry, title, sizeof title);
        add_json(answer->json, inquiry);
        sheet_note(&answer->sheet, "%s: %s (%s)", title,
                   format_percent(inquiry->explanation.value).text,
                   format_chance(inquiry->explanation.value, DIGITS_ALL).text);
        explain_steps(&answer->sheet, inquiry);
        explain_seeds(&answer->sheet, inquiry);
        explain_sizes(&answer->sheet, inquiry);
        explain_pools(&answer->sheet, inquiry, POOLS_IN_TEXT);
        explain_twists(&answer->sheet, inquiry);
        inquiry_free(inquiry);
    }
    return is_known;
}
