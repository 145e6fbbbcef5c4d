#include "model/fate/spell_route.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "model/bakery/buffs.h"
#include "model/cookies/worth.h"
#include "model/fate/burst_search.h"
#include "model/production/prices.h"

enum {
    SHORT_ROWS = 10,
    SHORT_STEPS = 1700000, // for a search of up to that many rows
    LONG_STEPS = 7000000,
    STEADY_SHARE = 32,    // with no gambles in the air, there are far fewer states to keep
    AHEAD_STEPS = 200000, // for each start
    SAFE_SECONDS = 30     // that a buff must have left to be worth starting on
};

typedef struct {
    BurstSearch search;
    const RouteQuery *query;
    RouteWatch watch;
    int64_t steps; // that the whole search may try; 0 while looking ahead
    double fraction;
} Router;

bool spell_route_is_possible(const Road *road, Problem *problem) {
    return road->maximum <= LEVEL_MAX ||
           problem_set(problem,
                       "Routes are searched for a maximum of up to %d magic, and this "
                       "grimoire has %d.",
                       LEVEL_MAX, road->maximum);
}

// Specials pick among the buildings as they are at each click. This counts the fewest towers then.
static Scenario at_the_clicks(const Road *road, const BestBurst *best) {
    Scenario scenario = road->settled;
    int towers = scenario.towers;
    int fewest = towers;
    for (const Move *move = best->moves; move < best->moves + best->end.move_count; move++) {
        towers = move->kind == MOVE_SET_COUNT ? move->count.to : towers;
        if (move->kind == MOVE_CLICK && move->cookie.gives == EFFECT_BUILDING_SPECIAL) {
            fewest = min_int(fewest, towers);
        }
    }
    scenario_add_buildings(&scenario, BUILDING_WIZARD_TOWER, fewest - scenario.towers);
    return scenario;
}

static SpellRoute seed_route_of(const Router *router) {
    const BurstRules *rules = &router->search.rules;
    const BestBurst *best = &router->search.best;
    if (best->end.move_count == 0) {
        return (SpellRoute){.multiplier = 1, .differ = 1};
    }
    const Scenario scenario = at_the_clicks(rules->road, best);
    const RouteWorth worth = route_worth(&scenario, router->query->holding);
    const SpecialBuildings specials = special_buildings(&scenario);
    const int held = has_bit(router->query->holding, EFFECT_BUILDING_SPECIAL);
    const Approach *approach = &best->start.approach;
    const double last_click = best->end.seconds - rules->pace;
    SpellRoute route = {.gains = best->end.gains,
                        .multiplier = worth_of(&worth, best->end.gains),
                        .differ =
                            best->end.gains.specials
                                ? specials_differ_chance(&specials, best->end.gains.specials + held)
                                : 1,
                        .approach = *approach,
                        .is_at_once = best->start.is_at_once,
                        .refills = best->end.has_refilled,
                        .seconds = last_click - best->start.burst.seconds,
                        .overlap = best->end.buffs_end - last_click,
                        .peak = best->end.peak,
                        .move_count = best->end.move_count};
    route.wait = route.is_at_once
                     ? 0
                     : approach->seconds + approach_delay(rules->road, approach, route.refills);
    memcpy(route.moves, best->moves, sizeof route.moves);
    return route;
}

static bool check_in(void *context, bool has_improved) {
    Router *router = context;
    if (router->steps > 0) {
        router->fraction = fmin(1, (double)router->search.tried / (double)router->steps);
        if (has_improved && router->watch.show) {
            const SpellRoute route = seed_route_of(router);
            router->watch.show(router->watch.context, &route);
        }
    }
    return progress_report(router->watch.progress, router->fraction);
}

static Router *start_router(const Road *road, const RouteQuery *query, RouteWatch watch,
                            const Cast *casts, int64_t steps) {
    Router *router = allocate(1, sizeof *router);
    BurstSearch *search = &router->search;
    router->query = query;
    router->watch = watch;
    burst_rules_start(&search->rules, road, query->holding, query->skill == SKILL_EXPERT);
    search->rules.casts = casts;
    search->rules.rows = query->rows;
    search->rules.most_actions = query->most_actions;
    search->check_in = check_in;
    search->context = router;
    burst_search_start(search, query->skill == SKILL_EXPERT ? steps : steps / STEADY_SHARE);
    return router;
}

static void free_router(Router *router) {
    burst_search_free(&router->search);
    free(router);
}

static BurstStart start_after(const Router *router, const Approach *approach, int row) {
    const Road *road = router->search.rules.road;
    const Scenario *bakery = &road->bakery;
    const Burst burst = {
        .row = (int16_t)row,
        .magic = (int16_t)(2 * road->maximum),
        .level = (int16_t)road->maximum,
        .luck = (uint8_t)luck_of(&road->settled),
        .is_shifted = fate_season_shifts(bakery->rules, approach_season(road, approach)),
        .can_refill = bakery->lumps && bakery->lumps_held > 0,
        .is_calm = approach_latest(road, approach) < road->calm_ends,
        .is_quiet = router->query->holding == 0 && approach_is_quiet(approach),
        .luck_ends = INFINITY,
        .buffs_end = INFINITY,
        .bank = fmax(0, bakery->bank -
                            building_list_price(bakery, BUILDING_WIZARD_TOWER, bakery->towers, 1))};
    return (BurstStart){
        burst, *approach, false,
        (int)(1 + 2 * approach->hagglers + 3 * approach->gambles - approach->free_gambles)};
}

// Without a wait for magic, or for a buff to run out. It is left out where something is about to.
static void add_start_at_once(Router *router) {
    BurstSearch *search = &router->search;
    const Road *road = search->rules.road;
    const Scenario *bakery = &road->bakery;
    const Approach approach = {.buffs_end = road->buffs_end};
    const double luck_ends =
        luck_of(bakery) == luck_of(&road->settled) ? INFINITY : road->luck_ends;
    if (luck_ends < SAFE_SECONDS || road->season_ends < approach_latest(road, &approach) ||
        has_bit(bakery->buffs & ~road->settled.buffs, BUFF_DRAGONFLIGHT)) {
        return;
    }
    BurstStart start = start_after(router, &approach, 0);
    const double halves = 2 * fmin(bakery->magic, road->maximum);
    start.is_at_once = true;
    start.moves_before = 0;
    start.burst.magic = (int16_t)halves;
    start.burst.spare = (float)(halves - floor(halves));
    start.burst.luck = (uint8_t)luck_of(bakery);
    start.burst.luck_ends = (float)luck_ends;
    start.burst.can_refill = start.burst.can_refill && bakery->refill_wait <= 0;
    burst_wait(&start.burst, PACE_CALM / 2.0);
    search->starts[search->start_count++] = start;
}

// Few actions in a second leave few bursts to search, and those are the ones that are preferred.
static void widen(BurstSearch *search, SearchPass pass, int widest, int64_t steps) {
    static const int limits[] = {1, 2, 3, 4, 6, 9, 0};
    const int allowed = search->rules.most_actions;
    for (int i = 0; i < (search->rules.is_expert ? widest : 1); i++) {
        const bool is_last = allowed > 0 && (limits[i] == 0 || limits[i] >= allowed);
        search->rules.most_actions = is_last ? allowed : limits[i];
        burst_search_run(search, pass, search->rules.is_expert ? steps / widest : steps);
        if (is_last || (pass == PASS_POLISH && search->best.end.peak <= limits[i] &&
                        !search->best.end.has_refilled)) {
            break;
        }
    }
    search->rules.most_actions = allowed;
}

// Asks for one action fewer in a second, for as long as that can be had, and then for fewer moves.
static void ease(BurstSearch *search, int64_t steps) {
    const int allowed = search->rules.most_actions;
    const int64_t last_try = search->tried + steps;
    for (int peak = INT_MAX; search->best.end.peak < peak && search->best.end.peak > 1;) {
        peak = search->best.end.peak;
        search->rules.most_actions = peak - 1;
        burst_search_run(search, PASS_EASE, last_try - search->tried);
    }
    search->rules.most_actions = max_int(search->best.end.peak, 1);
    burst_search_run(search, PASS_POLISH, steps);
    search->rules.most_actions = allowed;
}

// Returns whether nothing better can exist.
static bool search_rows(BurstSearch *search, int64_t steps) {
    enum { NARROW = 4, ALL = 7 };
    burst_search_run(search, PASS_QUICK, steps / 10);
    widen(search, PASS_THOROUGH, NARROW, steps / 10);
    const bool is_whole = burst_search_run(search, PASS_IDEAL, steps * 3 / 4 - search->tried);
    if (search->ceiling > search->best.multiplier) {
        burst_search_run(search, PASS_THOROUGH, steps / 10);
    }
    widen(search, PASS_POLISH, ALL, steps / 12);
    ease(search, steps / 10);
    return is_whole && search->ceiling <= search->best.multiplier;
}

void spell_route_find(const Road *road, const RouteQuery *query, RouteWatch watch,
                      SpellRoute *route) {
    const int64_t steps =
        (int64_t)query->effort * (query->rows <= SHORT_ROWS ? SHORT_STEPS : LONG_STEPS);
    Cast casts[ROUTE_ROWS_MAX + 1];
    casts_from(&road->settled, road->settled.spells_cast + query->from, query->rows + 1, casts);
    Router *router = start_router(road, query, watch, casts, steps);
    BurstSearch *search = &router->search;
    router->steps = steps;
    if (query->from == 0) {
        add_start_at_once(router);
    }
    Approach approach = approach_over(road, query->from, NULL);
    const bool can_pass = road->costs[SPELL_HAGGLERS_CHARM] <= road->maximum;
    for (int row = 0; row < query->rows && (can_pass || approach.hagglers == 0); row++) {
        search->starts[search->start_count++] = start_after(router, &approach, row);
        approach_pass(road, &casts[row], &approach);
    }
    const bool is_proved = search_rows(search, steps);
    *route = seed_route_of(router);
    route->is_proved = is_proved;
    free_router(router);
}

static void keep_record(const Router *router, RoutesAhead *ahead) {
    const SpellRoute route = seed_route_of(router);
    // A free skip takes no time, so a better route can be no further away than the last.
    while (ahead->count > 0 &&
           (ahead->all[ahead->count - 1].wait >= route.wait || ahead->count == ROUTES_AHEAD_MAX)) {
        ahead->count--;
    }
    ahead->all[ahead->count++] = route;
    if (router->watch.show) {
        router->watch.show(router->watch.context, ahead);
    }
}

void spell_routes_ahead(const Road *road, const RouteQuery *query, int count, RouteWatch watch,
                        RoutesAhead *ahead) {
    Cast *casts = allocate((size_t)count + (size_t)query->rows + 1, sizeof *casts);
    casts_from(&road->settled, road->settled.spells_cast, count + query->rows + 1, casts);
    Router *router = start_router(road, query, watch, casts, SHORT_STEPS);
    BurstSearch *search = &router->search;
    Approach approach = approach_start(road);
    const bool can_pass = road->costs[SPELL_HAGGLERS_CHARM] <= road->maximum;
    for (int from = 0; from < count && check_in(router, false); from++) {
        const double record = search->best.multiplier;
        router->fraction = (double)from / count;
        search->rules.casts = &casts[from];
        search->start_count = 0;
        if (from == 0) {
            add_start_at_once(router);
        }
        if (can_pass || approach.hagglers == 0) {
            search->starts[search->start_count++] = start_after(router, &approach, 0);
        }
        burst_search_run(search, PASS_QUICK, AHEAD_STEPS);
        ahead->searched = from + 1;
        if (search->best.multiplier > record) {
            burst_search_run(search, PASS_POLISH, AHEAD_STEPS);
            keep_record(router, ahead);
        }
        approach_pass(road, &casts[from], &approach);
    }
    free(casts);
    free_router(router);
}

static void add_burst(const SpellRoute *route, double pace, Script *script, Playthrough game) {
    game.pace = pace;
    for (int i = 0; i < route->move_count; i++) {
        script_add(script, &game, route->moves[i]);
    }
}

Script spell_route_moves(const Road *road, const SpellRoute *route, Skill skill) {
    Script script = {0};
    Playthrough game = playthrough_start(&road->bakery, road->now, 0);
    if (route->move_count == 0) {
        return script;
    }
    if (route->is_at_once) {
        script_open(&script, &game, MINIGAME_GRIMOIRE);
    } else {
        approach_play(road, (int)approach_casts(&route->approach), route->refills, &script, &game);
    }
    Script slowly = {0};
    add_burst(route, skill == SKILL_EXPERT ? EXPERT_MOVE_SECONDS : BURST_MOVE_SECONDS, &slowly,
              game);
    add_burst(route, 0, &script, game);
    script_stop(&script, slowly.obstacle);
    script_free(&slowly);
    return script;
}

Scenario scenario_after_moves(const Road *road, const Script *script, int count) {
    Playthrough game = playthrough_start(&road->bakery, road->now, 0);
    for (int i = 0; i < count; i++) {
        playthrough_make(&game, script->moves[i].move);
    }
    return game.scenario;
}
