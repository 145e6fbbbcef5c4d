// The lessons whose answer is one formula or one walk.
#include <math.h>
#include <string.h>

#include "model/chance/game_random.h"
#include "model/lessons/calendar.h"
#include "model/lessons/exact.h"

// The part of one disc that lies beyond the chord through both circles' crossings.
static double segment_area(double radius, double other, double offset) {
    const double cosine =
        (offset * offset + (radius - other) * (radius + other)) / (2 * offset * radius);
    const double angle = acos(fmax(-1, fmin(1, cosine)));
    return radius * radius * (angle - sin(2 * angle) / 2);
}

double scatter_hit(const LessonInput *input) {
    if (input->offset + input->spread <= input->radius) {
        return 1;
    }
    if (input->offset >= input->spread + input->radius) {
        return 0;
    }
    // In units of the spread, which is above 0 from here on.
    const double radius = input->radius / input->spread;
    const double offset = input->offset / input->spread;
    if (offset + radius <= 1) {
        return radius * radius;
    }
    return fmax(
        0, fmin(1, (segment_area(1, radius, offset) + segment_area(radius, 1, offset)) / acos(-1)));
}

double crafting_refund(const LessonInput *input) {
    // In binary, 100 * 0.29 is a hair under 29.
    return floor(input->cost * input->refund + 1e-9);
}

double crafting_cost(const LessonInput *input) {
    return input->cost +
           (1 - input->chance) / input->chance * (input->cost - crafting_refund(input));
}

double crit_mean(double chance, double multiplier) {
    return 1 + chance * (multiplier - 1);
}

double hop_distance_squared(const LessonInput *input, int from, int to) {
    const double dx = input->list.at[to] - input->list.at[from];
    const double dy = input->second.at[to] - input->second.at[from];
    return dx * dx + dy * dy;
}

static int nearest_unhit(const LessonInput *input, const bool is_hit[], int from) {
    int nearest = -1;
    for (int to = 0; to < input->list.count; to++) {
        const double distance = hop_distance_squared(input, from, to);
        if (!is_hit[to] && sqrt(distance) <= input->range &&
            (nearest < 0 || distance < hop_distance_squared(input, from, nearest))) {
            nearest = to;
        }
    }
    return nearest;
}

Hops chain_hops(const LessonInput *input) {
    Hops hops = {.order.count = 0};
    bool is_hit[LESSON_LIST_MAX] = {false};
    double damage = input->damage;
    for (int at = 0; at >= 0 && hops.order.count <= input->hops;
         at = nearest_unhit(input, is_hit, at)) {
        is_hit[at] = true;
        hops.order.at[hops.order.count] = at;
        hops.order.count++;
        hops.damage.at[hops.damage.count] = damage;
        hops.damage.count++;
        damage *= input->falloff;
    }
    return hops;
}

Label daily_day(const LessonInput *input, int days_later) {
    return date_label(input->at - input->rollover * SECONDS_PER_HOUR +
                      days_later * SECONDS_PER_DAY);
}

double daily_first_draw(const LessonInput *input, int days_later) {
    GameRandom random =
        game_random(label_of("%s/%s", input->salt, daily_day(input, days_later).text).text);
    return game_random_draw(&random);
}

bool daily_device_differs(const LessonInput *input, int hours) {
    return strcmp(date_label(input->at + hours * SECONDS_PER_HOUR).text,
                  daily_day(input, 0).text) != 0;
}
