// Buildings, auras, gods, seasons, the golden switch and refills.
#include <float.h>
#include <math.h>

#include "model/bakery/present.h"
#include "model/bakery/upgrade_ids.h"
#include "model/moves/makers.h"
#include "model/production/prices.h"

enum { FIRST_AURA_LEVEL = 5 };

// Sold or sacrificed, the last grandma takes the wrinklers and any pledge with her.
static void change_count(Scenario *scenario, MadeMove *made, Building building, int32_t more) {
    scenario_add_buildings(scenario, building, more);
    if (building != BUILDING_GRANDMA || more >= 0 || scenario->grandmas > 0) {
        return;
    }
    made->loses_last_grandma = true;
    move_pops_wrinklers(made, scenario);
    scenario->pledge_ends = 0;
}

void make_set_count(Playthrough *game, MadeMove *made) {
    Scenario *scenario = &game->scenario;
    const Building building = made->move.count.building;
    const int32_t to = made->move.count.to;
    made->owned = scenario_building_count(scenario, building);
    if (to > made->owned) {
        const double price = building_price(scenario, building, made->owned, to);
        const double rounding = to - made->owned - 1; // the game rounds each one's price up
        move_pays(made, game, fmin(price + rounding, DBL_MAX));
    }
    made->is_guessed = !scenario_counts_are_known(scenario) && building != BUILDING_GRANDMA &&
                       building != BUILDING_WIZARD_TOWER;
    made->buy_back = building_price(scenario, building, to, made->owned);
    made->refund = building_refund(scenario, building, made->owned, to);
    scenario->bank = fmin(scenario->bank + made->refund, DBL_MAX);
    change_count(scenario, made, building, to - made->owned);
    run_grimoire(game, 0);
}

void make_set_aura(Playthrough *game, MadeMove *made) {
    Scenario *scenario = &game->scenario;
    const int slot = made->move.aura.slot;
    const Aura aura = made->move.aura.aura;
    const int level = scenario->dragon_level;
    const int slot_level = slot == 0 ? FIRST_AURA_LEVEL : SECOND_AURA_LEVEL;
    made->replaced = scenario_aura_in(scenario, slot);
    move_needs(made, scenario_has_trained(scenario, aura),
               (Obstacle){OBSTACLE_AURA_UNTRAINED, .aura = aura, .need = aura + 4, .have = level});
    move_needs(made, level >= slot_level,
               (Obstacle){OBSTACLE_AURA_SLOT_HIDDEN, .aura = made->replaced, .need = slot_level,
                          .have = level});
    move_needs(made, aura == AURA_NONE || aura != scenario_aura_in(scenario, 1 - slot),
               (Obstacle){OBSTACLE_AURA_IN_USE, .aura = aura});
    made->sacrifices = aura != made->replaced && scenario->buildings > 0;
    made->sacrificed = scenario_highest_building(scenario);
    change_count(scenario, made, made->sacrificed, made->sacrifices ? -1 : 0);
    scenario_set_aura_in(scenario, slot, aura);
}

void make_slot_god(Playthrough *game, MadeMove *made) {
    Scenario *scenario = &game->scenario;
    const int from = scenario_god_slot(scenario, made->move.god.god);
    const int to = made->move.god.slot;
    move_needs_open(made, game, MINIGAME_PANTHEON);
    if (from == to) {
        return;
    }
    made->displaced = to == OUT_OF_PANTHEON ? GOD_NONE : scenario->pantheon[to];
    if (from != OUT_OF_PANTHEON) {
        scenario->pantheon[from] = made->displaced;
    } else if (made->displaced != GOD_NONE && scenario_traits(scenario)->swap_breaks_import) {
        game->import_crashes = true;
    }
    if (to != OUT_OF_PANTHEON) {
        move_needs(made, scenario->swaps > 0,
                   (Obstacle){OBSTACLE_NO_SWAP, .time = next_swap_time(scenario)});
        scenario->pantheon[to] = made->move.god.god;
        scenario->swaps = max_int(scenario->swaps - 1, 0);
        scenario->swap_time = made->at;
    }
}

void make_set_season(Playthrough *game, MadeMove *made) {
    Scenario *scenario = &game->scenario;
    const Season season = made->move.season;
    if (season == scenario->season) {
        return;
    }
    move_needs(made, scenario_owns(scenario, UPGRADE_SEASON_SWITCHER),
               (Obstacle){.kind = OBSTACLE_NO_SEASON_SWITCHER});
    if (season == SEASON_NONE) {
        move_needs(made, scenario->holiday == SEASON_NONE,
                   (Obstacle){OBSTACLE_HOLIDAY, .season = scenario->holiday});
        move_needs(made, !scenario->season_stuck,
                   (Obstacle){OBSTACLE_SEASON_STUCK, .season = scenario->season});
        scenario->season_ends = 0;
    } else {
        move_pays_for_upgrade(made, game, season_price(scenario));
        scenario->season_switches++;
        scenario->season_ends = made->at + MS_PER_DAY;
    }
    scenario->season = season;
    scenario->season_stuck = false;
}

// The store names each of the two for the state that it ends.
void make_golden_switch(Playthrough *game, MadeMove *made) {
    Scenario *scenario = &game->scenario;
    const bool turns_on = made->move.purchase == BUY_SWITCH_ON;
    const bool is_on = scenario_owns(scenario, UPGRADE_GOLDEN_SWITCH);
    move_needs(made, turns_on ? !is_on && golden_switch_is_unlocked(scenario) : is_on,
               (Obstacle){OBSTACLE_NOT_ON_SALE, .purchase = made->move.purchase});
    move_pays_for_upgrade(made, game, golden_switch_price(scenario));
    scenario_set_upgrade(scenario, UPGRADE_GOLDEN_SWITCH, turns_on);
}

void make_refill(Playthrough *game, MadeMove *made) {
    Scenario *scenario = &game->scenario;
    move_needs_open(made, game, made->move.minigame);
    move_needs(made, scenario->lumps && scenario->lumps_held > 0,
               (Obstacle){.kind = OBSTACLE_NO_LUMP});
    move_needs(made, scenario->refill_wait <= 0,
               (Obstacle){OBSTACLE_REFILL_WAIT, .need = scenario->refill_wait});
    scenario->lumps_held = max_int(scenario->lumps_held - 1, 0);
    scenario->refill_wait = REFILL_WAIT_SECONDS;
    if (made->move.minigame == MINIGAME_PANTHEON) {
        scenario->swaps = SWAPS_MAX;
        scenario->swap_time = made->at;
    } else if (made->move.minigame == MINIGAME_GRIMOIRE) {
        scenario->magic =
            fmin(scenario->magic + REFILL_MAGIC, magic_maximum(scenario, scenario->towers));
    }
}
