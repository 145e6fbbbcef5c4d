// The lessons that ask "by when?".
#include <math.h>

#include "model/lessons/exact.h"

double tries_needed(const LessonInput *input) {
    if (input->sure == 0 || input->chance == 1) {
        return input->sure > 0;
    }
    // The slack keeps 2 tries at 50% from missing 75% by a rounding error.
    const double tries = log1p(-input->sure) / log1p(-input->chance);
    return input->chance == 0 ? INFINITY : fmax(1, ceil(tries * (1 - 1e-13)));
}

double hits_killed_by(const LessonInput *input, Steps *killed) {
    // The chance of being alive with less than d damage taken: a window of it is one subtraction.
    double below[LESSON_STEPS_MAX + 1] = {0};
    double next[LESSON_STEPS_MAX + 1] = {0};
    const int health = input->health;
    for (int damage = 1; damage <= health; damage++) {
        below[damage] = 1;
    }
    double mean = 0;
    killed->count = (health + input->low - 1) / input->low;
    for (int hit = 1; hit <= killed->count; hit++) {
        mean += below[health];
        for (int damage = 0; damage < health; damage++) {
            const double window = below[max_int(0, damage - input->low + 1)] -
                                  below[max_int(0, damage - input->high)];
            next[damage + 1] = next[damage] + window / (input->high - input->low + 1);
        }
        for (int damage = 0; damage <= health; damage++) {
            below[damage] = next[damage] < 1e-300 ? 0 : next[damage];
        }
        killed->by[hit - 1] = (double)hit * input->high < health ? 0 : fmax(0, 1 - below[health]);
    }
    return mean;
}

double learning_chance(const LessonInput *input, int attempt) {
    return fmin(1, input->chance + input->gain * (attempt - 1));
}

double learning_cleared_by(const LessonInput *input, Steps *cleared) {
    double stuck = 1;
    double mean = 0;
    cleared->count = input->lives;
    for (int attempt = 1; attempt <= input->lives || (input->gain > 0 && stuck > 1e-18);
         attempt++) {
        mean += stuck;
        stuck *= 1 - learning_chance(input, attempt);
        if (attempt <= input->lives) {
            cleared->by[attempt - 1] = 1 - stuck;
        }
    }
    return input->gain > 0 ? mean : input->chance > 0 ? 1 / input->chance : INFINITY;
}

double crop_chance(const LessonInput *input, int day) {
    for (int i = 0; i < input->list.count; i++) {
        if (input->list.at[i] == day) {
            return input->rain_chance;
        }
    }
    return input->chance;
}

double crops_day_on_average(const LessonInput *input) {
    double left = input->stages - 1e-9;
    for (int day = 1; day <= LESSON_STEPS_MAX; day++) {
        left -= crop_chance(input, day);
        if (left <= 0) {
            return day;
        }
    }
    return input->chance > 0 ? LESSON_STEPS_MAX + ceil(left / input->chance) : INFINITY;
}

void crops_ripe_by(const LessonInput *input, Steps *ripe) {
    double at_stage[LESSON_STEPS_MAX + 1] = {1};
    ripe->count = input->days;
    for (int day = 1; day <= input->days; day++) {
        const double chance = crop_chance(input, day);
        for (int stage = min_int(day, input->stages) - 1; stage >= 0; stage--) {
            at_stage[stage + 1] += at_stage[stage] * chance;
            at_stage[stage] *= at_stage[stage] < 1e-300 ? 0 : 1 - chance;
        }
        ripe->by[day - 1] = fmin(1, at_stage[input->stages]);
    }
}
