#include "model/garden/route.h"

#include <math.h>
#include <stdlib.h>

#include "model/base/parallel.h"
#include "model/garden/growth.h"
#include "model/garden/player.h"
#include "model/garden/progress_part.h"

#define PLAYBOOK_SHARE 0.4 // of the progress bar

typedef struct {
    const Scenario *scenario;
    const RoutePlan *plan;
    const Playbook *book;
    Simulator *simulators[PARALLEL_MAX_THREADS];
    Play *plays;
    double *sample; // scratch: a figure from each play
} Record;

static void play_once(void *context, int run, int worker) {
    Record *record = context;
    if (!record->simulators[worker]) {
        record->simulators[worker] = simulator_of(record->scenario);
    }
    Garden garden = garden_start(record->simulators[worker]);
    garden.random = quick_random((uint64_t)record->plan->seed, (uint64_t)run);
    record->plays[run] = play_for_seeds(record->simulators[worker], record->book, garden);
}

static int by_value(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

typedef double Figure(const Play *play, Plant plant);

static double percentile(const Record *record, Figure *figure, Plant plant, double share) {
    const int runs = record->plan->runs;
    for (int run = 0; run < runs; run++) {
        record->sample[run] = figure(&record->plays[run], plant);
    }
    qsort(record->sample, (size_t)runs, sizeof(double), by_value);
    return record->sample[(int)ceil(share * runs) - 1];
}

// With PLANT_NONE, these two are of the whole play.
static double ticks_to(const Play *play, Plant plant) {
    return plant == PLANT_NONE ? play->ticks : play->seeds[plant].unlocked;
}

static double hours_to(const Play *play, Plant plant) {
    return (plant == PLANT_NONE ? play->minutes : play->seeds[plant].minutes) / 60.0;
}

static double start_of(const Play *play, Plant plant) {
    return play->seeds[plant].started;
}

static double seed_hours(const Play *play, Plant plant) {
    (void)plant;
    return play->seed_minutes / 60;
}

static RouteTime time_to(const Record *record, Plant plant, double share) {
    return (RouteTime){(int)percentile(record, ticks_to, plant, share),
                       percentile(record, hours_to, plant, share)};
}

// Finds the plant's own most used method, and the other one that most often gave it unasked.
static void credit_methods(const Record *record, RouteStep *step) {
    int uses[METHODS_MAX] = {0};
    for (int run = 0; run < record->plan->runs; run++) {
        const SeedStory *story = &record->plays[run].seeds[step->plant];
        if (story->method != NO_METHOD) {
            uses[story->method]++;
        }
    }
    int most_own = -1;
    int most_other = 0;
    for (int i = 0; i < record->book->method_count; i++) {
        const Method *method = &record->book->methods[i];
        const bool own = method->recipe.target == step->plant;
        if (own && uses[i] > most_own) {
            most_own = uses[i];
            step->method = *method;
        } else if (!own && uses[i] > most_other) {
            most_other = uses[i];
            step->comes_with = method->recipe.target;
        }
        step->by_product += own ? 0 : uses[i];
    }
    step->by_product /= record->plan->runs;
}

static double mean_work(const Record *record, Plant plant) {
    double ticks = 0;
    int plays = 0;
    for (int run = 0; run < record->plan->runs; run++) {
        ticks += record->plays[run].seeds[plant].worked;
        plays += record->plays[run].seeds[plant].worked > 0;
    }
    return ticks / max_int(1, plays);
}

static RouteStep step_for(const Record *record, Plant plant) {
    const Scenario *scenario = record->scenario;
    const RouteTime unlock = time_to(record, plant, 0.5);
    RouteStep step = {plant,
                      .comes_with = PLANT_NONE,
                      .work_ticks = mean_work(record, plant),
                      .start_tick = (int)percentile(record, start_of, plant, 0.5),
                      .unlock_tick = unlock.ticks,
                      .unlock_hours = unlock.hours};
    int age = 0;
    TileSet rest = tiles_holding(&scenario->plot, plant) & tiles_open(scenario->farm_level);
    for (step.growing = rest != 0; rest;) {
        age = max_int(age, plot_get(&scenario->plot, take_member(&rest)).age);
    }
    step.grow_ticks = growth_mean_ticks(scenario, (Tile){plant, age});
    credit_methods(record, &step);
    return step;
}

static int by_start(const void *a, const void *b) {
    const RouteStep *left = a;
    const RouteStep *right = b;
    return left->start_tick != right->start_tick ? left->start_tick - right->start_tick
                                                 : (int)left->plant - (int)right->plant;
}

static Route *summarise(const Record *record) {
    Route *route = allocate(1, sizeof *route);
    route->runs = record->plan->runs;
    for (int run = 0; run < route->runs; run++) {
        route->unfinished += !record->plays[run].complete;
    }
    route->median = time_to(record, PLANT_NONE, 0.5);
    route->slow = time_to(record, PLANT_NONE, 0.9);
    route->seed_hours = percentile(record, seed_hours, PLANT_NONE, 0.5);
    route->growing_soil = record->book->growing_soil;
    route->unreachable = ALL_PLANTS & ~seeds_known(record->scenario) & ~record->book->reachable;
    for (BitSet rest = record->book->reachable; rest;) {
        route->steps[route->step_count++] = step_for(record, take_member(&rest));
    }
    qsort(route->steps, (size_t)route->step_count, sizeof(RouteStep), by_start);
    return route;
}

Route *route_of(const Scenario *scenario, const RoutePlan *plan, const Progress *progress) {
    Playbook *book =
        playbook_of(scenario, plan->threads, PROGRESS_PART(progress, 0, PLAYBOOK_SHARE));
    if (!book) {
        return NULL;
    }
    Record record = {scenario, plan, book, .plays = allocate((size_t)plan->runs, sizeof(Play)),
                     .sample = allocate((size_t)plan->runs, sizeof(double))};
    const bool finished = parallel_for(plan->runs, plan->threads, play_once, &record,
                                       PROGRESS_PART(progress, PLAYBOOK_SHARE, 1));
    Route *route = finished ? summarise(&record) : NULL;
    for (int worker = 0; worker < PARALLEL_MAX_THREADS; worker++) {
        free(record.simulators[worker]);
    }
    free(record.sample);
    free(record.plays);
    free(book);
    return route;
}

Scenario route_fresh_start(const Scenario *scenario) {
    Scenario fresh = *scenario;
    fresh.seeds = bit_of(PLANT_BAKERS_WHEAT);
    fresh.plot = plot_empty();
    return fresh;
}
