#include "ui/answers/fate/route_answers.h"

#include <string.h>

#include "model/bakery/buffs.h"
#include "ui/answers/moves/move_json.h"

static const Name SKILLS[SKILL_COUNT] = {{"steady", "Steady"}, {"expert", "Expert"}};
const Vocabulary SKILL_WORDS = VOCABULARY(SKILLS);

static const RouteOptions *options_of(const Request *request) {
    return request->options;
}

// A Dragonflight that is held changes Fate's pool for as long as the burst lasts.
static GrimoireState grimoire_with_held_buffs(const Request *request) {
    Scenario scenario = *request->scenario;
    Request held = *request;
    held.scenario = &scenario;
    if (has_bit(options_of(request)->query.holding, EFFECT_DRAGONFLIGHT)) {
        buff_end(&scenario, BUFF_DRAGONFLIGHT);
        scenario.buffs |= bit_of(BUFF_DRAGONFLIGHT);
    }
    GrimoireState grimoire = grimoire_of(&held);
    grimoire.keeps_towers = options_of(request)->keeps_towers;
    return grimoire;
}

static bool can_route(const Request *request, const GrimoireState *grimoire, Problem *problem) {
    const Playthrough game = playthrough_start(&grimoire->bakery, grimoire->now, 0);
    Obstacle closed = minigame_obstacle(&grimoire->bakery, MINIGAME_GRIMOIRE);
    if (closed.kind == OBSTACLE_NO_BUILDING) {
        closed = playthrough_obstacle(&game, move_set_count(BUILDING_WIZARD_TOWER, 1));
    }
    if (!fate_can_be_foretold(request, problem)) {
        return false;
    }
    if (closed.kind != OBSTACLE_NONE) {
        return problem_set(problem, "%s%s",
                           closed.kind == OBSTACLE_TOO_DEAR ? "The grimoire needs a wizard tower. "
                                                            : "",
                           obstacle_words(closed, request->now).text);
    }
    return spell_route_is_possible(grimoire, problem);
}

static void show_route(void *request, const void *so_far) {
    request_show(request, &(FateRoute){.route = *(const SpellRoute *)so_far});
}

bool route_is_given(const Request *request) {
    return request->input.length == sizeof(SpellRoute);
}

static bool solve_route(const Request *request, void *result, Problem *problem) {
    const RouteQuery *query = &options_of(request)->query;
    const GrimoireState grimoire = grimoire_with_held_buffs(request);
    FateRoute *found = result;
    if (!can_route(request, &grimoire, problem)) {
        return false;
    }
    if (route_is_given(request)) {
        memcpy(&found->route, request->input.start, sizeof found->route);
    } else {
        spell_route_find(&grimoire, query,
                         (RouteWatch){request->progress, show_route, (void *)request},
                         &found->route);
    }
    found->script = spell_route_moves(&grimoire, &found->route, query->skill);
    const ComboPlayer player = {query->holding, options_of(request)->clicks,
                                query->skill == SKILL_EXPERT ? EXPERT_MOVE_SECONDS : PACE_BURST};
    found->pay = combo_income(&grimoire, &found->script, player);
    const WantedBuffs held = held_buffs(query->holding);
    found->has_overlap = !options_of(request)->spells_only && found->script.count > 0 &&
                         (held.effects || held.specials);
    if (found->has_overlap) {
        overlap_measure(
            request->scenario,
            &(OverlapQuery){.wanted = held, .within = 0.1, .progress = request->progress},
            &found->overlap);
    }
    return true;
}

static void release_route(void *result) {
    script_free(&((FateRoute *)result)->script);
}

static void add_route(cJSON *json, const Scenario *scenario, const SpellRoute *route) {
    cJSON *effects = json_add_array(json, "effects");
    for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
        for (int i = 0; i < gains_count(route->gains, effect); i++) {
            json_add_text(effects, NULL, EFFECTS[effect].key);
        }
    }
    json_add_number(json, "multiplier", route->multiplier);
    json_add_number(json, "specials_differ", route->differ);
    json_add_number(json, "cast",
                    (double)(scenario->spells_cast + approach_casts(&route->approach)));
    json_add_number(json, "wait_seconds", route->wait);
    json_add_number(json, "burst_seconds", route->seconds);
    json_add_number(json, "overlap_seconds", route->overlap);
    json_add_number(json, "actions_in_a_second", route->peak);
    json_add_bool(json, "refill", route->refills);
}

static void route_json(const Reply *reply, cJSON *json) {
    const FateRoute *found = reply->result;
    add_route(json, reply->request.scenario, &found->route);
    json_add_bool(json, "optimal", found->route.is_proved);
    json_add_followable(json, found->script.obstacle, reply->request.now);
    json_add_number(json, "pays", found->pay);
    json_add_number(json, "price", found->script.price);
    json_add_number(json, "buy_back",
                    buy_back_after(reply->request.scenario, &found->script).price);
    json_add_moves(json, &found->script);
}

static void route_sheet(const Reply *reply, Sheet *sheet) {
    const FateRoute *found = reply->result;
    sheet_note(sheet, "%s",
               combo_headline(&((const FateRoute *)reply->result)->route,
                              &options_of(&reply->request)->query)
                   .text)
        ->role = ROLE_STRONG;
    route_notes(sheet, reply);
    if (found->script.count > 0) {
        cue_sheet_notes(sheet, route_cue_sheet(reply));
    }
}

static bool solve_ahead(const Request *request, void *result, Problem *problem) {
    const RouteOptions *options = options_of(request);
    const RouteQuery query = {.rows = options->query.rows, .holding = options->query.holding};
    const GrimoireState grimoire = grimoire_with_held_buffs(request);
    if (!can_route(request, &grimoire, problem)) {
        return false;
    }
    spell_routes_ahead(&grimoire, &query, options->count,
                       (RouteWatch){request->progress, request_show, (void *)request}, result);
    return true;
}

static void ahead_json(const Reply *reply, cJSON *json) {
    const RoutesAhead *ahead = reply->result;
    cJSON *routes = json_add_array(json, "routes");
    for (const SpellRoute *route = ahead->all; route < ahead->all + ahead->count; route++) {
        cJSON *row = json_add_object(routes, NULL);
        json_add_number(row, "from", (double)approach_casts(&route->approach));
        add_route(row, reply->request.scenario, route);
    }
}

static void ahead_sheet(const Reply *reply, Sheet *sheet) {
    const RoutesAhead *ahead = reply->result;
    if (ahead->count == 0) {
        sheet_note(sheet, "This grimoire gains nothing in the next %s casts.",
                   format_count(ahead->searched).text);
        return;
    }
    sheet_note(sheet,
               "Each steady route here beats all that come sooner, in %s casts. Give its Away to "
               "'fate route --from' for the moves of the best combo from there.",
               format_count(ahead->searched).text);
    ahead_table(sheet_table(sheet, "%s", ""), reply->request.scenario, ahead);
}

static const Field ROUTE_FLAGS[] = {
    ROUTE_FIELDS(0),
    {FIELD("from", FIELD_WHOLE, RouteOptions, query.from), .high = APPROACH_LISTED_MAX,
     .help = "Pass this many casts before those rows"},
    {FIELD("spells-only", FIELD_SWITCH, RouteOptions, spells_only),
     .help = "Leave out the wait for the buffs to cast it on; on with --json"},
};
static const OptionValue ROUTE_JSON_DEFAULTS[] = {{"spells-only", "on"}, {NULL, NULL}};
static const Field AHEAD_FLAGS[] = {
    BURST_FIELDS(0),
    AHEAD_FIELD(0, "count"),
};

const Answer FATE_ROUTE_ANSWER = {.name = "fate route",
                                  .summary =
                                      "The best combo of spells in the next casts, move by move",
                                  ANSWER_OPTIONS(RouteOptions, ROUTE_FLAGS),
                                  .json_defaults = ROUTE_JSON_DEFAULTS,
                                  .result_size = sizeof(FateRoute),
                                  .is_slow = true,
                                  .updating = UPDATE_ALWAYS,
                                  .solve = solve_route,
                                  .release = release_route,
                                  .sheet = route_sheet,
                                  .json = route_json};
const Answer FATE_AHEAD_ANSWER = {.name = "fate ahead",
                                  .summary = "The later combos that are worth their wait",
                                  ANSWER_OPTIONS(RouteOptions, AHEAD_FLAGS),
                                  .result_size = sizeof(RoutesAhead),
                                  .is_slow = true,
                                  .updating = UPDATE_ALWAYS,
                                  .solve = solve_ahead,
                                  .sheet = ahead_sheet,
                                  .json = ahead_json};
