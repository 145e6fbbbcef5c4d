#include "ui/answers/lab/pool_tables.h"

#include "ui/answers/explain/inquiry.h"

void pool_odds_table(Table *table, const Rule *rule, const Chain *chain) {
    const Odds odds = rule_odds(rule, NO_ITEM);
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

static void pose_pool(const Question *question, const Scenario *scenario, Subject *subject) {
    (void)scenario;
    subject->rule = *(const Rule *)question->data;
    TEXT_SET(subject->title, "your pool");
}

Question pool_question(const Rule *rule, Asked asked) {
    return (Question){.pose = pose_pool, .asked = asked, .data = rule};
}
