// A combo as the moves that cast it. The router's burst makes them, and knows when to click.
#include <math.h>
#include <stdlib.h>

#include "model/fate/combo.h"

static bool pay_for(BurstRules *rules, Burst *burst, const Combo *combo, const ComboCast *cast) {
    if (combo->payment == PAY_TOO_LITTLE_MAGIC) {
        burst->magic = INT16_MAX; // the casts are told all the same, and the replay names the lack
        return true;
    }
    if (cast->refills) {
        if (!burst_go_to(rules, burst, rules->levels.most) || !burst_refill(rules, burst)) {
            return false;
        }
    }
    return burst_go_to(rules, burst, cast->level);
}

static bool make_cast(BurstRules *rules, Burst *burst, const Combo *combo, const ComboCast *cast) {
    if (!pay_for(rules, burst, combo, cast)) {
        return false;
    }
    const bool is_shifted = fate_season_shifts(rules->grimoire->bakery.rules, cast->season);
    if (is_shifted != burst->is_shifted && !burst_switch_season(rules, burst)) {
        return false;
    }
    if (cast->spell != SPELL_HAND_OF_FATE) {
        return burst_cast(rules, burst, cast->spell);
    }
    if (cast->side == FATE_WIN && !burst_clear_for_win(rules, burst, burst->row, false)) {
        return false;
    }
    // A cookie that had to be clicked early may leave too few on screen for a backfire.
    if (!burst_cast(rules, burst, cast->spell) ||
        burst->cookies[burst->cookie_count - 1].effect != cast->effect) {
        return false;
    }
    return combo_cast_leaves_cookie(cast) || burst_click(rules, burst, burst->cookie_count - 1);
}

// Leaves the moves in `rules`, as far as they can be made.
static bool make_burst(BurstRules *rules, const Combo *combo, Burst *burst) {
    *burst = burst_after(rules, &combo->approach, 0);
    burst->bank = INFINITY; // the replay counts the cookies, and to the last one
    for (int i = 0; i < combo->count; i++) {
        if (!make_cast(rules, burst, combo, &combo->casts[i])) {
            return false;
        }
    }
    return burst_click_the_wanted(rules, burst);
}

// The burst can click only its own cookies.
static void stop_for_other_cookies(const Combo *combo, int others, Script *script) {
    for (const ComboCast *cast = combo->casts; cast < combo->casts + combo->count; cast++) {
        if (cast->on_screen < others) {
            script_stop(script, (Obstacle){OBSTACLE_OTHERS_ON_SCREEN, .need = cast->on_screen,
                                           .have = others});
        }
    }
}

// A combo that cannot be made in time is made again with no clock, and the replay names what stops
// it.
static void add_burst(BurstRules *rules, const Combo *combo, Script *script, Playthrough game) {
    Cast casts[COMBO_MAX_CASTS];
    casts_from(&rules->grimoire->settled, combo->first, combo->count, casts);
    rules->casts = casts;
    Burst burst;
    if (!make_burst(rules, combo, &burst)) {
        rules->is_ideal = true;
        make_burst(rules, combo, &burst);
        rules->is_ideal = false;
    }
    rules->casts = NULL;
    game.pace = BURST_MOVE_SECONDS;
    for (int i = 0; i < burst.move_count; i++) {
        script_add(script, &game, rules->moves[i]);
    }
    stop_for_other_cookies(combo, rules->grimoire->bakery.on_screen, script);
}

static bool refills(const Combo *combo) {
    return combo->payment == PAY_WITH_REFILL;
}

BurstRules *combo_rules_of(const GrimoireState *grimoire) {
    BurstRules *rules = allocate(1, sizeof *rules);
    burst_rules_start(rules, grimoire, 0, false);
    rules->also_wanted = ~(BitSet)0; // a combo summons nothing that it was not asked for
    return rules;
}

void combo_rules_free(BurstRules *rules) {
    burst_rules_free(rules);
    free(rules);
}

Script combo_burst_by(BurstRules *rules, const Combo *combo) {
    Script script = {0};
    Playthrough game;
    approach_jump(rules->grimoire, &combo->approach, refills(combo), &script, &game);
    add_burst(rules, combo, &script, game);
    return script;
}

Script combo_burst(const GrimoireState *grimoire, const Combo *combo) {
    BurstRules *rules = combo_rules_of(grimoire);
    const Script script = combo_burst_by(rules, combo);
    combo_rules_free(rules);
    return script;
}

Script combo_moves(const GrimoireState *grimoire, const Combo *combo) {
    Script script = {0};
    Playthrough game;
    approach_play(grimoire, (int)approach_casts(&combo->approach), refills(combo), &script, &game);
    BurstRules *rules = combo_rules_of(grimoire);
    add_burst(rules, combo, &script, game);
    combo_rules_free(rules);
    return script;
}
