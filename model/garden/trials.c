#include "model/garden/trials.h"

#include <math.h>
#include <stdlib.h>

#include "model/base/parallel.h"
#include "model/garden/simulator.h"

#define Z_95 1.959963984540054

enum { TICKS_PER_PIECE = 4000, MOST_RUNS_PER_PIECE = 16, TICKS_PER_HOPE_CHECK = 16 };

// One thread's counts. They are whole numbers, so the order of adding them cannot matter.
typedef struct {
    Simulator *simulator;
    Garden start;
    int64_t standing[PLANT_COUNT];
    int64_t standing_squared[PLANT_COUNT];
    int undecided;
    int first_yields[]; // by tick
} Tally;

typedef struct {
    const Scenario *scenario;
    const TrialPlan *plan;
    BitSet wanted;
    int horizon;
    int runs_per_piece;
    Tally *tallies[PARALLEL_MAX_THREADS];
} Experiment;

static void uproot_by_products(const Experiment *experiment, const Tally *tally, Garden *garden) {
    for (TileSet rest = garden->sprouted; rest;) {
        const int tile = take_member(&rest);
        if (!has_bit(experiment->wanted, garden->plant[tile])) {
            garden_harvest(tally->simulator, garden, tile);
        }
    }
}

// Returns whether the target sprouted.
static bool advance(const Experiment *experiment, const Tally *tally, Garden *garden) {
    const BitSet newcomers = garden_tick(tally->simulator, garden, false);
    if (experiment->plan->tended) {
        uproot_by_products(experiment, tally, garden);
    }
    return newcomers & experiment->wanted;
}

static void count_standing(Tally *tally, const Garden *garden) {
    int counts[PLANT_COUNT] = {0};
    for (TileSet rest = garden->planted; rest;) {
        const int tile = take_member(&rest);
        const int before = counts[garden->plant[tile]]++;
        tally->standing[garden->plant[tile]]++;
        tally->standing_squared[garden->plant[tile]] += 2 * before + 1;
    }
}

static bool could_yield(const Experiment *experiment, const Garden *garden) {
    return garden->open && plants_descending_from(garden_species(garden)) & experiment->wanted;
}

static void run_once(const Experiment *experiment, Tally *tally, int run) {
    Garden garden = tally->start;
    garden.random = quick_random((uint64_t)experiment->plan->seed, (uint64_t)run);
    int first = 0;
    int tick = 1;
    for (; tick <= experiment->plan->ticks; tick++) {
        if (advance(experiment, tally, &garden) && !first) {
            first = tick;
        }
    }
    count_standing(tally, &garden);
    while (!first && tick <= experiment->horizon && could_yield(experiment, &garden)) {
        const int last = min_int(tick + TICKS_PER_HOPE_CHECK, experiment->horizon);
        for (; !first && tick <= last; tick++) {
            first = advance(experiment, tally, &garden) ? tick : 0;
        }
    }
    tally->first_yields[first] += first > 0;
    tally->undecided += !first && tick > experiment->horizon && could_yield(experiment, &garden);
}

static void run_piece(void *context, int piece, int worker) {
    Experiment *experiment = context;
    Tally *tally = experiment->tallies[worker];
    if (!tally) {
        tally = allocate(1, sizeof *tally + ((size_t)experiment->horizon + 1) * sizeof(int));
        tally->simulator = simulator_of(experiment->scenario);
        tally->start = garden_start(tally->simulator);
        experiment->tallies[worker] = tally;
    }
    const int end = min_int((piece + 1) * experiment->runs_per_piece, experiment->plan->runs);
    for (int run = piece * experiment->runs_per_piece; run < end; run++) {
        run_once(experiment, tally, run);
    }
}

static Estimate mean_standing(const Experiment *experiment, Plant plant) {
    int64_t sum = 0;
    int64_t squares = 0;
    for (int worker = 0; worker < PARALLEL_MAX_THREADS; worker++) {
        const Tally *tally = experiment->tallies[worker];
        sum += tally ? tally->standing[plant] : 0;
        squares += tally ? tally->standing_squared[plant] : 0;
    }
    const double runs = experiment->plan->runs;
    const double mean = (double)sum / runs;
    const double spread = fmax(0, (double)squares / runs - mean * mean);
    const double margin = runs > 1 ? Z_95 * sqrt(spread / (runs - 1)) : PLOT_TILES;
    return (Estimate){mean, fmax(0, mean - margin), fmin(PLOT_TILES, mean + margin)};
}

static Trials *gather(const Experiment *experiment) {
    Trials *trials = allocate(1, sizeof *trials + ((size_t)experiment->horizon + 1) * sizeof(int));
    trials->runs = experiment->plan->runs;
    trials->horizon = experiment->horizon;
    for (Plant plant = 0; plant < PLANT_COUNT; plant++) {
        trials->standing[plant] = mean_standing(experiment, plant);
    }
    for (int worker = 0; worker < PARALLEL_MAX_THREADS; worker++) {
        const Tally *tally = experiment->tallies[worker];
        for (int tick = 0, so_far = 0; tally && tick <= trials->horizon; tick++) {
            so_far += tally->first_yields[tick];
            trials->yielded_by[tick] += so_far;
        }
        trials->undecided += tally ? tally->undecided : 0;
    }
    return trials;
}

Trials *trials_run(const Scenario *scenario, const TrialPlan *plan, const Progress *progress) {
    Experiment experiment = {
        .scenario = scenario,
        .plan = plan,
        .wanted = plan->target == ANY_PLANT ? ALL_PLANTS : bit_of(plan->target),
        .horizon = max_int(plan->ticks, TRIALS_LIFETIME),
        .runs_per_piece = clamp_int(TICKS_PER_PIECE / (plan->ticks + 1), 1, MOST_RUNS_PER_PIECE),
    };
    const int pieces = (plan->runs + experiment.runs_per_piece - 1) / experiment.runs_per_piece;
    const bool finished = parallel_for(pieces, plan->threads, run_piece, &experiment, progress);
    Trials *trials = finished ? gather(&experiment) : NULL;
    for (int worker = 0; worker < PARALLEL_MAX_THREADS; worker++) {
        free(experiment.tallies[worker] ? experiment.tallies[worker]->simulator : NULL);
        free(experiment.tallies[worker]);
    }
    return trials;
}

// Wilson's interval, which stays honest for shares near 0 and 1.
Estimate trials_chance_by(const Trials *trials, int tick) {
    const double runs = trials->runs;
    const double share = trials->yielded_by[clamp_int(tick, 0, trials->horizon)] / runs;
    const double pull = Z_95 * Z_95 / runs;
    const double centre = (share + pull / 2) / (1 + pull);
    const double margin = sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull);
    return (Estimate){share, share > 0 ? centre - margin : 0, share < 1 ? centre + margin : 1};
}

Estimate trials_chance_ever(const Trials *trials) {
    return trials_chance_by(trials, trials->horizon);
}
