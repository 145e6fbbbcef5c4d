#include "model/fate/spell_route.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "model/cookies/worth.h"
#include "model/fate/route_passes.h"

// A search stops after a count of steps, not a time, so its result is the same on every machine.
enum {
    SHORT_ROWS = 10,
    SHORT_STEPS = 1700000, // for a search of up to that many rows
    LONG_STEPS = 7000000,
    AHEAD_STEPS = 200000, // for each start of a look ahead
};
enum { STEADY_STATE_SHARE = 32 }; // with no gambles in the air there are far fewer states to keep
enum { SAFE_LUCK_SECONDS = 30 }; // that Magic adept or inept must have left to be worth starting on

typedef struct {
    BurstSearch search;
    const GrimoireState *grimoire;
    const RouteQuery *query;
    RouteWatch watch;
    int64_t steps; // that the whole search may try; 0 while looking ahead
    double fraction;
} Router;

bool spell_route_is_possible(const GrimoireState *grimoire, Problem *problem) {
    if (grimoire->maximum <= LEVEL_MAX) {
        return true;
    }
    return problem_set(
        problem, "Routes are searched for a maximum of up to %d magic, and this grimoire has %d.",
        LEVEL_MAX, grimoire->maximum);
}

// A special picks among the buildings as they are when it is clicked.
static int fewest_towers_at_a_special(const BestBurst *best, int towers) {
    int fewest = towers;
    for (const Move *move = best->moves; move < best->moves + best->end.move_count; move++) {
        if (move->kind == MOVE_SET_COUNT) {
            towers = move->count.to;
        } else if (move->kind == MOVE_CLICK && move->cookie.gives == EFFECT_BUILDING_SPECIAL) {
            fewest = min_int(fewest, towers);
        }
    }
    return fewest;
}

static void set_worth(const Router *router, SpellRoute *route) {
    Scenario scenario = router->grimoire->settled;
    const int towers = fewest_towers_at_a_special(&router->search.best, scenario.towers);
    scenario_add_buildings(&scenario, BUILDING_WIZARD_TOWER, towers - scenario.towers);
    const RouteWorth worth = route_worth(&scenario, router->query->holding);
    route->multiplier = gains_multiplier(&worth, route->gains);
    if (route->gains.specials > 0) {
        const SpecialBuildings buildings = special_buildings(&scenario);
        const int held = has_bit(router->query->holding, EFFECT_BUILDING_SPECIAL);
        route->differ = specials_differ_chance(&buildings, route->gains.specials + held);
    }
}

static SpellRoute best_route_of(const Router *router) {
    const BestBurst *best = &router->search.best;
    if (best->end.move_count == 0) {
        return (SpellRoute){.multiplier = 1, .differ = 1};
    }
    const double last_click = best->end.seconds - router->search.rules.pace;
    SpellRoute route = {.gains = best->end.gains,
                        .differ = 1,
                        .approach = best->start.approach,
                        .is_at_once = best->start.is_at_once,
                        .refills = best->end.has_refilled,
                        .seconds = last_click - best->start.burst.seconds,
                        .overlap = best->end.buffs_end - last_click,
                        .peak = best->end.peak,
                        .move_count = best->end.move_count};
    memcpy(route.moves, best->moves, sizeof route.moves);
    set_worth(router, &route);
    if (!route.is_at_once) {
        route.wait = route.approach.seconds +
                     approach_delay(router->grimoire, &route.approach, route.refills);
    }
    return route;
}

static bool check_in(void *context, bool has_improved) {
    Router *router = context;
    if (router->steps > 0) {
        router->fraction = fmin(1, (double)router->search.tried / (double)router->steps);
        if (has_improved && router->watch.show) {
            const SpellRoute route = best_route_of(router);
            router->watch.show(router->watch.context, &route);
        }
    }
    return progress_report(router->watch.progress, router->fraction);
}

static Router *start_router(const GrimoireState *grimoire, const RouteQuery *query,
                            RouteWatch watch, const Cast *casts, int64_t steps) {
    Router *router = allocate(1, sizeof *router);
    router->grimoire = grimoire;
    router->query = query;
    router->watch = watch;
    const bool is_expert = query->skill == SKILL_EXPERT;
    BurstSearch *search = &router->search;
    burst_rules_start(&search->rules, grimoire, query->holding, is_expert);
    search->rules.casts = casts;
    search->rules.rows = query->rows;
    search->rules.most_actions = query->most_actions;
    search->check_in = check_in;
    search->context = router;
    burst_search_start(search, is_expert ? steps : steps / STEADY_STATE_SHARE);
    return router;
}

static void free_router(Router *router) {
    burst_search_free(&router->search);
    free(router);
}

static BurstStart start_after(const Router *router, const Approach *approach, int row) {
    BurstStart start = {.burst = burst_after(&router->search.rules, approach, row),
                        .approach = *approach,
                        .moves_before = approach_move_count(approach)};
    if (router->query->holding) {
        start.burst.is_quiet = false;
    }
    return start;
}

static void add_start(Router *router, BurstStart start) {
    BurstSearch *search = &router->search;
    search->starts[search->start_count] = start;
    search->start_count++;
}

// A grimoire too small for Haggler's Charm can pass only the casts that a gamble passes.
static void add_start_after(Router *router, const Approach *approach, int row) {
    const GrimoireState *grimoire = router->grimoire;
    if (approach->hagglers == 0 || grimoire->costs.of[SPELL_HAGGLERS_CHARM] <= grimoire->maximum) {
        add_start(router, start_after(router, approach, row));
    }
}

// With the magic and the buffs in hand. It is left out where one of those is about to change.
static void add_start_at_once(Router *router) {
    const GrimoireState *grimoire = router->grimoire;
    const Scenario *bakery = &grimoire->bakery;
    const Approach no_approach = {.buffs_end = grimoire->buffs_end};
    const bool luck_runs_out = luck_of(bakery) != luck_of(&grimoire->settled);
    const bool flight_runs_out =
        has_bit(bakery->buffs & ~grimoire->settled.buffs, BUFF_DRAGONFLIGHT);
    const bool season_runs_out = grimoire->season_ends < approach_latest(grimoire, &no_approach);
    if (flight_runs_out || season_runs_out ||
        (luck_runs_out && grimoire->luck_ends < SAFE_LUCK_SECONDS)) {
        return;
    }
    BurstStart start = start_after(router, &no_approach, 0);
    start.is_at_once = true;
    start.moves_before = 0;
    const double halves = 2 * fmin(bakery->magic, grimoire->maximum);
    start.burst.magic = (int16_t)halves;
    start.burst.spare = (float)(halves - floor(halves));
    start.burst.luck = (uint8_t)luck_of(bakery);
    if (luck_runs_out) {
        start.burst.luck_ends = (float)grimoire->luck_ends;
    }
    if (bakery->refill_wait > 0) {
        start.burst.can_refill = false;
    }
    burst_wait(&start.burst, PACE_CALM / 2.0); // the player needs a moment to begin
    add_start(router, start);
}

void spell_route_find(const GrimoireState *grimoire, const RouteQuery *query, RouteWatch watch,
                      SpellRoute *route) {
    const int64_t steps =
        (int64_t)query->effort * (query->rows <= SHORT_ROWS ? SHORT_STEPS : LONG_STEPS);
    Cast casts[ROUTE_ROWS_MAX + 1];
    casts_from(&grimoire->settled, grimoire->settled.spells_cast + query->from, query->rows + 1,
               casts);
    Router *router = start_router(grimoire, query, watch, casts, steps);
    router->steps = steps;

    // A burst may start now, or from full magic at any row.
    if (query->from == 0) {
        add_start_at_once(router);
    }
    Approach approach = approach_over(grimoire, query->from, NULL);
    for (int row = 0; row < query->rows; row++) {
        add_start_after(router, &approach, row);
        approach_pass(grimoire, &casts[row], &approach);
    }

    const bool is_proved = search_in_passes(&router->search, steps);
    *route = best_route_of(router);
    route->is_proved = is_proved;
    free_router(router);
}

static void keep_record(const Router *router, RoutesAhead *ahead) {
    const SpellRoute route = best_route_of(router);
    // A free skip takes no time, so a better route can be no further away than the last.
    while (ahead->count > 0 && ahead->all[ahead->count - 1].wait >= route.wait) {
        ahead->count--;
    }
    ahead->count = min_int(ahead->count + 1, ROUTES_AHEAD_MAX);
    ahead->all[ahead->count - 1] = route;
    if (router->watch.show) {
        router->watch.show(router->watch.context, ahead);
    }
}

// The search keeps its best from one start to the next, so it looks only for a new record.
void spell_routes_ahead(const GrimoireState *grimoire, const RouteQuery *query, int count,
                        RouteWatch watch, RoutesAhead *ahead) {
    const int cast_count = count + query->rows + 1;
    Cast *casts = allocate((size_t)cast_count, sizeof *casts);
    casts_from(&grimoire->settled, grimoire->settled.spells_cast, cast_count, casts);
    Router *router = start_router(grimoire, query, watch, casts, SHORT_STEPS);
    BurstSearch *search = &router->search;
    Approach approach = approach_start(grimoire);
    for (int from = 0; from < count && check_in(router, false); from++) {
        router->fraction = (double)from / count;
        search->rules.casts = &casts[from];
        search->start_count = 0;
        if (from == 0) {
            add_start_at_once(router);
        }
        add_start_after(router, &approach, 0);

        const double record = search->best.multiplier;
        burst_search_run(search, PASS_QUICK, AHEAD_STEPS);
        ahead->searched = from + 1;
        if (search->best.multiplier > record) {
            burst_search_run(search, PASS_POLISH, AHEAD_STEPS);
            keep_record(router, ahead);
        }
        approach_pass(grimoire, &casts[from], &approach);
    }
    free(casts);
    free_router(router);
}
