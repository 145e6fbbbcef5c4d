#include "model/lumps/lump_search.h"

#include <stdlib.h>
#include <string.h>

#include "model/base/parallel.h"
#include "model/lumps/lump_routes.h"

// Harvests are searched a stretch at a time, so that results can be shown and memory stays small.
enum { STRETCH = 32, EXTRA_STRETCH = 7, SWEEP_BATCH = 256 };

// What one harvest yields.
typedef struct {
    LumpPlan *rows;
    int count;
    int capacity;
    int locked;
} Crop;

typedef struct {
    const Scenario *scenario;
    const LumpQuery *query;
    const Progress *progress;
    LumpMeans means;
    BitSet required;
    BitSet required_but_training;
    LumpRoutes routes;
    int waited; // harvests before this stretch
    int stretch;
    Crop crops[STRETCH];
} Search;

static LumpBirth birth_on(const Search *search, const LumpRoute *route, int waited) {
    const Scenario *scenario = search->scenario;
    return (LumpBirth){lump_born(scenario->lump_time, scenario->discrepancy,
                                 route->harvests + waited, route->fall),
                       route->pace.power};
}

static void add_row(Crop *crop, LumpPlan plan) {
    if (crop->count == crop->capacity) {
        crop->capacity = 2 * crop->capacity + 64;
        crop->rows = reallocate(crop->rows, (size_t)crop->capacity, sizeof plan);
    }
    crop->rows[crop->count++] = plan;
}

static void consider(const Search *search, LumpPlan plan, BitSet phases, Crop *crop) {
    const LumpWays ways = lump_ways(&search->means, plan.pace, phases, search->required);
    if (ways.count == 0) {
        crop->locked +=
            lump_ways(&search->means, plan.pace, phases, search->required_but_training).count > 0;
        return;
    }
    // Only 0 grandmas give no shortening at all, and they cannot be roused.
    const bool grandmaless = search->means.grandmas_matter && plan.pace.shortening == 0;
    plan.phases = (uint8_t)(grandmaless ? bit_of(PHASE_APPEASED) : phases);
    plan.setup = ways.setups[0];
    plan.effort = ways.efforts[0];
    plan.met = (uint8_t)ways.met;
    add_row(crop, plan);
}

static BitSet types_in(LumpOutcome outcome) {
    BitSet types = 0;
    for (int phase = 0; phase < PHASE_COUNT; phase++) {
        types |= bit_of(outcome.in_phase[phase]);
    }
    return types;
}

static void sweep_routes(const Search *search, const LumpRoute routes[], int count, int waited,
                         Crop *crop) {
    LumpBirth births[SWEEP_BATCH] = {0};
    LumpOutcome outcomes[SWEEP_BATCH];
    for (int i = 0; i < count; i++) {
        births[i] = birth_on(search, &routes[i], waited);
    }
    lump_sweep(search->scenario, births, count, outcomes);
    for (int i = 0; i < count; i++) {
        const BitSet wanted = types_in(outcomes[i]) & search->query->want;
        for (int type = 0; wanted >> type; type++) {
            if (has_bit(wanted, type)) {
                const LumpPlan plan = {.born = births[i].born,
                                       .pace = routes[i].pace,
                                       .harvests = routes[i].harvests + waited,
                                       .type = (LumpType)type};
                consider(search, plan, lump_outcome_phases(outcomes[i], plan.type), crop);
            }
        }
    }
}

static void search_harvest(void *context, int piece, int worker) {
    (void)worker;
    Search *search = context;
    Crop crop = {0};
    for (int first = 0; first < search->routes.count; first += SWEEP_BATCH) {
        sweep_routes(search, search->routes.list + first,
                     min_int(SWEEP_BATCH, search->routes.count - first), search->waited + piece,
                     &crop);
    }
    lump_plans_try_discrepancies(search->scenario, search->query->want, crop.rows, crop.count);
    for (int i = 0; i < crop.count; i++) {
        crop.rows[i].merit = lump_plan_merit(search->scenario, &crop.rows[i], search->query->now);
    }
    search->crops[piece] = crop;
}

static bool report_overall(void *context, double fraction) {
    const Search *search = context;
    const int total = search->waited < search->query->wait ? search->query->wait : LUMP_WAIT_MAX;
    return progress_report(search->progress, (search->waited + fraction * search->stretch) / total);
}

static void gather(const Search *search, LumpSearch how, LumpPlans *plans) {
    Crop all = {0};
    for (int i = 0; i < search->stretch; i++) {
        for (int row = 0; row < search->crops[i].count; row++) {
            add_row(&all, search->crops[i].rows[row]);
        }
        plans->locked += search->crops[i].locked;
    }
    const int keep = how.keep > 0 ? min_int(how.keep, LUMP_PLANS_MAX) : LUMP_PLANS_MAX;
    lump_plans_add(plans, all.rows, all.count,
                   (LumpOrder){search->query->rank, how.doubtful_last, keep});
    plans->searched += search->stretch;
    free(all.rows);
}

static bool search_stretch(Search *search, LumpSearch how, LumpPlans *plans) {
    const Progress overall = {report_overall, search};
    memset(search->crops, 0, sizeof search->crops);
    const bool done = parallel_for(search->stretch, how.threads, search_harvest, search, &overall);
    if (done) {
        gather(search, how, plans);
    }
    for (int i = 0; i < search->stretch; i++) {
        free(search->crops[i].rows);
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
    search.routes = lump_routes(scenario, &search.means, search.required_but_training, query->now);
    LumpPlans plans = {.too_late = search.routes.too_late};
    search.stretch = next_stretch(query, how, &plans);
    while (search.stretch > 0 && search_stretch(&search, how, &plans)) {
        search.waited = plans.searched;
        search.stretch = next_stretch(query, how, &plans);
        if (search.stretch > 0 && how.show && plans.count > 0) {
            how.show(how.context, &plans);
        }
    }
    free(search.routes.list);
    return plans;
}
