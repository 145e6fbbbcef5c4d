// Sets the gardeners' weights by playing from baker's wheat to all seeds; see scripts/tune-garden.
//
// In a round, every play has each weight nudged up or down at random. A weight then moves towards
// the side whose plays were quicker, by as much as the difference is clear. The plays are noisy, so
// what is printed at the end is the mean of the later half of the rounds.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "model/base/parallel.h"
#include "model/gardeners/at_visits/visit_play.h"
#include "model/gardeners/every_tick/tick_gardener.h"
#include "model/gardeners/seed_route.h"
#include "tests/support/check.h"

#define NUDGE 0.5 // in the logarithm of a weight, or of a share's odds
#define STEP 0.07 // likewise, for each standard error by which one side was quicker
#define MOST_STEP 0.3

// The tuner's plays are not those by which the benchmark judges it.
enum { FIRST_SEED = 1000 };

typedef enum { FOR_BOTH, FOR_VISITS, FOR_TICKS } Gardener;
typedef enum { AMOUNT, SHARE, POWER } Range; // above 0; from 0 to 1; above 1

typedef struct {
    const char *name;
    size_t offset;
    Gardener gardener;
    Range range;
} Weight;

#define WEIGHT(name, gardener, range)                                                              \
    { #name, offsetof(GardenWeights, name), gardener, range }

static const Weight WEIGHTS[] = {
    WEIGHT(ring_until_age, FOR_BOTH, AMOUNT),
    WEIGHT(effort_juicy, FOR_VISITS, AMOUNT),
    WEIGHT(effort_rare, FOR_VISITS, AMOUNT),
    WEIGHT(effort_slow, FOR_VISITS, AMOUNT),
    WEIGHT(effort_middling, FOR_VISITS, AMOUNT),
    WEIGHT(effort_easy, FOR_VISITS, AMOUNT),
    WEIGHT(urgency, FOR_VISITS, POWER),
    WEIGHT(gap_discount, FOR_VISITS, POWER),
    WEIGHT(haste, FOR_VISITS, SHARE),
    WEIGHT(ring_haste, FOR_VISITS, SHARE),
    WEIGHT(clay_toll, FOR_VISITS, SHARE),
    WEIGHT(fertilizer_toll, FOR_VISITS, SHARE),
    WEIGHT(freeze_toll, FOR_VISITS, SHARE),
    WEIGHT(offspring_mature, FOR_VISITS, SHARE),
    WEIGHT(meadow_ripe, FOR_VISITS, SHARE),
    WEIGHT(weed_bed_yield, FOR_VISITS, SHARE),
    WEIGHT(overgrown_share, FOR_VISITS, SHARE),
    WEIGHT(exposed_share, FOR_VISITS, SHARE),
    WEIGHT(spare_share, FOR_VISITS, SHARE),
    WEIGHT(as_good_as_sure, FOR_VISITS, SHARE),
    WEIGHT(sowing_cost, FOR_VISITS, SHARE),
    WEIGHT(worth_the_bother, FOR_VISITS, SHARE),
    WEIGHT(side_job_ticks, FOR_TICKS, AMOUNT),
    WEIGHT(long_wait_ticks, FOR_TICKS, AMOUNT),
    WEIGHT(resow_share, FOR_TICKS, SHARE),
    WEIGHT(ring_ripe_span, FOR_TICKS, AMOUNT),
    WEIGHT(ring_choice_share, FOR_TICKS, SHARE),
    WEIGHT(ready_share, FOR_TICKS, SHARE),
    WEIGHT(work_against_juicy, FOR_TICKS, AMOUNT),
};

enum { WEIGHT_COUNT = COUNT_OF(WEIGHTS) };
_Static_assert(WEIGHT_COUNT * sizeof(double) == sizeof(GardenWeights), "list every weight");

// The weights on scales with no ends, where one nudge suits them all.
typedef struct {
    double at[WEIGHT_COUNT];
} Position;

typedef struct {
    BitSet nudged_up;
    double hours;
} Result;

typedef struct {
    Gardener gardener;
    Scenario scenario;
    MethodList *methods;
    Simulator *simulators[PARALLEL_MAX_THREADS];
    Position position;
    int round;
    int plays;
    Result *results;
} Tuner;

static Position position_of(const GardenWeights *weights) {
    Position position;
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        double value = 0;
        memcpy(&value, (const char *)weights + WEIGHTS[i].offset, sizeof value);
        const double by_range[] = {
            [AMOUNT] = value, [SHARE] = value / (1 - value), [POWER] = value - 1};
        position.at[i] = log(by_range[WEIGHTS[i].range]);
    }
    return position;
}

static double value_at(const Position *position, int weight) {
    const double amount = exp(position->at[weight]);
    const double by_range[] = {
        [AMOUNT] = amount, [SHARE] = amount / (1 + amount), [POWER] = amount + 1};
    return by_range[WEIGHTS[weight].range];
}

static GardenWeights nudged(Position position, BitSet up) {
    GardenWeights weights;
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        position.at[i] += has_bit(up, i) ? NUDGE : -NUDGE;
        const double value = value_at(&position, i);
        memcpy((char *)&weights + WEIGHTS[i].offset, &value, sizeof value);
    }
    return weights;
}

static Play play_with(const Tuner *tuner, Simulator *simulator, const GardenWeights *weights,
                      Garden garden) {
    if (tuner->gardener == FOR_TICKS) {
        return play_every_tick(simulator, tuner->methods, weights, garden, 0);
    }
    AgeingTable *ageing = ageing_table_of(&tuner->scenario, weights);
    const VisitSchedule schedule = {.scenario = &tuner->scenario,
                                    .ageing = ageing,
                                    .list = tuner->methods,
                                    .now = {.ms = TEST_NOW}};
    const Play play = play_at_visits(simulator, &schedule, garden);
    ageing_table_free(ageing);
    return play;
}

static void play_once(void *context, int index, int worker) {
    Tuner *tuner = context;
    if (!tuner->simulators[worker]) {
        tuner->simulators[worker] = simulator_of(&tuner->scenario);
    }
    Garden garden = garden_start(tuner->simulators[worker]);
    garden.random = quick_random((uint64_t)FIRST_SEED + (uint64_t)tuner->round, (uint64_t)index);
    const BitSet up = quick_random_bits(&garden.random);
    const GardenWeights weights = nudged(tuner->position, up);
    const Play play = play_with(tuner, tuner->simulators[worker], &weights, garden);
    tuner->results[index] = (Result){up, play.minutes / 60.0};
}

// How much quicker the plays with this weight nudged up were, in standard errors. It goes by the
// logarithm of the hours, so that one unlucky play does not decide.
static double gain_from_raising(const Tuner *tuner, int weight, double mean_log) {
    double sum = 0;
    double sum_of_squares = 0;
    for (int i = 0; i < tuner->plays; i++) {
        const double saved = mean_log - log(tuner->results[i].hours);
        sum += has_bit(tuner->results[i].nudged_up, weight) ? saved : -saved;
        sum_of_squares += saved * saved;
    }
    return sum / sqrt(sum_of_squares);
}

static void play_round(Tuner *tuner) {
    parallel_for(tuner->plays, 0, play_once, tuner, NULL);
    double mean_log = 0;
    double mean_hours = 0;
    for (int i = 0; i < tuner->plays; i++) {
        mean_log += log(tuner->results[i].hours) / tuner->plays;
        mean_hours += tuner->results[i].hours / tuner->plays;
    }
    fprintf(stderr, "round %d: a mean of %.1f hours\n", tuner->round + 1, mean_hours);
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        if (WEIGHTS[i].gardener == FOR_BOTH || WEIGHTS[i].gardener == tuner->gardener) {
            const double step = STEP * gain_from_raising(tuner, i, mean_log);
            tuner->position.at[i] += fmax(-MOST_STEP, fmin(MOST_STEP, step));
        }
    }
}

static Position tune(Tuner *tuner, int rounds) {
    Position mean = {{0}};
    const int first_counted = rounds / 2;
    for (tuner->round = 0; tuner->round < rounds; tuner->round++) {
        play_round(tuner);
        for (int i = 0; i < WEIGHT_COUNT && tuner->round >= first_counted; i++) {
            mean.at[i] += tuner->position.at[i] / (rounds - first_counted);
        }
    }
    return mean;
}

static void print_weights(const Position *position) {
    puts("// Written by scripts/tune-garden.\n"
         "#include \"model/gardeners/common/weights.h\"\n\n"
         "const GardenWeights TUNED_WEIGHTS = {");
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        printf("    .%s = %.3g,\n", WEIGHTS[i].name, value_at(position, i));
    }
    puts("};");
}

int main(int argc, char **argv) {
    const bool at_visits = argc == 4 && strcmp(argv[1], "visits") == 0;
    const bool every_tick = argc == 4 && strcmp(argv[1], "ticks") == 0;
    const int rounds = argc == 4 ? (int)strtol(argv[2], NULL, 10) : 0;
    const int plays = argc == 4 ? (int)strtol(argv[3], NULL, 10) : 0;
    if (!(at_visits || every_tick) || rounds < 1 || plays < 2) {
        fputs("usage: tune_garden visits|ticks ROUNDS PLAYS\n", stderr);
        return 2;
    }
    // The two players of docs/speed.md.
    const Scenario bakery =
        scenario_with(at_visits ? "auras=none seedless=off visits=08:00,13:00,18:00,23:00"
                                : "auras=supreme-intellect seedless=on");
    Tuner tuner = {.gardener = at_visits ? FOR_VISITS : FOR_TICKS,
                   .scenario = garden_fresh_start(&bakery),
                   .position = position_of(&TUNED_WEIGHTS),
                   .plays = plays,
                   .results = allocate((size_t)plays, sizeof(Result))};
    tuner.methods = method_list_of(&tuner.scenario, 0, NULL);
    const Position tuned = tune(&tuner, rounds);
    print_weights(&tuned);
    for (int worker = 0; worker < PARALLEL_MAX_THREADS; worker++) {
        free(tuner.simulators[worker]);
    }
    free(tuner.methods);
    free(tuner.results);
    return 0;
}
