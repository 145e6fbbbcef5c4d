// A spell route as the moves that a player makes.
#include "model/fate/spell_route.h"

static void add_burst(const SpellRoute *route, double pace, Script *script, Playthrough game) {
    game.pace = pace;
    for (int i = 0; i < route->move_count; i++) {
        script_add(script, &game, route->moves[i]);
    }
}

Script spell_route_moves(const GrimoireState *grimoire, const SpellRoute *route, Skill skill) {
    Script script = {0};
    if (route->move_count == 0) {
        return script;
    }
    Playthrough game = playthrough_start(&grimoire->bakery, grimoire->now, 0);
    if (route->is_at_once) {
        script_open(&script, &game, MINIGAME_GRIMOIRE);
    } else {
        const int casts_passed = (int)approach_casts(&route->approach);
        approach_play(grimoire, casts_passed, route->refills, &script, &game);
    }
    const double slowest_pace = skill == SKILL_EXPERT ? EXPERT_MOVE_SECONDS : BURST_MOVE_SECONDS;
    Script slowly = {0};
    add_burst(route, slowest_pace, &slowly, game);
    add_burst(route, 0, &script, game);
    script_stop(&script, slowly.obstacle);
    script_free(&slowly);
    return script;
}

Scenario scenario_after_moves(const GrimoireState *grimoire, const Script *script, int count) {
    Playthrough game = playthrough_start(&grimoire->bakery, grimoire->now, 0);
    for (int i = 0; i < count; i++) {
        playthrough_make(&game, script->moves[i].move);
    }
    return game.scenario;
}
