// Why the game would not let a move be made, or why it would not work every time.
#pragma once

#include "model/moves/move.h"

// Each names the members of Obstacle that it fills.
typedef enum {
    OBSTACLE_NONE,
    OBSTACLE_TOO_DEAR,         // need, have: cookies
    OBSTACLE_BORN_AGAIN,       // minigame
    OBSTACLE_NO_LEVEL,         // minigame
    OBSTACLE_NO_BUILDING,      // minigame
    OBSTACLE_AURA_UNTRAINED,   // aura; need, have: dragon levels
    OBSTACLE_AURA_SLOT_HIDDEN, // aura, the one in it; need, have: dragon levels
    OBSTACLE_AURA_IN_USE,      // aura, which is in the other slot
    OBSTACLE_NO_SWAP,          // time, when one comes back; 0 if unknown
    OBSTACLE_IMPORT_CRASHES,
    OBSTACLE_NO_RESEARCH, // phase, which research would have to allow
    OBSTACLE_NEVER_PLEDGED,
    OBSTACLE_NOT_ON_SALE,  // purchase
    OBSTACLE_PHASE_HELD,   // phase, which does not come by waiting
    OBSTACLE_PHASE_PASSES, // phase, which may be over by then
    OBSTACLE_NO_SEASON_SWITCHER,
    OBSTACLE_HOLIDAY,      // season, which comes in place of none
    OBSTACLE_SEASON_STUCK, // season
    OBSTACLE_NO_LUMP,
    OBSTACLE_REFILL_WAIT,       // need: seconds
    OBSTACLE_TOO_LITTLE_MAGIC,  // spell; need, have: magic
    OBSTACLE_NOTHING_TO_ACT_ON, // spell
    OBSTACLE_OTHER_COOKIE,      // effect, which comes instead; it may be NO_COOKIE
    OBSTACLE_OTHERS_ON_SCREEN,  // need, have: cookies, of which the script summoned none
    OBSTACLE_NO_GAMBLE,
    OBSTACLE_COOKIE_GONE,   // effect
    OBSTACLE_LUMP_FALLS,    // time
    OBSTACLE_WRONG_WINDOW,  // time, at which an import would not harvest as the rest of it does
    OBSTACLE_WINDOW_CLOSED, // time
    OBSTACLE_TILE_CLOSED,
    OBSTACLE_TILE_EMPTY,
    OBSTACLE_TILE_TAKEN,    // plant
    OBSTACLE_SEED_UNKNOWN,  // plant, which may also be one that cannot be sown
    OBSTACLE_TOO_FEW_FARMS, // soil; need, have: farms
    OBSTACLE_SOIL_WAIT,     // time
    OBSTACLE_FROZEN,
    OBSTACLE_SEEDS_MISSING, // need, have: seeds
    OBSTACLE_KIND_COUNT
} ObstacleKind;

typedef struct {
    ObstacleKind kind;
    union {
        Minigame minigame;
        Aura aura;
        Phase phase;
        Purchase purchase;
        Season season;
        Spell spell;
        Effect effect;
        Plant plant;
        Soil soil;
    };
    double need;
    double have;
    int64_t time; // ms since 1970
} Obstacle;
