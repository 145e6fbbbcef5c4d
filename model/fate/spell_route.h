// The router: the burst of spells with the highest multiplier, and the way to it.
//
// Every coming cast is known from the save's seed, and is a row. A route passes some rows slowly,
// from full magic (approach.h), and then makes a burst (burst.h): casts, gambles, sales of towers
// and switches of season, quickly enough that the cookies' buffs overlap. A branch and bound search
// (burst_search.h) finds the best burst from any of those starts. It is proved best if even a burst
// with no clock and no bank does no better (route_passes.h).
#pragma once

#include "model/fate/burst.h"

enum { ROUTES_AHEAD_MAX = 32 };

typedef enum { SKILL_STEADY, SKILL_EXPERT, SKILL_COUNT } Skill;

typedef struct {
    int32_t from; // casts to pass before the rows begin; at most APPROACH_LISTED_MAX
    int32_t rows;
    Skill skill;
    int32_t most_actions; // in one second; 0 for any number
    BitSet holding;       // the effects whose buffs are already up
    int32_t effort;       // 1 or more: how much longer than usual to search before giving up
} RouteQuery;

typedef struct {
    Gains gains;       // none if no burst gains anything
    double multiplier; // the mean, with the towers that are held at the clicks
    double differ;     // the chance that its specials are all of different buildings
    bool is_proved;
    Approach approach;
    bool is_at_once; // with the magic and buffs in hand
    bool refills;
    double wait;    // seconds until the burst
    double seconds; // from its first move to its last, at the slowest pace
    double overlap; // for which its buffs are then all up
    int peak;       // the most actions in one second
    int move_count;
    Move moves[BURST_MOVES_MAX]; // of the burst alone
} SpellRoute;

// Each has a higher multiplier than all that start sooner.
typedef struct {
    int searched;
    int count;
    SpellRoute all[ROUTES_AHEAD_MAX];
} RoutesAhead;

typedef struct {
    const Progress *progress;
    // Gets the SpellRoute or RoutesAhead so far. May be NULL.
    void (*show)(void *context, const void *so_far);
    void *context;
} RouteWatch;

// False, with the reason, for a grimoire that is too large to search.
bool spell_route_is_possible(const GrimoireState *grimoire, Problem *problem);
void spell_route_find(const GrimoireState *grimoire, const RouteQuery *query, RouteWatch watch,
                      SpellRoute *route);
// For a steady query: bursts of the query's rows that start within `count` casts.
void spell_routes_ahead(const GrimoireState *grimoire, const RouteQuery *query, int count,
                        RouteWatch watch, RoutesAhead *ahead);

// Its moves from the bakery as it is, replayed at once and at the slowest pace. Free them.
Script spell_route_moves(const GrimoireState *grimoire, const SpellRoute *route, Skill skill);
// The bakery as the first `count` of those moves leave it.
Scenario scenario_after_moves(const GrimoireState *grimoire, const Script *script, int count);
