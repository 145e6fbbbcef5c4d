// The lessons about weighted items. Giving each item a clock that rings at a rate equal to its
// weight makes the items independent, which turns a sum over all orders into one integral.
#include <math.h>
#include <stdlib.h>

#include "model/chance/odds.h"
#include "model/lessons/exact.h"

// Even steps in log time. The integrands are smooth and vanish at both ends, and for such the
// plain sum is exact to the last digits.
#define LOG_STEP 0.0625

static int point_count(const Numbers *weights) {
    return (int)((44 + log(numbers_sum(weights) / weights->at[numbers_extreme(weights, -1)])) /
                 LOG_STEP);
}

static double time_at(double total_weight, int point) {
    return exp(point * LOG_STEP - 39) / total_weight;
}

// to[k]: the chance that k clocks have rung, from the same without one more clock.
static void add_clock(const double *from, double *to, int picks, double silent) {
    for (int k = 0; k < picks; k++) {
        const double chance = from[k] * silent + (k > 0 ? from[k - 1] * (1 - silent) : 0);
        to[k] = chance < 1e-200 ? 0 : chance;
    }
}

// An item is drawn if its clock rings while fewer than `picks` of the others have.
static void add_rings_at(const LessonInput *input, double time, double *later, Numbers *included) {
    const Numbers *weights = &input->list;
    const int picks = input->picks;
    double earlier[2][LESSON_LIST_MAX] = {{1}};
    for (int k = 0; k < picks; k++) {
        later[weights->count * picks + k] = 1; // these rows count "at most k"
    }
    for (int i = weights->count - 1; i > 0; i--) {
        add_clock(&later[(i + 1) * picks], &later[i * picks], picks, exp(-weights->at[i] * time));
    }
    for (int i = 0; i < weights->count; i++) {
        const double silent = exp(-weights->at[i] * time);
        double has_room = 0;
        for (int k = 0; k < picks; k++) {
            has_room += earlier[i % 2][k] * later[(i + 1) * picks + picks - 1 - k];
        }
        included->at[i] += weights->at[i] * silent * has_room * time * LOG_STEP;
        add_clock(earlier[i % 2], earlier[1 - i % 2], picks, silent);
    }
}

Numbers draws_included(const LessonInput *input) {
    const Numbers *weights = &input->list;
    const double total = numbers_sum(weights);
    Numbers included = {.count = weights->count};
    double *later = allocate((size_t)(weights->count + 1) * (size_t)input->picks, sizeof *later);
    for (int point = point_count(weights); point >= 0; point--) {
        add_rings_at(input, time_at(total, point), later, &included);
    }
    free(later);
    for (int i = 0; i < included.count; i++) {
        included.at[i] = input->picks == weights->count ? 1 : fmin(1, included.at[i]);
    }
    return included;
}

double collector_mean_draws(const Numbers *weights) {
    const double total = numbers_sum(weights);
    double mean_time = 0;
    for (int point = point_count(weights); point >= 0; point--) {
        const double time = time_at(total, point);
        double log_complete = 0;
        for (int i = 0; i < weights->count; i++) {
            log_complete += log1p(-exp(-weights->at[i] * time));
        }
        mean_time -= expm1(log_complete) * time * LOG_STEP;
    }
    return mean_time * total;
}

double collector_seen(const Numbers *weights, double draws) {
    const double total = numbers_sum(weights);
    double seen = 0;
    for (int i = 0; i < weights->count; i++) {
        seen += chance_within(weights->at[i] / total, draws);
    }
    return seen;
}

Numbers choice_chances(const LessonInput *input) {
    const double top = input->list.at[numbers_extreme(&input->list, 1)];
    Numbers chances = input->list;
    for (int i = 0; i < chances.count; i++) {
        // Measured from the top need, no exponent is above 0, so none overflows.
        const double gap = chances.at[i] - top;
        chances.at[i] = input->temperature > 0 ? exp(gap / input->temperature) : gap == 0;
    }
    const double total = numbers_sum(&chances);
    for (int i = 0; i < chances.count; i++) {
        chances.at[i] /= total;
    }
    return chances;
}
