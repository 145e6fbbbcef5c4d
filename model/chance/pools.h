// Every pool that a rule can form. There can be exponentially many, so the list has a limit.
#pragma once

#include "model/chance/rule.h"

enum { POOLS_MAX = 20000 };

typedef struct {
    uint8_t copies[RULE_MAX_ITEMS];
    double chance;
} PoolChance;

typedef struct {
    int last;
    bool overflowed; // and then the list is empty
    int count;
    PoolChance *list; // free it
} Pools;

// For one pass, after the previous pick `last` (or NO_ITEM). The order within a pool is ignored.
Pools rule_pools(const Rule *rule, int last);
