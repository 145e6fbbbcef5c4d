#include "model/chance/pools.h"

#include <stdlib.h>
#include <string.h>

#include "model/base/sort.h"
#include "model/chance/spread.h"

static int by_copies(const void *a, const void *b) {
    return memcmp(((const PoolChance *)a)->copies, ((const PoolChance *)b)->copies, RULE_MAX_ITEMS);
}

static void merge_equal_pools(Pools *pools) {
    sort_stably(pools->list, (size_t)pools->count, sizeof *pools->list, by_copies);
    int kept = 0;
    for (int i = 0; i < pools->count; i++) {
        if (kept > 0 && by_copies(&pools->list[kept - 1], &pools->list[i]) == 0) {
            pools->list[kept - 1].chance += pools->list[i].chance;
        } else if (pools->list[i].chance > 0) {
            pools->list[kept] = pools->list[i];
            kept++;
        }
    }
    pools->overflowed = pools->overflowed || kept > POOLS_MAX;
    pools->count = pools->overflowed ? 0 : kept;
}

static void *copy_pools(const void *spread) {
    Pools *pools = allocate_copy(spread, sizeof *pools);
    pools->list = allocate_copy(pools->list, (size_t)pools->count * sizeof *pools->list);
    return pools;
}

static void release_pools(void *spread) {
    free(((Pools *)spread)->list);
    free(spread);
}

static void apply_to_pools(void *spread, const Step *step) {
    const Pools *pools = spread;
    for (PoolChance *pool = pools->list; pool < pools->list + pools->count; pool++) {
        if (step_removes_last(step) && pools->last != NO_ITEM && pool->copies[pools->last] > 0) {
            uint8_t *copies = &pool->copies[pools->last];
            *copies = step->kind == STEP_REMOVE_LAST ? 0 : (uint8_t)(*copies - 1);
        } else if (step->kind == STEP_REPLACE) {
            memset(pool->copies, 0, sizeof pool->copies);
        }
        for (int i = 0; step_has_items(step) && i < step->item_count; i++) {
            pool->copies[step->items[i]]++;
        }
    }
}

static void blend_pools(void *spread, double keep, const void *other_spread, double weight) {
    Pools *pools = spread;
    const Pools *other = other_spread;
    pools->list =
        reallocate(pools->list, (size_t)pools->count + (size_t)other->count, sizeof *pools->list);
    for (int i = 0; i < pools->count; i++) {
        pools->list[i].chance *= keep;
    }
    for (int i = 0; i < other->count; i++) {
        pools->list[pools->count] = other->list[i];
        pools->list[pools->count].chance *= weight;
        pools->count++;
    }
    pools->overflowed = pools->overflowed || other->overflowed;
    merge_equal_pools(pools);
}

Pools rule_pools(const Rule *rule, int last) {
    static const SpreadForm form = {copy_pools, release_pools, apply_to_pools, blend_pools};
    Pools pools = {last, false, 1, allocate(1, sizeof(PoolChance))};
    pools.list[0].chance = 1;
    spread_through(&form, &pools, rule);
    merge_equal_pools(&pools);
    return pools;
}
