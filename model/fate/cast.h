// What each coming cast holds, for many casts at once. It is fate_cast_rule, specialised.
#pragma once

#include "model/base/progress.h"
#include "model/spells/fate_rule.h"
#include "model/spells/grimoire.h"

enum { CASTS_MAX = 10000000 };

typedef struct {
    int64_t count; // of spells cast before it
    double first_draw;
    uint8_t effect[2][2]; // by FateSide, then by whether the season shifts the draws
} Cast;

// Fills `out` with `how_many` casts from the count `first` on.
void casts_from(const Scenario *scenario, int64_t first, int how_many, Cast out[]);

static inline FateSide cast_side(const Cast *cast, double backfire_chance) {
    return spell_backfires(cast->first_draw, backfire_chance) ? FATE_BACKFIRE : FATE_WIN;
}

// The fewest golden cookies on screen with which Force the Hand of Fate backfires.
int cast_backfires_from(const Scenario *scenario, const Cast *cast);

typedef struct {
    Spell spell; // SPELL_NONE if the magic pays for none, and then nothing happens
    FateSide side;
    Effect effect; // of Force the Hand of Fate
    bool is_free;  // the spell has nothing to act on: the count advances and the magic comes back
    double cost;
} Gamble;

// Gambler's Fever Dream at casts[0], with this much magic. It also reads casts[1].
Gamble gamble_at(const Scenario *scenario, const Cast casts[2], int maximum, double magic);

// A way for one cast to give an effect.
typedef struct {
    int64_t count;
    bool switches_season;
    int on_screen;
    bool by_gamble;
} FoundCast;

// The first of `how_many` casts from `first` that can give the effect: as things stand, after a
// season switch, with more or fewer cookies on screen, or through Gambler's Fever Dream.
bool cast_find(const Scenario *scenario, Effect effect, int64_t first, int how_many,
               const Progress *progress, FoundCast *found);
