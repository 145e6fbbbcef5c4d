#include "model/lumps/lump_streak.h"

#include <math.h>
#include <stdlib.h>

#include "model/base/parallel.h"
#include "model/base/sort.h"
#include "model/lumps/lump_chase.h"
#include "model/lumps/lump_steps.h"
#include "model/lumps/lump_type.h"
#include "model/lumps/reachable_paces.h"

enum { LEVEL_BIRTHS_MAX = 200000, WIDENING = 8, GOLDEN_WEIGHT = 1000 };

typedef struct {
    int64_t time; // the last lump's birth, as a save holds it
    double promise;
    uint16_t paces[STREAK_MAX];
    uint8_t types[STREAK_MAX];
} Path;

typedef struct {
    Path *paths;
    int count;
} Level;

typedef struct {
    const Scenario *scenario;
    const LumpQuery *query;
    const Progress *progress;
    LumpMeans means;
    BitSet required;
    ReachablePaces paces;
    BitSet *open_phases; // of each pace
    double yields[LUMP_COUNT];
    double fastest_fall;
    double origin; // from which a streak's time is counted
    Path best;     // promise 0 until there is one
    int depth;
    Level level;
    Level *offspring; // of each path in the level
} Search;

static double born_after(const Search *search, int64_t time, int depth,
                         const ReachablePace *reachable) {
    return lump_born(time, search->scenario->discrepancy, depth == 0 ? reachable->harvests : 1,
                     reachable->fall);
}

// The most that a path of `depth` lumps can come to; for a whole streak, what it does come to.
static double promise_of(const Search *search, const Path *path, int depth) {
    const int length = search->query->length;
    double lumps = 0;
    int golden = 0;
    for (int i = 0; i < length; i++) {
        const int type = i < depth ? path->types[i] : LUMP_GOLDEN;
        lumps += search->yields[type];
        golden += type == LUMP_GOLDEN;
    }
    const double ms =
        (double)path->time - search->origin + (length - depth) * floor(search->fastest_fall);
    return lumps * MS_PER_DAY / ms +
           (search->query->goal == GOAL_GOLDEN ? golden * GOLDEN_WEIGHT : 0);
}

static LumpType richest_type(const Search *search, LumpOutcome outcome, BitSet phases) {
    int best = -1;
    for (int phase = 0; phase < PHASE_COUNT; phase++) {
        const int type = outcome.in_phase[phase];
        // On a tie the type that comes first is the plainer one: normal before meaty.
        if (has_bit(phases, phase) && (best < 0 || search->yields[type] > search->yields[best])) {
            best = type;
        }
    }
    return (LumpType)max_int(best, 0);
}

static bool still_promising(const Search *search, Path *path, LumpType type) {
    path->types[search->depth] = (uint8_t)type;
    path->promise = promise_of(search, path, search->depth + 1);
    return path->promise > search->best.promise;
}

static void extend_path(void *context, int piece, int worker) {
    (void)worker;
    const Search *search = context;
    const size_t most = (size_t)search->paces.count;
    Path *paths = allocate(most, sizeof *paths);
    LumpBirth *births = allocate(most, sizeof *births);
    LumpOutcome *outcomes = allocate(most, sizeof *outcomes);
    int count = 0;
    for (int r = 0; r < search->paces.count; r++) {
        const ReachablePace *reachable = &search->paces.list[r];
        Path *path = &paths[count];
        *path = search->level.paths[piece];
        births[count] = (LumpBirth){born_after(search, path->time, search->depth, reachable),
                                    reachable->pace.power};
        path->time = (int64_t)births[count].born;
        path->paces[search->depth] = (uint16_t)r;
        count += still_promising(search, path, LUMP_GOLDEN);
    }
    lump_sweep(search->scenario, births, count, outcomes);
    int kept = 0;
    for (int i = 0; i < count; i++) {
        const BitSet phases = search->open_phases[paths[i].paces[search->depth]];
        paths[kept] = paths[i];
        kept += still_promising(search, &paths[kept], richest_type(search, outcomes[i], phases));
    }
    search->offspring[piece] = (Level){reallocate(paths, (size_t)kept + 1, sizeof *paths), kept};
    free(births);
    free(outcomes);
}

static int by_promise(const void *left, const void *right) {
    const Path *a = left;
    const Path *b = right;
    return (a->promise < b->promise) - (a->promise > b->promise);
}

static int by_time_then_promise(const void *left, const void *right) {
    const Path *a = left;
    const Path *b = right;
    if (a->time != b->time) {
        return a->time < b->time ? -1 : 1;
    }
    return by_promise(left, right);
}

// Joins and frees the parts, leaving the best path to each ms, most promising first.
static Level merge(Level parts[], int part_count) {
    size_t total = 1;
    for (int i = 0; i < part_count; i++) {
        total += (size_t)parts[i].count;
    }
    Level level = {allocate(total, sizeof(Path)), 0};
    for (int i = 0; i < part_count; i++) {
        for (int path = 0; path < parts[i].count; path++) {
            level.paths[level.count] = parts[i].paths[path];
            level.count++;
        }
        free(parts[i].paths);
    }
    sort_stably(level.paths, (size_t)level.count, sizeof(Path), by_time_then_promise);
    int kept = 0;
    for (int i = 0; i < level.count; i++) {
        if (kept == 0 || level.paths[i].time != level.paths[kept - 1].time) {
            level.paths[kept] = level.paths[i];
            kept++;
        }
    }
    sort_stably(level.paths, (size_t)kept, sizeof(Path), by_promise);
    return (Level){level.paths, kept};
}

static bool report_overall(void *context, double fraction) {
    const Search *search = context;
    return progress_report(search->progress, (search->depth + fraction) / search->query->length);
}

typedef enum { PASS_PROVED, PASS_OVERFLOWED, PASS_CANCELLED } PassResult;

static PassResult search_pass(Search *search, int width) {
    const Progress overall = {report_overall, search};
    const Path start = {.time = search->scenario->lump_time};
    PassResult result = PASS_PROVED;
    search->level = (Level){allocate_copy(&start, sizeof start), 1};
    for (search->depth = 0; search->depth < search->query->length && result != PASS_CANCELLED;
         search->depth++) {
        const int count = min_int(search->level.count, width);
        if (search->level.count > width) {
            result = PASS_OVERFLOWED;
        }
        search->offspring = allocate((size_t)count + 1, sizeof(Level));
        if (!parallel_for(count, 0, extend_path, search, &overall)) {
            result = PASS_CANCELLED;
        }
        free(search->level.paths);
        search->level = merge(search->offspring, count);
        free(search->offspring);
    }
    if (result != PASS_CANCELLED && search->level.count > 0) {
        search->best = search->level.paths[0];
    }
    free(search->level.paths);
    return result;
}

// Paces that cannot be followed in any phase are dropped.
static void prepare(Search *search) {
    const Scenario *scenario = search->scenario;
    const int count = search->paces.count;
    double first_born = INFINITY;
    search->fastest_fall = INFINITY;
    search->open_phases = allocate((size_t)count + 1, sizeof(BitSet));
    search->paces.count = 0;
    for (int r = 0; r < count; r++) {
        const ReachablePace reachable = search->paces.list[r];
        const BitSet phases = lump_likely_phases(&search->means, reachable.pace, search->required);
        if (phases) {
            search->open_phases[search->paces.count] = phases;
            search->paces.list[search->paces.count] = reachable;
            search->paces.count++;
            search->fastest_fall = fmin(search->fastest_fall, reachable.fall);
            first_born = fmin(first_born, born_after(search, scenario->lump_time, 0, &reachable));
        }
    }
    search->origin = first_born - search->fastest_fall;
    for (int type = 0; type < LUMP_COUNT; type++) {
        search->yields[type] = lump_yield(scenario, (LumpType)type);
    }
}

static void spell_out(const Search *search, LumpStreak *streak) {
    for (int depth = 0; depth < search->query->length; depth++) {
        const ReachablePace *reachable = &search->paces.list[search->best.paces[depth]];
        lump_streak_add(streak, search->required, reachable->pace,
                        depth == 0 ? reachable->harvests : 1, (LumpType)search->best.types[depth]);
    }
    streak->lumps_a_day =
        streak->lumps * MS_PER_DAY / ((double)streak->end.scenario.lump_time - search->origin);
}

Obstacle lump_streak_obstacle(const LumpStreak *streak) {
    for (int i = 0; i < streak->count; i++) {
        if (streak->steps[i].obstacle.kind != OBSTACLE_NONE) {
            return streak->steps[i].obstacle;
        }
    }
    return (Obstacle){.kind = OBSTACLE_NONE};
}

LumpStreak lump_streak(const Playthrough *start, const LumpQuery *query, const Progress *progress) {
    if (query->goal == GOAL_SOONEST_GOLDEN) {
        return lump_chase(start, query, progress);
    }
    const Scenario *scenario = &start->scenario;
    Search search = {.scenario = scenario,
                     .query = query,
                     .progress = progress,
                     .means = lump_means(scenario),
                     .required = lump_query_conditions(query, DEMAND_REQUIRE)};
    search.paces = reachable_paces(scenario, &search.means, search.required, query->now);
    prepare(&search);
    PassResult result = PASS_OVERFLOWED;
    const int widest = search.paces.count > 0 ? LEVEL_BIRTHS_MAX / search.paces.count : 0;
    for (int width = 0; width < widest && result == PASS_OVERFLOWED;) {
        width = min_int(width > 0 ? width * WIDENING : 1, widest);
        result = search_pass(&search, width);
    }
    LumpStreak streak = {.end = *start, .proved = result == PASS_PROVED};
    if (search.best.promise > 0) {
        spell_out(&search, &streak);
    }
    free(search.paces.list);
    free(search.open_phases);
    return streak;
}
