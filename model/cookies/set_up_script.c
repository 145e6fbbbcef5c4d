// The moves that lead to a set-up.
#include <string.h>

#include "model/cookies/set_ups.h"

// Taking a god out is free, and spares 2.052 the drop on a taken slot that breaks its import.
static void add_god_moves(Script *script, Playthrough *game, const God gods[PANTHEON_SLOTS]) {
    const God *slots = game->scenario.pantheon;
    if (memcmp(slots, gods, sizeof game->scenario.pantheon) != 0) {
        script_open(script, game, MINIGAME_PANTHEON);
    }
    for (int slot = 0; slot < PANTHEON_SLOTS; slot++) {
        const God occupant = slots[slot];
        const bool stays = occupant == gods[0] || occupant == gods[1] || occupant == gods[2];
        if (occupant != GOD_NONE && !stays) {
            script_add(script, game, move_slot_god(occupant, OUT_OF_PANTHEON));
        }
    }
    for (int slot = 0; slot < PANTHEON_SLOTS; slot++) {
        if (gods[slot] != GOD_NONE && slots[slot] != gods[slot]) {
            script_add(script, game, move_slot_god(gods[slot], slot));
        }
    }
}

static void add_phase_moves(Script *script, Playthrough *game, Phase phase) {
    if (phase == PHASE_APPEASED) {
        script_add(script, game, move_buy(BUY_PLEDGE));
        return;
    }
    if (scenario_owns(&game->scenario, UPGRADE_ELDER_COVENANT)) {
        script_add(script, game, move_buy(BUY_REVOKE));
    }
    script_add(script, game, move_await_phase(phase));
}

Script set_up_script(const Scenario *scenario, const CookieSetUp *set_up, int64_t now) {
    Playthrough game = playthrough_start(scenario, now, PACE_CALM);
    Script script = {0};
    for (int slot = 0; slot < AURA_SLOTS; slot++) {
        if (scenario_aura_in(&game.scenario, slot) != set_up->auras[slot]) {
            script_add(&script, &game, move_set_aura(slot, set_up->auras[slot]));
        }
    }
    add_god_moves(&script, &game, set_up->gods);
    if (set_up->phase != scenario->phase) {
        add_phase_moves(&script, &game, set_up->phase);
    }
    if (set_up->golden_switch != scenario_owns(scenario, UPGRADE_GOLDEN_SWITCH)) {
        script_add(&script, &game,
                   move_buy(set_up->golden_switch ? BUY_SWITCH_ON : BUY_SWITCH_OFF));
    }
    return script;
}
