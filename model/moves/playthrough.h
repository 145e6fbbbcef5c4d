// The game as a player finds it between two moves, and what each move does to it.
#pragma once

#include "model/moves/obstacle.h"

// The seconds that a player may take over a move.
enum { PACE_CALM = 10, PACE_BURST = 2 };
enum { SUMMONED_MAX = 16, GAMBLES_MAX = 16 };

typedef struct {
    Effect effect;
    double fades; // ms since 1970
} SummonedCookie;

typedef struct {
    Spell spell;
    double cost; // fixed when the gamble was cast
    double fee;  // which comes back if the spell fails to land
} PendingGamble;

// What a load of the save would start from.
typedef struct {
    int64_t lump_time;
    double fall;
    BitSet phases; // any of which it may hold
} SaveState;

// A plain value: copy it to try something. The bank gains nothing from production, no natural
// cookie appears, and the garden does not tick.
typedef struct {
    Scenario scenario; // its phase is the calmest that may hold
    Phase angriest;    // that may hold
    double clock;      // ms since 1970
    double pace;       // seconds that pass after each move; it may be changed between moves
    int64_t lump_fell; // when the growing lump fell in the running game; 0 if it has not
    bool import_crashes;
    SaveState exported;
    double born; // of the lump that the last import started; 0 before one
    int summoned_count;
    SummonedCookie summoned[SUMMONED_MAX]; // oldest first; `on_screen` counts them too
    int gamble_count;
    PendingGamble gambles[GAMBLES_MAX]; // oldest first
} Playthrough;

// What a click costs if it breaks the Shimmering veil. All zeroes if the veil is not lit.
typedef struct {
    double chance;
    double production_before;
    double production_after;
    double price; // of lighting it again
} VeilLoss;

// A move as it was made: what it needed, what it cost and what else it did.
typedef struct {
    Move move;
    Obstacle obstacle;
    int64_t at;     // ms since 1970
    double seconds; // that a wait takes; for a phase, at the longest
    double bank;    // before it
    double price;
    double refund;
    double crop;         // what a harvest pays
    double buy_back;     // the price of undoing a sale
    bool is_guessed;     // the count before it is not known, and so neither is its price
    int32_t owned;       // before a change of count
    int32_t total;       // of buildings, after it
    Aura replaced;       // by a change of aura
    Building sacrificed; // for it; BUILDING_COUNT if that is unknown
    bool sacrifices;
    God displaced; // from the slot that a god was moved to
    int swaps_left;
    int32_t wrinklers_popped;
    bool loses_last_grandma; // which pops every wrinkler, those that came since the save too
    bool unslots_holobore;
    VeilLoss veil;
    Spell spell;   // that a gamble picked, or that landed
    int64_t count; // of spells cast before a cast or a landing
    bool backfires;
    bool refunded;      // a landing came to nothing, and the gamble's fee came back
    double magic;       // left after it
    int32_t farm_level; // which decides how the rows and columns of tiles are counted
    Tile uprooted;
    bool unlocks_seed;
} MadeMove;

// `scenario` should be up to date at `now` (see present.h). With `now` 0 it starts when the save
// was written, or else when its lump was born.
Playthrough playthrough_start(const Scenario *scenario, int64_t now, double pace);
// Makes a move, and lets the pace pass. A move with an obstacle is made all the same as far as it
// can be, so that the rest of a plan can still be told.
MadeMove playthrough_make(Playthrough *game, Move move);
// What would stand in the move's way, without making it.
Obstacle playthrough_obstacle(const Playthrough *game, Move move);
// The game runs for this long.
void playthrough_run(Playthrough *game, double seconds);
// The game as a player who takes their time finds it then, if it has run meanwhile. Its production
// is that of the time, and grandmas who have had long enough are as angry as they get.
Playthrough playthrough_at(const Playthrough *game, int64_t time);
// The phases that may hold.
BitSet playthrough_phases(const Playthrough *game);

// Why a minigame is not open, if it is not.
Obstacle minigame_obstacle(const Scenario *scenario, Minigame minigame);
