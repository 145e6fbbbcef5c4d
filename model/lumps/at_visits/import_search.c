#include "model/lumps/at_visits/import_search.h"

#include <math.h>
#include <stdlib.h>

#include "model/bakery/present.h"
#include "model/lumps/at_visits/import_paths.h"
#include "model/lumps/lump_type.h"

// Of the paths to one fall. A single import takes only a replay, and a longer plan a search.
enum { SINGLES_TRIED = 40, LONGER_TRIED = 2 };
// Inner searches in all, which keeps a bakery where most paths fail from taking long.
enum { SEARCHES_MAX = 20 };

typedef struct {
    const ImportStart *start;
    const ImportQuery *query;
    LumpType type;
    int *searches_left;
    AllowedPaces paces; // search_within finds them
} Search;

static ImportPlan search_within(Search search, int most_falls);

// The set-up for that pace which weighs least; it is not simple if the wishes allow none.
static LumpImport lightest_import(const Search *search, LumpPlan plan) {
    const AllowedPaces *paces = &search->paces;
    const LumpWays ways = lump_ways(&paces->means, plan.pace, plan.phases, paces->required);
    LumpImport lightest = {.is_simple = false};
    for (int i = 0; i < ways.count && ways.efforts[i] < EFFORT_DOUBTFUL; i++) {
        plan.setup = ways.setups[i];
        plan.effort = ways.efforts[i];
        const LumpImport import = lump_import(search->start, &plan, NULL);
        if (import.is_simple && wishes_allow(&search->query->wishes, &import.cost) &&
            (!lightest.is_simple || import.cost.weight < lightest.cost.weight)) {
            lightest = import;
        }
    }
    return lightest;
}

// As for a lump on the way, which may be of any type and so needs no phase.
static LumpPlan plan_with(const Search *search, const AllowedPace *pace, int falls) {
    const Scenario *scenario = &search->start->game.scenario;
    const int harvests = first_harvests(search->start, pace->fall, falls);
    return (LumpPlan){
        .born = lump_born(scenario->lump_time, scenario->discrepancy, harvests, pace->fall),
        .pace = pace->pace,
        .harvests = harvests,
        .phases = EVERY_PHASE};
}

static bool is_better(const ImportPlan *plan, const ImportPlan *best) {
    return plan->imports > 0 && (best->imports == 0 || plan->cost.weight < best->cost.weight);
}

// A bakery that is set up for a plan already has most likely begun on it, so that one wins.
static ImportPlan plan_of(const LumpImport *first) {
    ImportPlan plan = {first->is_simple, *first, first->plan.type, first->plan.born, first->cost};
    if (first->plan.effort == 0) {
        plan.cost.weight = 0;
    }
    return plan;
}

static ImportPlan plan_ending_with(const Search *search, LumpPlan last) {
    LumpOutcome outcome;
    lump_sweep(&search->start->game.scenario, &(LumpBirth){last.born, last.pace.power}, 1,
               &outcome);
    last.type = search->type;
    last.phases = (uint8_t)lump_outcome_phases(outcome, last.type);
    const LumpImport import = lightest_import(search, last);
    return plan_of(&import);
}

static void add_rest(ImportPlan *plan, const ImportPlan *rest) {
    plan->imports += rest->imports;
    plan->type = rest->type;
    plan->due = rest->due;
    plan->cost.closed_seconds += rest->cost.closed_seconds;
    plan->cost.lost += rest->cost.lost;
    plan->cost.spent += rest->cost.spent;
    plan->cost.touches |= rest->cost.touches;
    plan->cost.is_lasting |= rest->cost.is_lasting;
    // Nothing that follows may outweigh having begun.
    plan->cost.weight += plan->first.plan.effort == 0 ? 0 : rest->cost.weight;
}

static ImportPlan plan_starting_with(const Search *search, LumpPlan first, int falls_left) {
    const ImportPlan none = {.imports = 0};
    const LumpImport import = lightest_import(search, first);
    if (!import.is_simple || *search->searches_left == 0) {
        return none;
    }
    (*search->searches_left)--;
    const ImportStart next = {import.end, search->start->place,
                              usual_set_up_of(&import.end.scenario), .is_the_save = false};
    Search onward = *search;
    onward.start = &next;
    const ImportPlan rest = search_within(onward, falls_left);
    ImportPlan plan = plan_of(&import);
    add_rest(&plan, &rest);
    const bool holds = rest.imports > 0 && plan.imports <= IMPORTS_MAX;
    return holds && wishes_allow(&search->query->wishes, &plan.cost) ? plan : none;
}

static ImportPlan best_of_paths(const Search *search, ImportPaths paths, int falls) {
    ImportPlan best = {.imports = 0};
    int singles = 0;
    int longer = 0;
    for (const ImportPath *path = paths.list; path < paths.list + paths.count; path++) {
        const LumpPlan first =
            plan_with(search, &search->paces.list[path->first_pace], path->first_falls);
        ImportPlan plan = {.imports = 0};
        if (path->imports == 1 && singles < SINGLES_TRIED) {
            singles++;
            plan = plan_ending_with(search, first);
        } else if (path->imports > 1 && longer < LONGER_TRIED) {
            longer++;
            plan = plan_starting_with(search, first, falls - path->first_falls);
        }
        if (is_better(&plan, &best)) {
            best = plan;
        }
    }
    return best;
}

static ImportPlan begun_plan(const Search *search, int most_falls) {
    const int64_t born = search->query->begun;
    const Scenario *scenario = &search->start->game.scenario;
    ImportPlan plan = {.imports = 0};
    for (int i = 0; i < search->paces.count && plan.imports == 0; i++) {
        const AllowedPace *pace = &search->paces.list[i];
        const int harvests = lump_harvests_at(scenario, pace->fall, born + MS_PER_SECOND);
        const int falls = harvests - first_harvests(search->start, pace->fall, 1) + 1;
        const LumpPlan first = plan_with(search, pace, falls);
        if (falls >= 1 && (int64_t)first.born == born) {
            plan = plan_ending_with(search, first);
            plan = plan.imports > 0 ? plan : plan_starting_with(search, first, most_falls - falls);
        }
    }
    return plan;
}

// The next lump may be had in whatever phase a replay can reach. For a later one only two are
// likely: the one that the grandmas settle in, and that of a pledge.
static BitSet likely_phases(const Search *search, int falls) {
    const Scenario *scenario = &search->start->game.scenario;
    const Phase settled =
        grandmas_can_stir(scenario) ? scenario_highest_phase(scenario) : scenario->phase;
    const bool may_pledge =
        search->paces.means.can_pledge && !wishes_spare_wrinklers(&search->query->wishes);
    return falls == 1 ? EVERY_PHASE
                      : bit_of((int)settled) | (may_pledge ? bit_of(PHASE_APPEASED) : 0);
}

static ImportPlan search_within(Search search, int most_falls) {
    const ImportQuery *query = search.query;
    search.paces = allowed_paces(&search.start->game.scenario, &query->wishes, query->required);
    ImportOutlook outlook = {search.start, &search.paces, query->wishes.closed_hours, IMPORTS_MAX,
                             .falls = 0};
    ImportPlan plan = query->begun ? begun_plan(&search, most_falls) : (ImportPlan){.imports = 0};
    for (int falls = 1; plan.imports == 0 && falls <= most_falls; falls++) {
        if (search.paces.count == 0 || !progress_report(query->progress, 0)) {
            break;
        }
        const ImportPaths paths =
            outlook_extend(&outlook, search.type, likely_phases(&search, falls));
        plan = best_of_paths(&search, paths, falls);
        free(paths.list);
        outlook.most_imports = *search.searches_left > 0 ? IMPORTS_MAX : 1;
    }
    outlook_free(&outlook);
    free(search.paces.list);
    return plan;
}

// The type that gives most lumps.
static LumpType take_richest(const Scenario *scenario, BitSet *types) {
    BitSet rest = *types;
    LumpType richest = (LumpType)take_member(&rest);
    while (rest) {
        const LumpType type = (LumpType)take_member(&rest);
        richest = lump_yield(scenario, type) > lump_yield(scenario, richest) ? type : richest;
    }
    *types &= ~bit_of((int)richest);
    return richest;
}

ImportPlan import_search(const ImportStart *start, const ImportQuery *query) {
    const int days_closed = (int)(query->wishes.closed_hours * SECONDS_PER_HOUR / SECONDS_PER_DAY);
    int searches_left = SEARCHES_MAX;
    ImportPlan plan = {.imports = 0};
    for (BitSet rest = query->want; rest && plan.imports == 0;) {
        const LumpType type = take_richest(&start->game.scenario, &rest);
        const int most_falls = type == LUMP_GOLDEN ? IMPORTS_MAX + days_closed : 1;
        plan = search_within((Search){start, query, type, &searches_left, .paces = {.count = 0}},
                             most_falls);
    }
    return plan;
}
