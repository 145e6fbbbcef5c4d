#include "model/moves/wishes.h"

static const Name PURPOSES[GARDEN_PURPOSE_COUNT] = {
    {"unsaid", "Unsaid: seeds, but leave what I planted"},
    {"seeds", "Seeds: use the whole plot"},
    {"lumps", "Lumps: get every seed, then sacrifice"},
    {"nothing", "Nothing: leave it alone"},
};
const Vocabulary GARDEN_PURPOSE_WORDS = VOCABULARY(PURPOSES);

static const Name POSSESSIONS[POSSESSION_COUNT] = {
    {"auras", "Auras"},         {"gods", "Gods"},         {"buildings", "Buildings"},
    {"wrinklers", "Wrinklers"}, {"lumps", "Sugar lumps"}, {"season", "Season"},
};
const Vocabulary POSSESSION_WORDS = VOCABULARY(POSSESSIONS);

// Wrinklers may have come since the save, so it counts even if the save has none.
static bool pops_wrinklers(const MadeMove *made) {
    const Move move = made->move;
    const bool calms =
        move.kind == MOVE_BUY && (move.purchase == BUY_PLEDGE || move.purchase == BUY_COVENANT);
    return calms || made->loses_last_grandma;
}

static BitSet move_touches(const MadeMove *made) {
    const Move move = made->move;
    const bool sells = move.kind == MOVE_SET_COUNT && move.count.to < made->owned;
    const bool touched[POSSESSION_COUNT] = {
        [POSSESSION_AURAS] = move.kind == MOVE_SET_AURA,
        [POSSESSION_GODS] = move.kind == MOVE_SLOT_GOD || made->unslots_holobore,
        [POSSESSION_BUILDINGS] = sells || made->sacrifices,
        [POSSESSION_WRINKLERS] = pops_wrinklers(made),
        [POSSESSION_LUMPS] = move.kind == MOVE_REFILL,
        [POSSESSION_SEASON] = move.kind == MOVE_SET_SEASON,
    };
    BitSet possessions = 0;
    for (int possession = 0; possession < POSSESSION_COUNT; possession++) {
        possessions |= touched[possession] ? bit_of(possession) : 0;
    }
    return possessions;
}

BitSet script_touches(const Script *script) {
    BitSet possessions = 0;
    for (int i = 0; i < script->count; i++) {
        possessions |= move_touches(&script->moves[i]);
    }
    return possessions;
}
