// The cookie that Force the Hand of Fate summons.
#pragma once

#include "model/bakery/scenario.h"
#include "model/chance/odds.h"

// The rule and its tuned copy in cast.c both read these.
#define FATE_STORM_CHANCE 0.1
#define FATE_SPECIAL_CHANCE 0.25
#define FATE_DROP_CHANCE 0.15
#define FATE_LUMP_CHANCE 0.0001
#define BACKFIRE_ELDER_CHANCE 0.1
#define BACKFIRE_LUMP_CHANCE 0.003
#define BACKFIRE_BLAB_CHANCE 0.1
#define BACKFIRE_PER_COOKIE 0.15
enum { FATE_SPECIAL_BUILDINGS = 10 };

typedef enum { FATE_WIN, FATE_BACKFIRE } FateSide;

typedef struct {
    double base, adept, inept, intellect;
} BackfireParts;

BackfireParts backfire_parts(const Scenario *scenario);
// The backfire chance of any other spell: the product of those.
double spell_backfire_chance(const Scenario *scenario);
// That of Force the Hand of Fate, with the cookies on screen; at most 1.
double fate_backfire_chance(const Scenario *scenario);
double fate_backfire_chance_with(const Scenario *scenario, int on_screen);
// Whether the season makes a cast spend one more draw, which changes its effect.
bool fate_season_shifts(RuleSet rules, Season season);

// A building special is only a frenzy unless some building is owned ten times.
bool fate_special_is_possible(const Scenario *scenario);

// The pool of one side alone. The items are the effects.
void fate_side_rule(const Scenario *scenario, FateSide side, Rule *rule);
// A whole cast with this backfire chance, draw for draw. Its first step is the win.
void fate_cast_rule(const Scenario *scenario, double backfire, Rule *rule);

// The generator's seed for the cast made at this lifetime count: "<seed>/<count>".
Label fate_seed(const Scenario *scenario, int64_t count);
