#include "model/seasons/collection.h"

#include <math.h>

typedef struct {
    double common;
    double rare;
} NewChances;

static NewChances new_chances(const Collection *collection, Items missing) {
    const Items all = collection->all;
    const double common = (1 - collection->rare_share) * missing.common / all.common;
    const double rare = all.rare > 0 ? collection->rare_share * missing.rare / all.rare : 0;
    const double picks = collection->draws_again ? 1 + (1 - common - rare) : 1;
    return (NewChances){common * picks, rare * picks};
}

double collection_new_chance(const Collection *collection, Items missing) {
    const NewChances chances = new_chances(collection, missing);
    return chances.common + chances.rare;
}

// A chance for each count of common and of rare items that may be missing.
typedef struct {
    double of[COMMON_MAX + 1][RARE_MAX + 1];
} States;

// Moves a chance on from one state, to those with one item fewer missing.
static void pass_on(States *states, Items from, NewChances moved) {
    if (from.common > 0) {
        states->of[from.common - 1][from.rare] += moved.common;
    }
    if (from.rare > 0) {
        states->of[from.common][from.rare - 1] += moved.rare;
    }
}

// From the most missing down, so that the chance to reach a state is whole before it is passed on.
MeanDraws collection_mean_draws(const Collection *collection, Items missing) {
    MeanDraws mean = {.in_all = 0};
    States reached = {0};
    reached.of[missing.common][missing.rare] = 1;
    for (int common = missing.common; common >= 0; common--) {
        for (int rare = missing.rare; rare >= 0 && common + rare > 0; rare--) {
            const Items state = {common, rare};
            const NewChances chances = new_chances(collection, state);
            const double draws = reached.of[common][rare] / (chances.common + chances.rare);
            pass_on(&reached, state, (NewChances){draws * chances.common, draws * chances.rare});
            mean.with_missing[common + rare] += draws;
            mean.in_all += draws;
        }
    }
    return mean;
}

// From the fewest missing up, so that nothing moves twice in one draw.
static void draw(const Collection *collection, Items missing, States *states) {
    const double too_small = 1e-30; // to matter, and soon slow to multiply
    for (int common = 0; common <= missing.common; common++) {
        for (int rare = 0; rare <= missing.rare; rare++) {
            const double chance = states->of[common][rare];
            if (chance > too_small) {
                const Items state = {common, rare};
                const NewChances chances = new_chances(collection, state);
                const NewChances moved = {chance * chances.common, chance * chances.rare};
                states->of[common][rare] -= moved.common + moved.rare;
                pass_on(states, state, moved);
            }
        }
    }
}

Unfinished collection_unfinished(const Collection *collection, Items missing) {
    Unfinished unfinished = {0};
    States states = {0};
    states.of[missing.common][missing.rare] = 1;
    for (int draws = 0; draws < DRAWS_MAX; draws++) {
        unfinished.after[draws] = fmax(0, 1 - states.of[0][0]);
        draw(collection, missing, &states);
    }
    return unfinished;
}

void unfinished_try(Unfinished *unfinished, double roll) {
    double *after = unfinished->after;
    for (int draws = 0; draws < DRAWS_MAX; draws++) {
        after[draws] = (1 - roll) * after[draws] + roll * after[draws + 1];
    }
}

double unfinished_after_about(const Unfinished *unfinished, double mean_draws) {
    double sum = 0;
    double chance = exp(-mean_draws); // of just so many draws
    for (int draws = 0; draws < DRAWS_MAX && (draws < mean_draws || chance > 1e-12); draws++) {
        sum += chance * unfinished->after[draws];
        chance *= mean_draws / (draws + 1);
    }
    return sum;
}
