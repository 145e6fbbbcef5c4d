#include "model/moves/move.h"

const char *const MOVE_KEYS[MOVE_KIND_COUNT] = {
    "set-count", "set-aura",  "slot-god", "buy",         "set-season",  "refill", "cast",
    "land",      "click",     "wait",     "await-magic", "await-phase", "export", "restart",
    "import",    "set-clock", "harvest",  "sow",         "set-soil",    "freeze", "sacrifice",
};

const Name PURCHASES[PURCHASE_COUNT] = {
    {"elder-pledge", "Elder Pledge"},
    {"elder-covenant", "Elder Covenant"},
    {"revoke-elder-covenant", "Revoke Elder Covenant"},
    {"golden-switch-on", "Golden switch [off]"},
    {"golden-switch-off", "Golden switch [on]"},
};

const MinigameInfo MINIGAMES[MINIGAME_COUNT] = {
    {"garden", "Garden", BUILDING_FARM},
    {"pantheon", "Pantheon", BUILDING_TEMPLE},
    {"grimoire", "Grimoire", BUILDING_WIZARD_TOWER},
};

Move move_plain(MoveKind kind) {
    return (Move){.kind = kind};
}

Move move_set_count(Building building, int32_t to) {
    return (Move){.kind = MOVE_SET_COUNT, .count = {building, to}};
}

Move move_set_aura(int slot, Aura aura) {
    return (Move){.kind = MOVE_SET_AURA, .aura = {slot, aura}};
}

Move move_slot_god(God god, int slot) {
    return (Move){.kind = MOVE_SLOT_GOD, .god = {god, slot}};
}

Move move_buy(Purchase purchase) {
    return (Move){.kind = MOVE_BUY, .purchase = purchase};
}

Move move_set_season(Season season) {
    return (Move){.kind = MOVE_SET_SEASON, .season = season};
}

Move move_refill(Minigame minigame) {
    return (Move){.kind = MOVE_REFILL, .minigame = minigame};
}

Move move_cast(Spell spell, Effect gives) {
    return (Move){.kind = MOVE_CAST, .cookie = {spell, gives}};
}

Move move_land(Effect gives) {
    return (Move){.kind = MOVE_LAND, .cookie = {SPELL_NONE, gives}};
}

Move move_click(Effect gives) {
    return (Move){.kind = MOVE_CLICK, .cookie = {SPELL_NONE, gives}};
}

Move move_wait(double seconds) {
    return (Move){.kind = MOVE_WAIT, .seconds = seconds};
}

Move move_await_phase(Phase phase) {
    return (Move){.kind = MOVE_AWAIT_PHASE, .phase = phase};
}

Move move_import(Span window) {
    return (Move){.kind = MOVE_IMPORT, .window = window};
}

Move move_set_clock(int64_t to) {
    return (Move){.kind = MOVE_SET_CLOCK, .clock = to};
}

Move move_harvest(int x, int y) {
    return (Move){.kind = MOVE_HARVEST, .tile = {PLANT_NONE, x, y}};
}

Move move_sow(Plant plant, int x, int y) {
    return (Move){.kind = MOVE_SOW, .tile = {plant, x, y}};
}

Move move_set_soil(Soil soil) {
    return (Move){.kind = MOVE_SET_SOIL, .soil = soil};
}

Move move_freeze(bool on) {
    return (Move){.kind = MOVE_FREEZE, .on = on};
}
