// The way to a later cast. Each cast before it is passed from full magic, which comes back fastest
// when nearly full, by the cheapest spell that does no harm.
#pragma once

#include "model/fate/cast.h"
#include "model/moves/script.h"

// The most casts whose moves are listed one by one.
enum { APPROACH_LISTED_MAX = 20000 };

// A player's 2 s a move in a burst, and the frames that the game takes to follow a sale.
#define BURST_MOVE_SECONDS (PACE_BURST + 0.2)

// The grimoire as it stands, and what holds all along the way. Times are seconds of play from its
// start; INFINITY is never.
typedef struct {
    Scenario bakery;  // as it is
    Scenario settled; // with a tower, and without the buffs that change a cast and run out
    int64_t now;      // ms since 1970, or 0 for the time of saving
    int maximum;      // of magic
    double luck_ends; // the last of those buffs
    double buffs_end; // the last of any kind
    double season_ends;
    double calm_ends;         // until when no wrinkler is there or can come
    double backfire[2];       // the chance without those buffs, and the worse of with and without
    bool edifice_is_idle;     // 400 of every building
    SpellCosts costs;         // at the maximum
    double wait[SPELL_COUNT]; // until magic is full again after a gamble that picks it
    double haggler_wait;
    bool keeps_towers; // the player will sell none
} GrimoireState;

typedef struct {
    int64_t hagglers;
    int64_t gambles; // where Gambler's Fever Dream is cheaper and harmless
    int64_t free_gambles;
    double seconds;      // until the magic is full again, for a player who loses no time
    double buffs_end;    // of the bakery's buffs and those of these spells
    double dearer_until; // a backfire has raised some prices by 2%
} Approach;

static inline int64_t approach_casts(const Approach *approach) {
    return approach->hagglers + approach->gambles;
}

// A first wait for magic; then a cast, a gamble's landing and another wait for each cast passed.
// A free gamble needs no wait.
static inline int approach_move_count(const Approach *approach) {
    return (int)(1 + 2 * approach->hagglers + 3 * approach->gambles - approach->free_gambles);
}

GrimoireState grimoire_state_of(const Scenario *scenario, int64_t now);
Approach approach_start(const GrimoireState *grimoire);
// Passes casts[0], and returns the spell that does. It also reads casts[1].
Spell approach_pass(const GrimoireState *grimoire, const Cast casts[2], Approach *approach);
// Passes the first `count` casts, and notes the spell of each in `spells` unless that is NULL.
Approach approach_over(const GrimoireState *grimoire, int count, Spell spells[]);

// The latest that a burst after this approach may end, for a player who takes their time.
double approach_latest(const GrimoireState *grimoire, const Approach *approach);
// Whether every buff that it knows of is over by then.
bool approach_is_quiet(const Approach *approach);
// The season in which that burst begins.
Season approach_season(const GrimoireState *grimoire, const Approach *approach);
// How long to wait on arrival, so that nothing runs out in the burst and a refill is allowed.
double approach_delay(const GrimoireState *grimoire, const Approach *approach, bool refills);

// Both start `game` and bring it to the burst, at full magic. The first adds every move. The second
// jumps over the passes, in no time however many they are.
void approach_play(const GrimoireState *grimoire, int count, bool refills, Script *script,
                   Playthrough *game);
void approach_jump(const GrimoireState *grimoire, const Approach *approach, bool refills,
                   Script *script, Playthrough *game);

// A season that gives the other outcomes than this one does, and that a player can switch to.
Season other_season(const Scenario *scenario, Season season);
