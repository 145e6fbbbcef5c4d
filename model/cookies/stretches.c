#include "model/cookies/stretches.h"

#include <math.h>

void stretches_add(Stretches *stretches, Stretch stretch) {
    Stretch *all = stretches->all;
    all[stretches->count] = stretch;
    stretches->count++;
    if (stretches->count < STRETCHES_MAX) {
        return;
    }
    for (int i = 0; i < STRETCHES_MAX; i += 2) {
        for (int sum = 0; sum < SUM_KINDS; sum++) {
            all[i / 2].sums[sum] = all[i].sums[sum] + all[i + 1].sums[sum];
        }
    }
    stretches->count /= 2;
    stretches->cookies_each *= 2;
}

double stretches_total(const Stretches *stretches, StretchSum sum) {
    double total = 0;
    for (int i = 0; i < stretches->count; i++) {
        total += stretches->all[i].sums[sum];
    }
    return total;
}

Measured stretches_ratio(const Stretches *stretches, StretchSum over, StretchSum under,
                         double scale) {
    const double count = stretches->count;
    const double whole = stretches_total(stretches, under);
    if (whole == 0) {
        return (Measured){0, 0};
    }
    const double ratio = stretches_total(stretches, over) / whole;
    double squares = 0;
    for (const Stretch *one = stretches->all; one < stretches->all + stretches->count; one++) {
        const double miss = (one->sums[over] - ratio * one->sums[under]) / whole;
        squares += miss * miss;
    }
    const double students_t = 1.96 + 2.5 / (count - 1); // to 0.005, from 16 stretches on
    return (Measured){ratio * scale, students_t * sqrt(squares * count / (count - 1)) * scale};
}
