#include "model/gardeners/seed_route.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "model/base/parallel.h"
#include "model/base/progress_part.h"
#include "model/base/sort.h"
#include "model/garden/growth.h"
#include "model/garden/plot_news.h"
#include "model/gardeners/at_visits/visit_play.h"
#include "model/gardeners/every_tick/tick_gardener.h"

// Of the progress bar. A play at visits takes a hundred times as long as one that tends every tick.
#define METHODS_SHARE 0.3
#define METHODS_SHARE_AT_VISITS 0.003

typedef struct {
    const Scenario *scenario;
    const SeedRouteQuery *plan;
    const MethodList *list;
    AgeingTable *ageing; // NULL for a plot that is tended every tick
    Simulator *simulators[PARALLEL_MAX_THREADS];
    Play *plays;
    double *sample; // scratch: a figure from each play
    const Progress *progress;
    int first_run; // of the batch being played
    int runs;      // that have been played
    atomic_int finished;
} Record;

// One play can take seconds, so it reports as it goes.
static bool report_within_play(void *context, double fraction) {
    Record *record = context;
    return progress_report(record->progress,
                           (atomic_load(&record->finished) + fraction) / record->plan->runs);
}

static void play_once(void *context, int piece, int worker) {
    Record *record = context;
    const int run = record->first_run + piece;
    if (!record->simulators[worker]) {
        record->simulators[worker] = simulator_of(record->scenario);
    }
    Garden garden = garden_start(record->simulators[worker]);
    garden.random = quick_random((uint64_t)record->plan->seed, (uint64_t)run);
    const SeedRouteQuery *plan = record->plan;
    const VisitSchedule schedule = {.scenario = record->scenario,
                                    .ageing = record->ageing,
                                    .list = record->list,
                                    .now = plan->now,
                                    .pins = plan->pins,
                                    .progress = &(Progress){report_within_play, record}};
    record->plays[run] = record->ageing
                             ? play_at_visits(record->simulators[worker], &schedule, garden)
                             : play_every_tick(record->simulators[worker], record->list,
                                               &TUNED_WEIGHTS, garden, plan->pins);
    atomic_fetch_add(&record->finished, 1);
}

static int by_value(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

typedef double Figure(const Play *play, Plant plant);

static double percentile(const Record *record, Figure *figure, Plant plant, double share) {
    const int runs = record->runs;
    for (int run = 0; run < runs; run++) {
        record->sample[run] = figure(&record->plays[run], plant);
    }
    sort_stably(record->sample, (size_t)runs, sizeof(double), by_value);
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

static double start_hours_of(const Play *play, Plant plant) {
    return play->seeds[plant].started_minutes / 60.0;
}

static double work_of(const Play *play, Plant plant) {
    return play->seeds[plant].worked;
}

static double is_missed(const Play *play, Plant plant) {
    return has_bit(play->missed, plant);
}

static double seed_hours(const Play *play, Plant plant) {
    (void)plant;
    return play->seed_minutes / 60;
}

static PlayTime time_to(const Record *record, Plant plant, double share) {
    return (PlayTime){(int)percentile(record, ticks_to, plant, share),
                      percentile(record, hours_to, plant, share)};
}

// Finds the plant's own most used method, and the other one that most often gave it unasked.
static void credit_methods(const Record *record, SeedStep *step) {
    int uses[METHODS_MAX] = {0};
    for (int run = 0; run < record->runs; run++) {
        const int8_t method = record->plays[run].seeds[step->plant].method;
        if (method != NO_METHOD) {
            uses[method]++;
        }
    }
    int most_own = -1;
    int most_other = 0;
    for (int i = 0; i < record->list->method_count; i++) {
        const Method *method = &record->list->methods[i];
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
    step->by_product /= record->runs;
}

static SeedStep step_for(const Record *record, Plant plant) {
    const Scenario *scenario = record->scenario;
    const PlayTime unlock = time_to(record, plant, 0.5);
    SeedStep step = {plant,
                     .comes_with = PLANT_NONE,
                     .work_ticks = (int)percentile(record, work_of, plant, 0.5),
                     .start_hours = percentile(record, start_hours_of, plant, 0.5),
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
    step.plot =
        method_plot_around(&step.method, scenario, record->plan->pins | tiles_to_spare(scenario));
    return step;
}

// Of those that start together, the longest job is the main one.
static int by_start(const void *a, const void *b) {
    const SeedStep *left = a;
    const SeedStep *right = b;
    return left->start_tick != right->start_tick   ? left->start_tick - right->start_tick
           : left->work_ticks != right->work_ticks ? right->work_ticks - left->work_ticks
                                                   : (int)left->plant - (int)right->plant;
}

static SeedRoute *summarise(const Record *record) {
    SeedRoute *route = allocate(1, sizeof *route);
    route->runs = record->runs;
    for (int run = 0; run < route->runs; run++) {
        route->unfinished += record->plays[run].missed != 0;
        route->mean_hours += hours_to(&record->plays[run], PLANT_NONE) / route->runs;
    }
    route->has_pebbles = has_bit(soils_unlocked(record->scenario), SOIL_PEBBLES);
    route->at_visits = record->ageing != NULL;
    route->quick = time_to(record, PLANT_NONE, 0.1);
    route->median = time_to(record, PLANT_NONE, 0.5);
    route->slow = time_to(record, PLANT_NONE, 0.9);
    route->seed_hours = percentile(record, seed_hours, PLANT_NONE, 0.5);
    route->growing_soil = record->list->growing_soil;
    route->unreachable = ALL_PLANTS & ~seeds_known(record->scenario) & ~record->list->reachable;
    for (BitSet rest = record->list->reachable; rest;) {
        const Plant plant = take_member(&rest);
        route->steps[route->step_count] = step_for(record, plant);
        route->step_count++;
        route->stuck |= percentile(record, is_missed, plant, 0.5) > 0 ? bit_of(plant) : 0;
    }
    sort_stably(route->steps, (size_t)route->step_count, sizeof(SeedStep), by_start);
    return route;
}

bool seed_route_is_at_visits(const Scenario *scenario) {
    return scenario->visits.count > 0 || !scenario->game_runs;
}

static void show_and_free(const SeedRouteQuery *plan, SeedRoute *so_far) {
    plan->show(plan->context, so_far);
    free(so_far);
}

// From the longest chain of recipes alone, with no layout searched and nothing played.
static SeedRoute *first_guess(const Scenario *scenario) {
    // From baker's wheat, plays take about this many minutes for each tick of that chain.
    const double minutes_a_tick = seed_route_is_at_visits(scenario) ? 15 : 4;
    MethodList *list = method_list_rough(scenario);
    SeedRoute *route = allocate(1, sizeof *route);
    for (BitSet rest = list->reachable; rest;) {
        const Plant plant = take_member(&rest);
        const SeedStep step = {.plant = plant,
                               .start_hours = list->soonest_start[plant] * minutes_a_tick / 60,
                               .unlock_hours = list->soonest_seed[plant] * minutes_a_tick / 60};
        route->steps[route->step_count] = step;
        route->step_count++;
        route->median.hours = fmax(route->median.hours, step.unlock_hours);
    }
    free(list);
    return route;
}

// For someone who is watching, each batch is three times as many plays as all before it.
static bool play_in_batches(Record *record) {
    enum { FIRST_BATCH = 4, GROWTH = 4 };
    const SeedRouteQuery *plan = record->plan;
    while (record->runs < plan->runs) {
        const int end = plan->show
                            ? min_int(plan->runs, max_int(FIRST_BATCH, GROWTH * record->runs))
                            : plan->runs;
        const Progress *batch = PROGRESS_PART(record->progress, (double)record->runs / plan->runs,
                                              (double)end / plan->runs);
        record->first_run = record->runs;
        if (!parallel_for(end - record->runs, plan->threads, play_once, record, batch)) {
            return false;
        }
        record->runs = end;
        if (plan->show) {
            show_and_free(plan, summarise(record));
        }
    }
    return true;
}

static SeedRoute *play_route(const Scenario *scenario, const SeedRouteQuery *plan,
                             const Progress *progress) {
    const double share =
        seed_route_is_at_visits(scenario) ? METHODS_SHARE_AT_VISITS : METHODS_SHARE;
    MethodList *list = method_list_of(scenario, plan->threads, PROGRESS_PART(progress, 0, share));
    if (!list) {
        return NULL;
    }
    Record record = {.scenario = scenario,
                     .plan = plan,
                     .list = list,
                     .ageing = seed_route_is_at_visits(scenario)
                                   ? ageing_table_of(scenario, &TUNED_WEIGHTS)
                                   : NULL,
                     .plays = allocate((size_t)plan->runs, sizeof(Play)),
                     .sample = allocate((size_t)plan->runs, sizeof(double)),
                     .progress = PROGRESS_PART(progress, share, 1)};
    SeedRoute *route = play_in_batches(&record) ? summarise(&record) : NULL;
    for (int worker = 0; worker < PARALLEL_MAX_THREADS; worker++) {
        free(record.simulators[worker]);
    }
    free(record.sample);
    free(record.plays);
    ageing_table_free(record.ageing);
    free(list);
    return route;
}

static bool is_fresh(const Scenario *scenario) {
    return seeds_known(scenario) == bit_of(PLANT_BAKERS_WHEAT) &&
           !(tiles_open(scenario->farm_level) & ~tiles_holding(&scenario->plot, PLANT_NONE));
}

// A route that starts part of the way says nothing of the loop, which then gets plays of its own.
SeedRoute *seed_route_of(const Scenario *scenario, const SeedRouteQuery *plan,
                         const Progress *progress) {
    if (plan->show) {
        show_and_free(plan, first_guess(scenario));
    }
    const int loop_runs = is_fresh(scenario) ? 0 : min_int(plan->runs, SEED_ROUTE_PLAYS);
    const double share = (double)plan->runs / (plan->runs + loop_runs);
    SeedRoute *route = play_route(scenario, plan, PROGRESS_PART(progress, 0, share));
    if (!route) {
        return NULL;
    }
    route->loop_hours = route->unreachable | route->stuck ? INFINITY : route->mean_hours;
    if (!is_fresh(scenario) && isfinite(route->loop_hours)) {
        Scenario fresh = garden_fresh_start(scenario);
        fresh.seedless = true;
        const SeedRouteQuery few = {
            .runs = loop_runs, .seed = plan->seed, .threads = plan->threads, .now = plan->now};
        SeedRoute *loop = play_route(&fresh, &few, PROGRESS_PART(progress, share, 1));
        if (!loop) {
            free(route);
            return NULL;
        }
        route->loop_hours = loop->unreachable | loop->stuck ? INFINITY : loop->mean_hours;
        free(loop);
    }
    route->lumps_a_day = SACRIFICE_LUMPS * 24 / route->loop_hours;
    return route;
}

Scenario garden_fresh_start(const Scenario *scenario) {
    Scenario fresh = *scenario;
    fresh.seeds = bit_of(PLANT_BAKERS_WHEAT);
    fresh.plot = plot_empty();
    return fresh;
}
