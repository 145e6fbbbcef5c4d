// fate route and fate ahead.
#pragma once

#include "model/cookies/overlap.h"
#include "model/fate/spell_route.h"
#include "ui/answers/fate/fate_tables.h"

typedef struct {
    RouteQuery query;
    int32_t count; // of casts to look ahead
    double clicks;
    bool spells_only;
    bool keeps_towers;
} RouteOptions;

typedef struct {
    SpellRoute route;
    Script script; // empty while the search goes on
    double pay;    // in cookies
    // Of the held buffs by natural cookies alone.
    bool has_overlap;
    Overlap overlap;
} FateRoute;

// A SpellRoute as the request's input is told in place of a search.
extern const Answer FATE_ROUTE_ANSWER; // FateRoute
extern const Answer FATE_AHEAD_ANSWER; // RoutesAhead

extern const Vocabulary SKILL_WORDS;

// Rows of a table of fields, for a record that has its RouteOptions at the offset `at`.
// clang-format off
#define ROUTE_FIELD(at, key_, type_, member)                                                       \
    .key = (key_), .type = (type_), .offset = (at) + offsetof(RouteOptions, member),               \
    .size = sizeof(((RouteOptions *)0)->member)
#define BURST_FIELDS(at)                                                                           \
    {ROUTE_FIELD(at, "rows", FIELD_WHOLE, query.rows), .low = 1, .high = ROUTE_ROWS_MAX,           \
     .fallback = "10", .help = "How many casts a route may use"},                                  \
    {ROUTE_FIELD(at, "holding", FIELD_SET, query.holding), .words = &EFFECT_WORDS,                 \
     .fallback = "frenzy", .help = "The buffs that are already up when the combo is cast"},        \
    {ROUTE_FIELD(at, "keep-towers", FIELD_SWITCH, keeps_towers), .help = "Sell no wizard tower"}
#define ROUTE_FIELDS(at)                                                                           \
    BURST_FIELDS(at),                                                                              \
    {ROUTE_FIELD(at, "skill", FIELD_CHOICE, query.skill), .words = &SKILL_WORDS,                   \
     .fallback = "steady", .help = "An expert also acts while a gamble is in the air"},            \
    {ROUTE_FIELD(at, "actions", FIELD_WHOLE, query.most_actions), .high = 100, .fallback = "0",    \
     .help = "The most actions in one second for an expert; 0 for any number"},                    \
    {ROUTE_FIELD(at, "effort", FIELD_WHOLE, query.effort), .low = 1, .high = 1000,                 \
     .fallback = "1", .help = "Search this many times as long before giving up on a proof"}, \
    {ROUTE_FIELD(at, "clicks", FIELD_NUMBER, clicks), CLICKS_FIELD_REST}
#define AHEAD_FIELD(at, key)                                                                       \
    {ROUTE_FIELD(at, key, FIELD_WHOLE, count), .low = 1, .high = APPROACH_LISTED_MAX,              \
     .step = 1000, .fallback = "10000", .help = "How many casts to look ahead for later combos"}
// clang-format on

bool route_is_given(const Request *request);
// Not yet laid out. It points into the reply.
CueSheet route_cue_sheet(const Reply *reply);
// Those of the effects that give a buff.
WantedBuffs held_buffs(BitSet holding);
// "2 specials + Click frenzy"
Label gains_words(Gains gains);
// "× 4.9 million"
Label multiplier_words(double multiplier);
// "In 49 casts (4 h 10 min): 2 specials + Click frenzy, × 4.9 million."
Sentence combo_headline(const SpellRoute *route, const RouteQuery *query);
// What it asks of the bank and the hand, what it pays, what to cast it on, and whether it is
// proved.
void route_notes(Sheet *sheet, const Reply *reply);
// Ids are indices.
void ahead_table(Table *table, const Scenario *scenario, const RoutesAhead *ahead);
