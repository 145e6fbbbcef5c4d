#include "model/chance/explain.h"

#include <stdlib.h>
#include <string.h>

#include "model/base/sort.h"
#include "model/chance/chain.h"
#include "model/chance/pools.h"

double odds_of(const Odds *odds, int outcome) {
    if (outcome != OUTCOME_ANY) {
        return outcome == NO_ITEM ? odds->nothing : odds->of[outcome];
    }
    double sum = 0;
    for (int item = 0; item < RULE_MAX_ITEMS; item++) {
        sum += odds->of[item];
    }
    return sum;
}

int odds_likeliest(const Odds *odds) {
    int likeliest = 0;
    for (int item = 1; item < RULE_MAX_ITEMS; item++) {
        if (odds->of[item] > odds->of[likeliest]) {
            likeliest = item;
        }
    }
    return odds->of[likeliest] > 0 ? likeliest : NO_ITEM;
}

Odds asked_lasts(const Rule *rule, Asked asked, const Progress *progress) {
    Odds lasts = {.nothing = 0};
    if (asked.kind == ASK_LONG_RUN && rule_has_memory(rule)) {
        Chain *chain = chain_unless_cancelled(rule, progress);
        lasts = chain->long_run;
        free(chain);
    } else if (asked.last == NO_ITEM) {
        lasts.nothing = 1;
    } else {
        lasts.of[asked.last] = 1;
    }
    return lasts;
}

Odds odds_over(const Rule *rule, const Odds *lasts, const Progress *progress) {
    Odds sum = {.nothing = 0};
    for (int last = NO_ITEM; last < rule->item_count; last++) {
        const double weight = odds_of(lasts, last);
        if (weight > 0 && progress_report(progress, 0)) {
            const Odds odds = rule_odds(rule, last);
            sum.nothing += weight * odds.nothing;
            for (int item = 0; item < rule->item_count; item++) {
                sum.of[item] += weight * odds.of[item];
            }
        }
    }
    return sum;
}

// What turns one pass after one previous pick into its part of the number.
typedef struct {
    int outcome;
    double weight;
    double passes;  // expected
    double nothing; // after every pass
} Scale;

static Part part_of(Scale scale, int size, double chance, double picked) {
    const bool counts_whole = scale.outcome == (size == 0 ? NO_ITEM : OUTCOME_ANY);
    const double share = scale.weight * (counts_whole ? chance : picked);
    const double in_all =
        counts_whole && size == 0 ? scale.weight * scale.nothing : share * scale.passes;
    return (Part){scale.weight * chance, share, in_all};
}

static void add_part(Part *sum, Part part) {
    sum->chance += part.chance;
    sum->share += part.share;
    sum->in_all += part.in_all;
}

static int by_pool(const void *a, const void *b) {
    return memcmp(((const PoolPart *)b)->copies, ((const PoolPart *)a)->copies, RULE_MAX_ITEMS);
}

static int by_part(const void *a, const void *b) {
    const Part *left = &((const PoolPart *)a)->part;
    const Part *right = &((const PoolPart *)b)->part;
    if (left->in_all != right->in_all) {
        return left->in_all > right->in_all ? -1 : 1;
    }
    return left->chance == right->chance ? by_pool(a, b) : left->chance > right->chance ? -1 : 1;
}

static void merge_pool_parts(Explanation *explanation) {
    PoolPart *pools = explanation->pools;
    sort_stably(pools, (size_t)explanation->pool_count, sizeof *pools, by_pool);
    int kept = 0;
    for (int i = 0; i < explanation->pool_count; i++) {
        if (kept > 0 && by_pool(&pools[kept - 1], &pools[i]) == 0) {
            add_part(&pools[kept - 1].part, pools[i].part);
        } else {
            pools[kept] = pools[i];
            kept++;
        }
    }
    explanation->pool_count = kept;
}

static void list_pools(Explanation *explanation, const Rule *rule, int last, Scale scale) {
    const Pools pools = rule_pools(rule, last);
    explanation->pools =
        reallocate(explanation->pools, (size_t)explanation->pool_count + (size_t)pools.count,
                   sizeof(PoolPart));
    for (const PoolChance *pool = pools.list; pool < pools.list + pools.count; pool++) {
        PoolPart *row = &explanation->pools[explanation->pool_count];
        explanation->pool_count++;
        memcpy(row->copies, pool->copies, sizeof row->copies);
        row->size = 0;
        for (int item = 0; item < rule->item_count; item++) {
            row->size += pool->copies[item];
        }
        const int copies = scale.outcome >= 0 ? pool->copies[scale.outcome] : 0;
        row->part =
            part_of(scale, row->size, pool->chance, pool->chance * copies / max_int(1, row->size));
    }
    free(pools.list);
    merge_pool_parts(explanation);
    explanation->is_listed = !pools.overflowed && explanation->pool_count <= POOLS_MAX;
}

static void add_last(Explanation *explanation, const Rule *rule, int last, double weight,
                     int outcome) {
    const Odds odds = rule_odds(rule, last);
    const OddsBySize sizes = rule_odds_by_size(rule, last, outcome >= 0 ? outcome : NO_ITEM);
    const Scale scale = {outcome, weight, rule_expected_passes(rule, sizes.chance[0]),
                         odds.nothing};
    explanation->value += weight * odds_of(&odds, outcome);
    for (int size = 0; size <= POOL_MAX_SIZE; size++) {
        const Part part = part_of(scale, size, sizes.chance[size], sizes.share[size]);
        add_part(&explanation->by_size[size], part);
        add_part(&explanation->total, part);
    }
    if (explanation->is_listed) {
        list_pools(explanation, rule, last, scale);
    }
}

Explanation explain(const Rule *rule, const Odds *lasts, int outcome, const Progress *progress) {
    Explanation explanation = {.is_listed = true, .pools = allocate(1, sizeof(PoolPart))};
    for (int last = NO_ITEM; last < rule->item_count; last++) {
        if (odds_of(lasts, last) > 0 &&
            progress_report(progress, (double)last / rule->item_count)) {
            add_last(&explanation, rule, last, odds_of(lasts, last), outcome);
        }
    }
    if (!explanation.is_listed) {
        explanation.pool_count = 0;
    }
    sort_stably(explanation.pools, (size_t)explanation.pool_count, sizeof(PoolPart), by_part);
    return explanation;
}
