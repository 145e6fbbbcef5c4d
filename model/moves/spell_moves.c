// Spells, gambles in the air, and the cookies that they summon.
#include <math.h>
#include <string.h>

#include "model/bakery/buffs.h"
#include "model/bakery/cookie_stay.h"
#include "model/bakery/upgrade_ids.h"
#include "model/chance/game_random.h"
#include "model/chance/roll.h"
#include "model/moves/makers.h"
#include "model/production/bank_losses.h"
#include "model/production/prices.h"
#include "model/production/production.h"
#include "model/production/upgrade_kinds.h"
#include "model/spells/fate_rule.h"

static int maximum_magic(const Scenario *scenario) {
    return magic_maximum(scenario, scenario->towers);
}

static void remove_summoned(Playthrough *game, int index) {
    game->summoned_count--;
    game->scenario.on_screen--;
    memmove(game->summoned + index, game->summoned + index + 1,
            (size_t)(game->summoned_count - index) * sizeof *game->summoned);
}

void run_grimoire(Playthrough *game, double seconds) {
    Scenario *scenario = &game->scenario;
    scenario->magic = magic_after(scenario->magic, seconds, maximum_magic(scenario));
    for (int i = game->summoned_count - 1; i >= 0; i--) {
        if (game->summoned[i].fades <= game->clock) {
            remove_summoned(game, i);
        }
    }
}

void make_await_magic(Playthrough *game, MadeMove *made) {
    const int maximum = maximum_magic(&game->scenario);
    made->seconds = magic_seconds(game->scenario.magic, maximum, maximum);
    playthrough_run(game, made->seconds);
    game->scenario.magic = maximum;
}

static GameRandom spell_dice(const Scenario *scenario) {
    return game_random(fate_seed(scenario, scenario->spells_cast).text);
}

static Effect summon(Playthrough *game, double backfire_chance, bool backfires) {
    Scenario *scenario = &game->scenario;
    Rule rule;
    fate_cast_rule(scenario, backfire_chance, &rule);
    GameRandom random = spell_dice(scenario);
    const Effect effect = (Effect)rule_roll(&rule, NO_ITEM, game_random_dice(&random));
    if (game->summoned_count == SUMMONED_MAX) {
        remove_summoned(game, 0);
    }
    const double alone =
        cookie_sure_stay_seconds(scenario, backfires ? COOKIE_WRATH : COOKIE_GOLDEN);
    const double stay = cookie_stay_among(alone, scenario->on_screen);
    game->summoned[game->summoned_count] =
        (SummonedCookie){effect, game->clock + stay * MS_PER_SECOND};
    game->summoned_count++;
    scenario->on_screen++;
    return effect;
}

static void leave_buff(Scenario *scenario, Spell spell, bool backfires) {
    const SpellBuff left = spell_buff(spell, backfires);
    const SpellBuff other = spell_buff(spell, !backfires);
    if (left.seconds == 0) {
        return;
    }
    if (other.seconds > 0) {
        buff_end(scenario, other.buff);
    }
    buff_renew(scenario, left.buff, left.seconds);
}

// Of every spell but the two that summon and gamble. Winnings are not counted.
static void take_effect(Scenario *scenario, Spell spell, bool backfires) {
    if (spell == SPELL_CONJURE_BAKED_GOODS && backfires) {
        scenario->bank -= conjure_takes(scenario->bank, production_now(scenario));
    } else if (spell == SPELL_STRETCH_TIME) {
        buffs_stretch(scenario, backfires);
    } else if (spell == SPELL_SPONTANEOUS_EDIFICE) {
        scenario_add_buildings(scenario, BUILDING_COUNT, backfires ? -1 : 1);
    } else if (spell == SPELL_RESURRECT_ABOMINATION) {
        scenario->wrinklers += backfires ? -1 : 1;
    }
    leave_buff(scenario, spell, backfires);
}

static void check_cookie(MadeMove *made, Effect summoned) {
    move_needs(made, summoned == made->move.cookie.gives,
               (Obstacle){OBSTACLE_OTHER_COOKIE, .effect = summoned});
}

// At the count as it stands. False if the spell has nothing to act on.
static bool resolve(Playthrough *game, MadeMove *made, Spell spell, bool by_gamble) {
    Scenario *scenario = &game->scenario;
    const bool is_fate = spell == SPELL_HAND_OF_FATE;
    const double usual = is_fate ? fate_backfire_chance(scenario) : spell_backfire_chance(scenario);
    const double chance = by_gamble ? gamble_backfire_chance(usual) : usual;
    GameRandom random = spell_dice(scenario);
    made->backfires = spell_backfires(game_random_draw(&random), chance);
    if (!spell_can_act(scenario, spell, made->backfires)) {
        return false;
    }
    check_cookie(made, is_fate ? summon(game, chance, made->backfires) : NO_COOKIE);
    take_effect(scenario, spell, made->backfires);
    return true;
}

static bool throw_gamble(Playthrough *game, MadeMove *made, int fee) {
    const Scenario *scenario = &game->scenario;
    const SpellCosts costs = spell_costs(scenario, maximum_magic(scenario));
    GameRandom random = spell_dice(scenario);
    const Spell picked = gamble_pick(&costs, scenario->magic, game_random_draw(&random));
    if (picked == SPELL_NONE || game->gamble_count == GAMBLES_MAX) {
        return false;
    }
    game->gambles[game->gamble_count] =
        (PendingGamble){picked, costs.of[picked] * GAMBLE_COST_SHARE, fee};
    game->gamble_count++;
    made->spell = picked;
    check_cookie(made, NO_COOKIE);
    return true;
}

void make_cast(Playthrough *game, MadeMove *made) {
    Scenario *scenario = &game->scenario;
    const Spell spell = made->move.cookie.spell;
    const int cost = spell_cost(scenario, spell, maximum_magic(scenario));
    made->count = scenario->spells_cast;
    move_needs_open(made, game, MINIGAME_GRIMOIRE);
    move_needs(made, scenario->magic >= cost,
               (Obstacle){OBSTACLE_TOO_LITTLE_MAGIC, .spell = spell, .need = cost,
                          .have = scenario->magic});
    const bool acted = spell == SPELL_GAMBLERS_FEVER_DREAM ? throw_gamble(game, made, cost)
                                                           : resolve(game, made, spell, false);
    if (move_needs(made, acted, (Obstacle){OBSTACLE_NOTHING_TO_ACT_ON, .spell = spell})) {
        scenario->magic = fmax(scenario->magic - cost, 0);
        scenario->spells_cast++;
    }
}

void make_land(Playthrough *game, MadeMove *made) {
    Scenario *scenario = &game->scenario;
    if (!move_needs(made, game->gamble_count > 0, (Obstacle){.kind = OBSTACLE_NO_GAMBLE})) {
        return;
    }
    const PendingGamble gamble = game->gambles[0];
    game->gamble_count--;
    memmove(game->gambles, game->gambles + 1, (size_t)game->gamble_count * sizeof gamble);
    made->spell = gamble.spell;
    made->count = scenario->spells_cast;
    made->refunded = scenario->magic < gamble.cost || !resolve(game, made, gamble.spell, true);
    scenario->magic += made->refunded ? gamble.fee : -gamble.cost;
    if (made->refunded) {
        check_cookie(made, NO_COOKIE);
    }
}

// Each upgrade that strengthens the veil also lets it stand one click in ten. No plan counts on
// that.
static VeilLoss break_veil(Scenario *scenario) {
    const WideSet owned = upgrades_owned(scenario);
    VeilLoss loss = {.chance = 1 - 0.1 * kind_count(&owned, VEIL_BOOSTS),
                     .production_before = production_at_rest(scenario)};
    scenario->veil = false;
    loss.production_after = production_at_rest(scenario);
    loss.price = upgrade_price(scenario, veil_price(scenario));
    return loss;
}

// The cookie's buff or gain is left to the planner, which is there to count it.
void make_click(Playthrough *game, MadeMove *made) {
    Scenario *scenario = &game->scenario;
    const Effect effect = made->move.cookie.gives;
    int index = 0;
    while (index < game->summoned_count && game->summoned[index].effect != effect) {
        index++;
    }
    if (move_needs(made, index < game->summoned_count,
                   (Obstacle){OBSTACLE_COOKIE_GONE, .effect = effect})) {
        remove_summoned(game, index);
    }
    if (effect == EFFECT_RUIN) {
        scenario->bank -= ruin_takes(scenario->bank, production_now(scenario));
    }
    if (scenario->veil) {
        made->veil = break_veil(scenario);
    }
    const int slot = scenario_god_slot(scenario, GOD_HOLOBORE);
    if (slot >= 0) {
        made->unslots_holobore = true;
        scenario->pantheon[slot] = GOD_NONE;
        scenario->swaps = 0;
        scenario->swap_time = made->at;
    }
}
