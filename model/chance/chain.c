#include "model/chance/chain.h"

#include <math.h>
#include <stdlib.h>

const Odds *chain_after(const Chain *chain, int last) {
    return last == NO_ITEM ? &chain->first : &chain->after[last];
}

static void add_scaled(Odds *sum, const Odds *odds, double weight, int count) {
    for (int item = 0; weight > 0 && item < count; item++) {
        sum->of[item] += weight * odds->of[item];
    }
}

Odds chain_advance(const Chain *chain, const Odds *now) {
    Odds next = {.nothing = now->nothing * chain->first.nothing};
    add_scaled(&next, &chain->first, now->nothing, chain->item_count);
    for (int last = 0; last < chain->item_count; last++) {
        add_scaled(&next, &chain->after[last], now->of[last], chain->item_count);
        next.of[last] += now->of[last] * chain->after[last].nothing;
    }
    return next;
}

bool chain_reaches(const Chain *chain, int item) {
    return chain->first.of[item] > 0 || chain->long_run.of[item] > 0;
}

static void normalise(Odds *odds, int count) {
    double total = 0;
    for (int item = 0; item < count; item++) {
        total += odds->of[item];
    }
    for (int item = 0; total > 0 && item < count; item++) {
        odds->of[item] /= total;
    }
}

static Odds through_matrix(const Odds *start, const Odds *matrix, int count) {
    Odds end = {.nothing = 0};
    for (int from = 0; from < count; from++) {
        add_scaled(&end, &matrix[from], start->of[from], count);
    }
    normalise(&end, count);
    return end;
}

// Returns the largest change of a cell, relative to its size.
static double square_matrix(Odds *matrix, int count) {
    Odds *before = allocate_copy(matrix, (size_t)count * sizeof *matrix);
    double change = 0;
    for (int from = 0; from < count; from++) {
        matrix[from] = through_matrix(&before[from], before, count);
        for (int to = 0; to < count; to++) {
            const double now = matrix[from].of[to];
            const double was = before[from].of[to];
            if (now != was) {
                change = fmax(change, fabs(now - was) / fmax(now, was));
            }
        }
    }
    free(before);
    return change;
}

// Squares the matrix of a chain that stays put half the time. That has the same long run, and
// settles even where a user's rule strictly alternates or falls into separate classes.
static Odds settle(const Chain *chain) {
    enum { MAX_SQUARINGS = 64 };
    const int count = chain->item_count;
    Odds *matrix = allocate((size_t)count, sizeof *matrix);
    for (int from = 0; from < count; from++) {
        add_scaled(&matrix[from], &chain->after[from], 0.5, count);
        matrix[from].of[from] += 0.5 + 0.5 * chain->after[from].nothing;
    }
    for (int i = 0; i < MAX_SQUARINGS && square_matrix(matrix, count) > 1e-13; i++) {
    }
    Odds long_run = through_matrix(&chain->first, matrix, count);
    long_run.nothing = chain->first.nothing == 1 ? 1 : 0;
    free(matrix);
    return long_run;
}

Chain *chain_unless_cancelled(const Rule *rule, const Progress *progress) {
    Chain *chain = allocate(1, sizeof *chain + (size_t)rule->item_count * sizeof(Odds));
    const bool remembers = rule_has_memory(rule);
    chain->item_count = rule->item_count;
    chain->first = rule_odds(rule, NO_ITEM);
    for (int last = 0; last < rule->item_count; last++) {
        const bool matters = remembers && rule_most_copies(rule, last) > 0 &&
                             progress_report(progress, (double)last / rule->item_count);
        chain->after[last] = matters ? rule_odds(rule, last) : chain->first;
    }
    chain->long_run = settle(chain);
    return chain;
}

Chain *chain_of(const Rule *rule) {
    return chain_unless_cancelled(rule, NULL);
}
