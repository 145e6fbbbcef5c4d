#include "ui/answers/moves/move_json.h"

#include "ui/answers/moves/move_words.h"

static void add_cookie(cJSON *json, Move move) {
    if (move.kind == MOVE_CAST) {
        json_add_text(json, "spell", SPELLS[move.cookie.spell].key);
    }
    if (move.cookie.gives != NO_COOKIE) {
        json_add_text(json, "gives", EFFECTS[move.cookie.gives].key);
    }
}

static void add_tile(cJSON *json, Move move) {
    if (move.kind == MOVE_SOW) {
        json_add_text(json, "plant", PLANTS[move.tile.plant].key);
    }
    json_add_number(json, "x", move.tile.x);
    json_add_number(json, "y", move.tile.y);
}

// The kinds that have one member, or none.
static void add_single(cJSON *json, Move move) {
    switch (move.kind) {
    case MOVE_BUY:
        json_add_text(json, "upgrade", PURCHASES[move.purchase].key);
        break;
    case MOVE_SET_SEASON:
        json_add_text(json, "season", SEASONS[move.season].key);
        break;
    case MOVE_REFILL:
        json_add_text(json, "minigame", MINIGAMES[move.minigame].key);
        break;
    case MOVE_WAIT:
        json_add_number(json, "seconds", move.seconds);
        break;
    case MOVE_AWAIT_PHASE:
        json_add_text(json, "phase", PHASES[move.phase].key);
        break;
    case MOVE_SET_CLOCK:
        json_add_number(json, "to", (double)move.clock);
        break;
    case MOVE_SET_SOIL:
        json_add_text(json, "soil", SOILS[move.soil].key);
        break;
    case MOVE_FREEZE:
        json_add_bool(json, "on", move.on);
        break;
    default:
        break;
    }
}

static cJSON *json_add_move(cJSON *parent, const char *key, Move move) {
    cJSON *json = json_add_object(parent, key);
    json_add_text(json, "move", MOVE_KEYS[move.kind]);
    switch (move.kind) {
    case MOVE_SET_COUNT:
        json_add_number(json, "building", move.count.building);
        json_add_number(json, "to", move.count.to);
        break;
    case MOVE_SET_AURA:
        json_add_number(json, "slot", move.aura.slot);
        json_add_text(json, "aura", AURAS[move.aura.aura].key);
        break;
    case MOVE_SLOT_GOD:
        json_add_text(json, "god", GODS[move.god.god].key);
        json_add_number(json, "slot", move.god.slot);
        break;
    case MOVE_IMPORT:
        json_add_number(json, "from", (double)move.window.from);
        json_add_number(json, "to", (double)move.window.to);
        break;
    case MOVE_CAST:
    case MOVE_LAND:
    case MOVE_CLICK:
        add_cookie(json, move);
        break;
    case MOVE_HARVEST:
    case MOVE_SOW:
        add_tile(json, move);
        break;
    default:
        add_single(json, move);
    }
    return json;
}

void json_add_moves(cJSON *object, const Script *script) {
    cJSON *moves = json_add_array(object, "moves");
    for (int i = 0; i < script->count; i++) {
        json_add_move(moves, NULL, script->moves[i].move);
    }
}

void json_add_followable(cJSON *object, Obstacle obstacle, int64_t now) {
    json_add_bool(object, "followable", obstacle.kind == OBSTACLE_NONE);
    if (obstacle.kind != OBSTACLE_NONE) {
        json_add_text(object, "why_not", obstacle_words(obstacle, now).text);
    }
}
