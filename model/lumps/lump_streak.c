// A lump's prospects depend only on the whole ms of its birth. So the search goes level by level,
// keeps the best path to each ms, and drops a path that could not beat the best streak so far even
// if every lump to come were golden and as fast as can be. A level holds only so many paths; the
// search is repeated with wider levels until none overflows, which proves the result.
#include "model/lumps/lump_streak.h"

#include <math.h>
#include <stdlib.h>

#include "model/base/parallel.h"
#include "model/lumps/lump_checklist.h"
#include "model/lumps/lump_routes.h"
#include "model/lumps/lump_type.h"

enum { LEVEL_BIRTHS_MAX = 200000, WIDENING = 8, GOLDEN_WEIGHT = 1000 };

typedef struct {
    int64_t time; // the last lump's birth, as a save holds it
    double promise;
    uint16_t routes[STREAK_MAX];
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
    LumpRoutes routes;
    BitSet *open_phases; // of each route
    double yields[LUMP_COUNT];
    double fastest_fall;
    double origin; // from which a streak's time is counted
    Path best;     // promise 0 until there is one
    int depth;
    Level level;
    Level *offspring; // of each path in the level
} Search;

static double born_after(const Search *search, int64_t time, int depth, const LumpRoute *route) {
    return lump_born(time, search->scenario->discrepancy, depth == 0 ? route->harvests : 1,
                     route->fall);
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
    const size_t most = (size_t)search->routes.count;
    Path *paths = allocate(most, sizeof *paths);
    LumpBirth *births = allocate(most, sizeof *births);
    LumpOutcome *outcomes = allocate(most, sizeof *outcomes);
    int count = 0;
    for (int r = 0; r < search->routes.count; r++) {
        const LumpRoute *route = &search->routes.list[r];
        Path *path = &paths[count];
        *path = search->level.paths[piece];
        births[count] =
            (LumpBirth){born_after(search, path->time, search->depth, route), route->pace.power};
        path->time = (int64_t)births[count].born;
        path->routes[search->depth] = (uint16_t)r;
        count += still_promising(search, path, LUMP_GOLDEN);
    }
    lump_sweep(search->scenario, births, count, outcomes);
    int kept = 0;
    for (int i = 0; i < count; i++) {
        const BitSet phases = search->open_phases[paths[i].routes[search->depth]];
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
            level.paths[level.count++] = parts[i].paths[path];
        }
        free(parts[i].paths);
    }
    qsort(level.paths, (size_t)level.count, sizeof(Path), by_time_then_promise);
    int kept = 0;
    for (int i = 0; i < level.count; i++) {
        if (kept == 0 || level.paths[i].time != level.paths[kept - 1].time) {
            level.paths[kept++] = level.paths[i];
        }
    }
    qsort(level.paths, (size_t)kept, sizeof(Path), by_promise);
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
        result = search->level.count > width ? PASS_OVERFLOWED : result;
        search->offspring = allocate((size_t)count + 1, sizeof(Level));
        result = parallel_for(count, 0, extend_path, search, &overall) ? result : PASS_CANCELLED;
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

static void prepare(Search *search) {
    const Scenario *scenario = search->scenario;
    double first_born = INFINITY;
    search->fastest_fall = INFINITY;
    search->open_phases = allocate((size_t)search->routes.count + 1, sizeof(BitSet));
    for (int r = 0; r < search->routes.count; r++) {
        const LumpRoute *route = &search->routes.list[r];
        search->open_phases[r] =
            lump_ways(&search->means, route->pace, EVERY_PHASE, search->required).phases;
        search->fastest_fall = fmin(search->fastest_fall, route->fall);
        first_born = fmin(first_born, born_after(search, scenario->lump_time, 0, route));
    }
    search->origin = first_born - search->fastest_fall;
    for (int type = 0; type < LUMP_COUNT; type++) {
        search->yields[type] = lump_yield(scenario, (LumpType)type);
    }
}

static LumpPlan plan_step(const Search *search, const Scenario *start, int depth) {
    const LumpRoute *route = &search->routes.list[search->best.routes[depth]];
    LumpPlan plan = {.born = born_after(search, start->lump_time, depth, route),
                     .pace = route->pace,
                     .harvests = depth == 0 ? route->harvests : 1,
                     .type = (LumpType)search->best.types[depth]};
    LumpOutcome outcome;
    lump_sweep(start, &(LumpBirth){plan.born, plan.pace.power}, 1, &outcome);
    plan.phases = (uint8_t)lump_outcome_phases(outcome, plan.type);
    // Least change counts from the step before; the budget stays that of the first.
    LumpMeans means = lump_means(start);
    means.affordable_grandmas = search->means.affordable_grandmas;
    means.affordable_auras = search->means.affordable_auras;
    plan.setup = lump_ways(&means, plan.pace, plan.phases, search->required).setups[0];
    lump_plans_try_discrepancies(start, bit_of((int)plan.type), &plan, 1);
    return plan;
}

static void spell_out(const Search *search, LumpStreak *streak) {
    Scenario state = *search->scenario;
    for (; streak->count < search->query->length; streak->count++) {
        const LumpPlan plan = plan_step(search, &state, streak->count);
        streak->starts[streak->count] = state;
        streak->plans[streak->count] = plan;
        streak->golden += plan.type == LUMP_GOLDEN;
        streak->lumps += search->yields[plan.type];
        state = lump_checklist(&state, plan.setup).result;
        state.lump_time = (int64_t)plan.born;
        state.lump_type = plan.type;
        state.harvests = 1;
        state.swaps = min_int(state.swaps + 1, SWAPS_MAX); // at least one comes back in a day
    }
    streak->lumps_a_day = streak->lumps * MS_PER_DAY / ((double)state.lump_time - search->origin);
}

LumpStreak lump_streak(const Scenario *scenario, const LumpQuery *query, const Progress *progress) {
    Search search = {.scenario = scenario,
                     .query = query,
                     .progress = progress,
                     .means = lump_means(scenario),
                     .required = lump_query_conditions(query, DEMAND_REQUIRE)};
    search.routes = lump_routes(scenario, &search.means, search.required, query->now);
    prepare(&search);
    PassResult result = PASS_OVERFLOWED;
    const int widest = search.routes.count > 0 ? LEVEL_BIRTHS_MAX / search.routes.count : 0;
    for (int width = 0; width < widest && result == PASS_OVERFLOWED;) {
        width = min_int(width > 0 ? width * WIDENING : 1, widest);
        result = search_pass(&search, width);
    }
    LumpStreak streak = {.proved = result == PASS_PROVED};
    if (search.best.promise > 0) {
        spell_out(&search, &streak);
    }
    free(search.routes.list);
    free(search.open_phases);
    return streak;
}
