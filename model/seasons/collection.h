// The collector's problem as the seasons set it: each draw picks an item, which may be one that is
// owned already. What is still missing is a Markov chain, and everything here is exact.
#pragma once

#include <stdbool.h>

enum {
    COMMON_MAX = 12,
    RARE_MAX = 8,
    ITEMS_MAX = COMMON_MAX + RARE_MAX,
    // Eight rare eggs outlast this many draws three times in a hundred million.
    DRAWS_MAX = 768,
};

typedef struct {
    int common;
    int rare;
} Items;

typedef struct {
    Items all;
    double rare_share; // of the draws
    bool draws_again;  // once, if the first pick is owned
} Collection;

static inline int items_count(Items items) {
    return items.common + items.rare;
}

// The chance that one draw brings something new.
double collection_new_chance(const Collection *collection, Items missing);

// By how many are still missing: the mean number of draws that are spent there.
typedef struct {
    double with_missing[ITEMS_MAX + 1];
    double in_all;
} MeanDraws;

MeanDraws collection_mean_draws(const Collection *collection, Items missing);

// The chance that the set is unfinished after each number of further draws.
typedef struct {
    double after[DRAWS_MAX + 1];
} Unfinished;

Unfinished collection_unfinished(const Collection *collection, Items missing);
// Takes in one more try, which is a draw with this chance.
void unfinished_try(Unfinished *unfinished, double roll);
// After a number of draws that has a Poisson distribution with this mean.
double unfinished_after_about(const Unfinished *unfinished, double mean_draws);
