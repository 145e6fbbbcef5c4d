#include "ui/answers/lab/pool_tables.h"

#include <stdlib.h>

#include "ui/answers/explain/inquiry.h"

void pool_odds_table(Table *table, const Rule *rule, const PoolOdds *pool) {
    const Odds odds = pool->odds;
    const Chain *chain = pool->chain;
    const Odds *barred = chain ? &chain->long_run : &odds;
    const double most = fmax(barred->nothing, odds_of(barred, odds_likeliest(barred)));
    table_columns(table, chain ? "Outcome|>At first|>Long run|#" : "Outcome|>Chance|#");
    for (int i = 0; i < rule->item_count + (odds.nothing > 0); i++) {
        const int outcome = i < rule->item_count ? i : NO_ITEM;
        table_row(table);
        table_text(table, "%s", outcome_name(rule, outcome))->role =
            outcome == NO_ITEM ? ROLE_DIM : ROLE_TEXT;
        table_chance(table, odds_of(&odds, outcome));
        if (chain) {
            table_chance(table, odds_of(barred, outcome));
        }
        table_bar(table, odds_of(barred, outcome) / most);
    }
}

static void pose_pool(const void *about, const Scenario *scenario, Subject *subject) {
    (void)scenario;
    subject->rule = **(const Rule *const *)about;
    TEXT_SET(subject->title, "your pool");
}

Question pool_question(const Rule *rule, Asked asked) {
    return question_of(pose_pool, asked, &rule, sizeof(const Rule *));
}

static const Rule *rule_of(const Request *request) {
    return (const Rule *)request->input.start;
}

static bool solve(const Request *request, void *result, Problem *problem) {
    (void)problem;
    const Rule *rule = rule_of(request);
    PoolOdds *pool = result;
    pool->odds = rule_odds(rule, NO_ITEM);
    request_show((void *)request, pool); // a large rule's chain takes far longer
    pool->chain = rule_has_memory(rule) ? chain_unless_cancelled(rule, request->progress) : NULL;
    return true;
}

static void release(void *result) {
    free(((PoolOdds *)result)->chain);
}

static void add_odds(cJSON *parent, const char *key, const Rule *rule, const Odds *odds) {
    cJSON *json = json_add_object(parent, key);
    for (int item = 0; item < rule->item_count; item++) {
        if (odds->of[item] > 0) {
            json_add_number(json, rule->names[item], odds->of[item]);
        }
    }
}

static void pool_json(const Reply *reply, cJSON *json) {
    const Rule *rule = rule_of(&reply->request);
    const PoolOdds *pool = reply->result;
    add_odds(json, "odds", rule, &pool->odds);
    json_add_number(json, "nothing", pool->odds.nothing);
    if (pool->chain) {
        cJSON *transition = json_add_object(json, "transition");
        for (int last = 0; last < rule->item_count; last++) {
            add_odds(transition, rule->names[last], rule, &pool->chain->after[last]);
        }
        add_odds(json, "stationary", rule, &pool->chain->long_run);
    }
}

static void pool_sheet(const Reply *reply, Sheet *sheet) {
    const Rule *rule = rule_of(&reply->request);
    const PoolOdds *pool = reply->result;
    steps_table(sheet_table(sheet, "%s", ""), rule);
    pool_odds_table(sheet_table(sheet, "%s", ""), rule, pool);
    if (pool->chain) {
        chain_matrix_table(sheet_table(sheet,
                                       "The next pick (across, up to %d), by the last one (down)",
                                       TABLE_MAX_COLUMNS - 1),
                           rule, pool->chain);
    }
}

static bool ask(const Request *request, Question *question, Problem *problem) {
    (void)problem;
    *question = pool_question(rule_of(request), asked_about(OUTCOME_DEFAULT));
    return true;
}

const Answer POOL_ANSWER = {.name = "pool",
                            .summary = "The exact odds of a rule of your own",
                            .result_size = sizeof(PoolOdds),
                            .is_slow = true,
                            .solve = solve,
                            .release = release,
                            .sheet = pool_sheet,
                            .json = pool_json,
                            .ask = ask};
