#include "model/lumps/lump_search.h"

#include <stdlib.h>
#include <string.h>

#include "model/base/parallel.h"
#include "model/lumps/reachable_paces.h"

// Harvests are searched a stretch at a time, so that results can be shown and memory stays small.
enum { STRETCH = 32, EXTRA_STRETCH = 7, SWEEP_BATCH = 256 };

// What one harvest yields.
typedef struct {
    LumpPlan *rows;
    int count;
    int capacity;
    int locked;
} FoundPlans;

typedef struct {
    const Scenario *scenario;
    const LumpQuery *query;
    const Progress *progress;
    LumpMeans means;
    BitSet required;
    BitSet required_but_training;
    ReachablePaces paces;
    int waited; // harvests before this stretch
    int stretch;
    FoundPlans by_harvest[STRETCH];
} Search;

static LumpBirth birth_on(const Search *search, const ReachablePace *reachable, int waited) {
    const Scenario *scenario = search->scenario;
    return (LumpBirth){lump_born(scenario->lump_time, scenario->discrepancy,
                                 reachable->harvests + waited, reachable->fall),
                       reachable->pace.power};
}

static void add_row(FoundPlans *found_plans, LumpPlan plan) {
    if (found_plans->count == found_plans->capacity) {
        found_plans->capacity = 2 * found_plans->capacity + 64;
        found_plans->rows =
            reallocate(found_plans->rows, (size_t)found_plans->capacity, sizeof plan);
    }
    found_plans->rows[found_plans->count] = plan;
    found_plans->count++;
}

static void consider(const Search *search, LumpPlan plan, BitSet phases, FoundPlans *found_plans) {
    const LumpWays ways = lump_ways(&search->means, plan.pace, phases, search->required);
    if (ways.count == 0) {
        found_plans->locked +=
            lump_ways(&search->means, plan.pace, phases, search->required_but_training).count > 0;
        return;
    }
    // Only 0 grandmas give no shortening at all, and they cannot be roused.
    const bool grandmaless = search->means.grandmas_matter && plan.pace.shortening == 0;
    plan.phases = (uint8_t)(grandmaless ? bit_of(PHASE_APPEASED) : phases);
    plan.setup = ways.setups[0];
    plan.effort = ways.efforts[0];
    plan.met = (uint8_t)ways.met;
    add_row(found_plans, plan);
}

static BitSet types_in(LumpOutcome outcome) {
    BitSet types = 0;
    for (int phase = 0; phase < PHASE_COUNT; phase++) {
        types |= bit_of(outcome.in_phase[phase]);
    }
    return types;
}

static void sweep_paces(const Search *search, const ReachablePace paces[], int count, int waited,
                        FoundPlans *found_plans) {
    LumpBirth births[SWEEP_BATCH] = {0};
    LumpOutcome outcomes[SWEEP_BATCH];
    for (int i = 0; i < count; i++) {
        births[i] = birth_on(search, &paces[i], waited);
    }
    lump_sweep(search->scenario, births, count, outcomes);
    for (int i = 0; i < count; i++) {
        const BitSet wanted = types_in(outcomes[i]) & search->query->want;
        for (int type = 0; wanted >> type; type++) {
            if (has_bit(wanted, type)) {
                const LumpPlan plan = {.born = births[i].born,
                                       .pace = paces[i].pace,
                                       .harvests = paces[i].harvests + waited,
                                       .type = (LumpType)type};
                consider(search, plan, lump_outcome_phases(outcomes[i], plan.type), found_plans);
            }
        }
    }
}

static void search_harvest(void *context, int piece, int worker) {
    (void)worker;
    Search *search = context;
    FoundPlans found_plans = {0};
    for (int first = 0; first < search->paces.count; first += SWEEP_BATCH) {
        sweep_paces(search, search->paces.list + first,
                    min_int(SWEEP_BATCH, search->paces.count - first), search->waited + piece,
                    &found_plans);
    }
    lump_plans_try_discrepancies(search->scenario, search->query->want, found_plans.rows,
                                 found_plans.count);
    for (int i = 0; i < found_plans.count; i++) {
        found_plans.rows[i].merit =
            lump_plan_merit(search->scenario, &found_plans.rows[i], search->query->now);
    }
    search->by_harvest[piece] = found_plans;
}

static bool report_overall(void *context, double fraction) {
    const Search *search = context;
    const int total = search->waited < search->query->wait ? search->query->wait : LUMP_WAIT_MAX;
    return progress_report(search->progress, (search->waited + fraction * search->stretch) / total);
}

static void gather(const Search *search, LumpSearch how, LumpPlans *plans) {
    FoundPlans all = {0};
    for (int i = 0; i < search->stretch; i++) {
        for (int row = 0; row < search->by_harvest[i].count; row++) {
            add_row(&all, search->by_harvest[i].rows[row]);
        }
        plans->locked += search->by_harvest[i].locked;
    }
    const int keep = how.keep > 0 ? min_int(how.keep, LUMP_PLANS_MAX) : LUMP_PLANS_MAX;
    lump_plans_add(plans, all.rows, all.count,
                   (LumpOrder){search->query->rank, how.doubtful_last, keep});
    plans->searched += search->stretch;
    free(all.rows);
}

static bool search_stretch(Search *search, LumpSearch how, LumpPlans *plans) {
    const Progress overall = {report_overall, search};
    memset(search->by_harvest, 0, sizeof search->by_harvest);
    const bool done = parallel_for(search->stretch, how.threads, search_harvest, search, &overall);
    if (done) {
        gather(search, how, plans);
    }
    for (int i = 0; i < search->stretch; i++) {
        free(search->by_harvest[i].rows);
    }
    return done;
}

static int next_stretch(const LumpQuery *query, LumpSearch how, const LumpPlans *plans) {
    if (plans->searched < query->wait) {
        return min_int(STRETCH, query->wait - plans->searched);
    }
    const bool has_none =
        plans->count == 0 || (how.doubtful_last && plans->rows[0].effort >= EFFORT_DOUBTFUL);
    const bool go_on = how.until_found && has_none && query->want != 0;
    return go_on ? min_int(EXTRA_STRETCH, LUMP_WAIT_MAX - plans->searched) : 0;
}

LumpPlans lump_search(const Scenario *scenario, const LumpQuery *query, LumpSearch how) {
    Search search = {.scenario = scenario,
                     .query = query,
                     .progress = how.progress,
                     .means = lump_means(scenario),
                     .required = lump_query_conditions(query, DEMAND_REQUIRE)};
    search.required_but_training = search.required & ~bit_of(CONDITION_UNLOCKED);
    search.paces =
        reachable_paces(scenario, &search.means, search.required_but_training, query->now);
    LumpPlans plans = {.too_late = search.paces.too_late};
    search.stretch = next_stretch(query, how, &plans);
    while (search.stretch > 0 && search_stretch(&search, how, &plans)) {
        search.waited = plans.searched;
        search.stretch = next_stretch(query, how, &plans);
        if (search.stretch > 0 && how.show && plans.count > 0) {
            how.show(how.context, &plans);
        }
    }
    free(search.paces.list);
    return plans;
}
