// A combo as the moves that cast it.
#include "model/fate/combo.h"

static void set_towers(Script *script, Playthrough *game, int towers) {
    if (towers != game->scenario.towers) {
        script_add(script, game, move_set_count(BUILDING_WIZARD_TOWER, towers));
    }
}

// The short buffs come last, so that they overlap the rest.
static int click_rank(Effect effect) {
    return effect == EFFECT_ELDER_FRENZY ? 2 : effect == EFFECT_CLICK_FRENZY ? 1 : 0;
}

static void click_down_to(Script *script, Playthrough *game, int left, bool oldest_first) {
    while (game->scenario.on_screen > left && game->summoned_count > 0) {
        Effect next = game->summoned[0].effect;
        for (int i = 1; i < game->summoned_count && !oldest_first; i++) {
            next = click_rank(game->summoned[i].effect) < click_rank(next)
                       ? game->summoned[i].effect
                       : next;
        }
        script_add(script, game, move_click(next));
    }
}

// The fewest cookies on screen before a cast that still let every later backfire happen.
static int fewest_on_screen(const Combo *combo, int index) {
    int needed = 0;
    for (const ComboCast *cast = combo->casts + combo->count; cast-- > combo->casts + index;) {
        needed = max_int(needed - combo_cast_leaves_cookie(cast), cast->backfires_from);
    }
    return needed;
}

static void add_cast(const Combo *combo, int index, int owned, bool hurries, Script *script,
                     Playthrough *game) {
    const ComboCast *cast = &combo->casts[index];
    const bool is_fate = cast->spell == SPELL_HAND_OF_FATE;
    if (hurries) {
        click_down_to(script, game, fewest_on_screen(combo, index), true);
    }
    if (combo->payment != PAY_TOO_LITTLE_MAGIC) {
        if (cast->refills) {
            set_towers(script, game, owned);
            script_add(script, game, move_refill(MINIGAME_GRIMOIRE));
        }
        set_towers(script, game, cast->towers);
    }
    const RuleSet rules = game->scenario.rules;
    if (fate_season_shifts(rules, cast->season) !=
        fate_season_shifts(rules, game->scenario.season)) {
        script_add(script, game, move_set_season(cast->season));
    }
    click_down_to(script, game, cast->on_screen, false);
    if (game->scenario.on_screen > cast->on_screen) {
        script_stop(script, (Obstacle){OBSTACLE_OTHERS_ON_SCREEN, .need = cast->on_screen,
                                       .have = game->scenario.on_screen});
    }
    script_add(script, game, move_cast(cast->spell, is_fate ? cast->effect : NO_COOKIE));
    if (is_fate && !combo_cast_leaves_cookie(cast)) {
        script_add(script, game, move_click(cast->effect));
    }
}

// Only a cookie that has faded is missing from the clicks.
static void check_clicks(const Combo *combo, int first_move, Script *script) {
    int unclicked[EFFECT_COUNT] = {0};
    for (int i = 0; i < combo->count; i++) {
        unclicked[combo->casts[i].effect] += combo->casts[i].spell == SPELL_HAND_OF_FATE;
    }
    for (const MadeMove *made = script->moves + first_move; made < script->moves + script->count;
         made++) {
        if (made->move.kind == MOVE_CLICK) {
            unclicked[made->move.cookie.gives]--;
        }
    }
    for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
        if (unclicked[effect] > 0) {
            script_stop(script, (Obstacle){OBSTACLE_COOKIE_GONE, .effect = effect});
        }
    }
}

static void add_casts(const Combo *combo, bool hurries, Script *script, Playthrough game) {
    const int first_move = script->count;
    const int owned = game.scenario.towers;
    game.pace = BURST_MOVE_SECONDS;
    for (int i = 0; i < combo->count; i++) {
        add_cast(combo, i, owned, hurries, script, &game);
    }
    click_down_to(script, &game, 0, hurries);
    check_clicks(combo, first_move, script);
}

// Cookies wait on screen, which saves their buffs for the end, unless one would fade meanwhile.
static void add_burst(const Combo *combo, Script *script, const Playthrough *game) {
    const int before = script->count;
    add_casts(combo, false, script, *game);
    if (script->obstacle.kind == OBSTACLE_COOKIE_GONE ||
        script->obstacle.kind == OBSTACLE_OTHER_COOKIE) {
        script_cut(script, before);
        add_casts(combo, true, script, *game);
    }
}

static bool refills(const Combo *combo) {
    return combo->payment == PAY_WITH_REFILL;
}

Script combo_burst(const Road *road, const Combo *combo) {
    Script script = {0};
    Playthrough game;
    approach_jump(road, &combo->approach, refills(combo), &script, &game);
    add_burst(combo, &script, &game);
    return script;
}

Script combo_moves(const Road *road, const Combo *combo) {
    Script script = {0};
    Playthrough game;
    approach_play(road, (int)approach_casts(&combo->approach), refills(combo), &script, &game);
    add_burst(combo, &script, &game);
    return script;
}
