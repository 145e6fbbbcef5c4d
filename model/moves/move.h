// One thing that a player can do in the game. All advice is a list of these.
#pragma once

#include "model/spells/grimoire.h"

typedef enum {
    MOVE_SET_COUNT,
    MOVE_SET_AURA,
    MOVE_SLOT_GOD,
    MOVE_BUY,
    MOVE_SET_SEASON,
    MOVE_REFILL,
    MOVE_CAST,
    MOVE_LAND, // the oldest gamble in the air takes effect
    MOVE_CLICK,
    MOVE_WAIT,
    MOVE_AWAIT_MAGIC, // until it is full
    MOVE_AWAIT_PHASE, // the next move is made at once
    MOVE_EXPORT,
    MOVE_RESTART,
    MOVE_IMPORT,    // the export, or the save itself if there was none
    MOVE_SET_CLOCK, // load the save with the computer's clock set back
    MOVE_HARVEST,
    MOVE_SOW,
    MOVE_SET_SOIL,
    MOVE_FREEZE,
    MOVE_SACRIFICE,
    MOVE_KIND_COUNT
} MoveKind;

typedef enum {
    BUY_PLEDGE,
    BUY_COVENANT,
    BUY_REVOKE,
    BUY_SWITCH_ON,
    BUY_SWITCH_OFF,
    PURCHASE_COUNT
} Purchase;
typedef enum { MINIGAME_GARDEN, MINIGAME_PANTHEON, MINIGAME_GRIMOIRE, MINIGAME_COUNT } Minigame;

typedef struct {
    const char *key;
    const char *name;
    Building building;
} MinigameInfo;

extern const char *const MOVE_KEYS[MOVE_KIND_COUNT];
extern const Name PURCHASES[PURCHASE_COUNT];
extern const MinigameInfo MINIGAMES[MINIGAME_COUNT];

#define NO_COOKIE EFFECT_COUNT // as what a cast gives
enum { OUT_OF_PANTHEON = -1 }; // as a god's slot

// Times in ms since 1970, both included.
typedef struct {
    int64_t from;
    int64_t to;
} Span;

typedef struct {
    MoveKind kind;
    union {
        struct {
            Building building;
            int32_t to;
        } count;
        struct {
            int slot;
            Aura aura;
        } aura;
        struct {
            God god;
            int slot;
        } god;
        struct {
            Spell spell; // of a cast alone
            Effect gives;
        } cookie; // of a cast, a landing or a click
        struct {
            Plant plant; // of a sowing alone
            int x;
            int y;
        } tile;
        Purchase purchase;
        Season season;
        Minigame minigame;
        double seconds;
        Phase phase;
        Span window;
        int64_t clock;
        Soil soil;
        bool on;
    };
} Move;

// For the kinds that take nothing: await-magic, export, restart and sacrifice.
Move move_plain(MoveKind kind);
Move move_set_count(Building building, int32_t to);
Move move_set_aura(int slot, Aura aura);
Move move_slot_god(God god, int slot);
Move move_buy(Purchase purchase);
Move move_set_season(Season season);
Move move_refill(Minigame minigame);
Move move_cast(Spell spell, Effect gives);
Move move_land(Effect gives);
Move move_click(Effect gives);
Move move_wait(double seconds);
Move move_await_phase(Phase phase);
Move move_import(Span window);
Move move_set_clock(int64_t to);
Move move_harvest(int x, int y);
Move move_sow(Plant plant, int x, int y);
Move move_set_soil(Soil soil);
Move move_freeze(bool on);
