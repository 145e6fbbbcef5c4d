#include "model/lessons/simulation.h"

enum { MOST_RUNS = 20000, LEAST_RUNS = 30, MOST_WORK = 2000000 };

void simulate_lesson(LessonRun *run, const LessonInput *input, uint64_t seed,
                     Simulation *simulation) {
    *simulation = (Simulation){.random = quick_random(seed, 0), .work_left = MOST_WORK};
    double squares = 0;
    int runs = 0;
    // New runs stop at half of the work, so that a long run is not lost for being long.
    while (runs < MOST_RUNS && simulation->work_left > MOST_WORK / 2) {
        const double value = run(input, simulation);
        const double before = simulation->mean;
        runs++;
        simulation->mean += (value - before) / runs;
        squares += (value - before) * (value - simulation->mean);
    }
    simulation->runs = runs < LEAST_RUNS || simulation->work_left <= 0 ? 0 : runs;
    simulation->margin = 1.96 * sqrt(fmax(0, squares)) / runs;
    for (int i = 0; i < LESSON_STEPS_MAX; i++) {
        simulation->tally[i] /= runs;
    }
}

static double draw(Simulation *simulation) {
    simulation->work_left--;
    return quick_random_draw(&simulation->random);
}

static double count_at(Simulation *simulation, int index) {
    if (index < LESSON_STEPS_MAX) {
        simulation->tally[index]++;
    }
    return 1;
}

static int draw_weighted(Simulation *simulation, const double *weights, int count, double total) {
    double left = draw(simulation) * total;
    int item = 0;
    while (item + 1 < count && (left -= weights[item]) >= 0) {
        item++;
    }
    simulation->work_left -= item / 4;
    return item;
}

double run_tries(const LessonInput *input, Simulation *simulation) {
    for (int attempt = 0; attempt < input->tries && simulation->work_left > 0; attempt++) {
        if (draw(simulation) < input->chance) {
            return count_at(simulation, attempt);
        }
    }
    return 0;
}

double run_hits(const LessonInput *input, Simulation *simulation) {
    int hits = 0;
    for (int health = input->health; health > 0; hits++) {
        health -= input->low + (int)(draw(simulation) * (input->high - input->low + 1));
    }
    count_at(simulation, hits - 1);
    return hits;
}

double run_draws(const LessonInput *input, Simulation *simulation) {
    const int heaviest = numbers_extreme(&input->list, 1);
    Numbers left = input->list;
    for (int pick = 0; pick < input->picks; pick++) {
        const int item = draw_weighted(simulation, left.at, left.count, numbers_sum(&left));
        left.at[item] = 0;
        simulation->work_left -= left.count / 4;
        count_at(simulation, item);
    }
    return left.at[heaviest] == 0;
}

bool scatter_shot(const LessonInput *input, QuickRandom *random, double *x, double *y) {
    // Without the root, shots would crowd the centre.
    const double distance = input->spread * sqrt(quick_random_draw(random));
    const double angle = 2 * acos(-1) * quick_random_draw(random);
    *x = distance * cos(angle);
    *y = distance * sin(angle);
    return hypot(*x - input->offset, *y) <= input->radius;
}

double run_scatter(const LessonInput *input, Simulation *simulation) {
    double x = 0;
    double y = 0;
    return scatter_shot(input, &simulation->random, &x, &y);
}

double run_learning(const LessonInput *input, Simulation *simulation) {
    for (int attempt = 1; attempt <= input->lives; attempt++) {
        if (draw(simulation) < learning_chance(input, attempt)) {
            return count_at(simulation, attempt - 1);
        }
    }
    return 0;
}

double run_collector(const LessonInput *input, Simulation *simulation) {
    const double total = numbers_sum(&input->list);
    bool is_seen[LESSON_LIST_MAX] = {false};
    int draws = 0;
    for (int missing = input->list.count; missing > 0 && simulation->work_left > 0; draws++) {
        const int item = draw_weighted(simulation, input->list.at, input->list.count, total);
        missing -= !is_seen[item];
        is_seen[item] = true;
    }
    return draws;
}

double run_crafting(const LessonInput *input, Simulation *simulation) {
    double spent = input->cost;
    while (draw(simulation) >= input->chance && simulation->work_left > 0) {
        spent += input->cost - crafting_refund(input);
    }
    return spent;
}

// Adding Gumbel noise to each need and taking the top is the same choice, reached another way.
double run_choice(const LessonInput *input, Simulation *simulation) {
    const int top = numbers_extreme(&input->list, 1);
    Numbers noisy = input->list;
    for (int i = 0; i < noisy.count; i++) {
        const double gap = noisy.at[i] - input->list.at[top];
        const double scaled = input->temperature > 0 ? gap / input->temperature
                              : gap < 0              ? -INFINITY
                                                     : 0;
        noisy.at[i] = scaled - log(-log(draw(simulation)));
        simulation->work_left -= 4;
    }
    const int chosen = numbers_extreme(&noisy, 1);
    count_at(simulation, chosen);
    return chosen == top;
}

double run_crits(const LessonInput *input, Simulation *simulation) {
    const int tier = round_randomly(input->chance, draw(simulation));
    count_at(simulation, tier);
    return 1 + tier * (input->multiplier - 1);
}

double run_crops(const LessonInput *input, Simulation *simulation) {
    for (int day = 1, stage = 0; day <= input->days; day++) {
        stage += draw(simulation) < crop_chance(input, day);
        simulation->work_left -= input->list.count / 4;
        if (stage == input->stages) {
            return count_at(simulation, day - 1);
        }
    }
    return 0;
}

double run_hops(const LessonInput *input, Simulation *simulation) {
    bool is_hit[LESSON_LIST_MAX] = {false};
    double total = 0;
    for (int at = 0, hop = 0; at >= 0 && hop <= input->hops; hop++) {
        is_hit[at] = true;
        total += input->damage * pow(input->falloff, hop);
        const int from = at;
        at = -1;
        for (int to = 0, choices = 0; to < input->list.count; to++) {
            if (!is_hit[to] && sqrt(hop_distance_squared(input, from, to)) <= input->range &&
                draw(simulation) * ++choices < 1) {
                at = to;
            }
        }
        simulation->work_left -= input->list.count;
    }
    return total;
}

double run_daily(const LessonInput *input, Simulation *simulation) {
    simulation->work_left -= 200;
    return daily_device_differs(input, FIRST_ZONE + (int)(draw(simulation) * ZONE_COUNT));
}
