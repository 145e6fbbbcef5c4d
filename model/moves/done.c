#include "model/moves/done.h"

typedef enum { TRACE_NONE, TRACE_SEEN, TRACE_MISSING } Trace;

static bool is_on_tile(Move move) {
    return move.kind == MOVE_HARVEST || move.kind == MOVE_SOW;
}

static bool overwrites(Move later, Move move) {
    if (is_on_tile(move)) {
        return is_on_tile(later) && later.tile.x == move.tile.x && later.tile.y == move.tile.y;
    }
    return later.kind == move.kind &&
           (move.kind != MOVE_SET_COUNT || later.count.building == move.count.building) &&
           (move.kind != MOVE_SET_AURA || later.aura.slot == move.aura.slot) &&
           (move.kind != MOVE_SLOT_GOD || later.god.god == move.god.god);
}

static Trace trace_of(const MadeMove *made, int64_t spells_cast, const Scenario *later) {
    const Move move = made->move;
    const Tile tile = is_on_tile(move) ? later->plot.at[move.tile.y][move.tile.x] : made->uprooted;
    bool is_seen = false;
    switch (move.kind) {
    case MOVE_SET_COUNT:
        is_seen = scenario_building_count(later, move.count.building) == move.count.to;
        break;
    case MOVE_SET_AURA:
        is_seen = scenario_aura_in(later, move.aura.slot) == move.aura.aura;
        break;
    case MOVE_SLOT_GOD:
        is_seen = scenario_god_slot(later, move.god.god) == move.god.slot;
        break;
    case MOVE_SET_SOIL:
        is_seen = later->soil == move.soil;
        break;
    case MOVE_FREEZE:
        is_seen = later->frozen == move.on;
        break;
    case MOVE_SOW:
        is_seen = tile.plant == move.tile.plant;
        break;
    case MOVE_HARVEST:
        is_seen = tile.plant != made->uprooted.plant || tile.age < made->uprooted.age;
        break;
    case MOVE_CAST:
        is_seen = later->spells_cast >= spells_cast;
        break;
    default:
        return TRACE_NONE;
    }
    return is_seen ? TRACE_SEEN : TRACE_MISSING;
}

bool script_shows_in(const Script *script, int64_t spells_cast, const Scenario *later) {
    BitSet traces = 0;
    for (int i = 0; i < script->count; i++) {
        const MadeMove *made = &script->moves[i];
        bool stands = true;
        for (int next = i + 1; stands && next < script->count; next++) {
            stands = !overwrites(script->moves[next].move, made->move);
        }
        spells_cast += made->move.kind == MOVE_CAST;
        traces |= stands ? bit_of((int)trace_of(made, spells_cast, later)) : 0;
    }
    return has_bit(traces, TRACE_SEEN) && !has_bit(traces, TRACE_MISSING);
}
