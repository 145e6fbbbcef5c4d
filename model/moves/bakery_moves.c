// Buildings, auras, gods, seasons, the golden switch and refills.
#include <float.h>
#include <math.h>

#include "model/bakery/present.h"
#include "model/bakery/upgrade_ids.h"
#include "model/moves/makers.h"
#include "model/production/prices.h"

enum { FIRST_AURA_LEVEL = 5 };

// Sold or sacrificed, the last grandma takes the wrinklers and any pledge with her.
static void change_count(Scenario *scenario, Deed *deed, Building building, int32_t more) {
    scenario_add_buildings(scenario, building, more);
    if (building != BUILDING_GRANDMA || more >= 0 || scenario->grandmas > 0) {
        return;
    }
    deed->loses_last_grandma = true;
    deed_pops_wrinklers(deed, scenario);
    scenario->pledge_ends = 0;
}

void make_set_count(Playthrough *game, Deed *deed) {
    Scenario *scenario = &game->scenario;
    const Building building = deed->move.count.building;
    const int32_t to = deed->move.count.to;
    deed->owned = scenario_building_count(scenario, building);
    if (to > deed->owned) {
        const double price = building_price(scenario, building, deed->owned, to);
        const double rounding = to - deed->owned - 1; // the game rounds each one's price up
        deed_pays(deed, game, fmin(price + rounding, DBL_MAX));
    }
    deed->is_guessed = !scenario_counts_are_known(scenario) && building != BUILDING_GRANDMA &&
                       building != BUILDING_WIZARD_TOWER;
    deed->buy_back = building_price(scenario, building, to, deed->owned);
    deed->refund = building_refund(scenario, building, deed->owned, to);
    scenario->bank = fmin(scenario->bank + deed->refund, DBL_MAX);
    change_count(scenario, deed, building, to - deed->owned);
    run_grimoire(game, 0);
}

void make_set_aura(Playthrough *game, Deed *deed) {
    Scenario *scenario = &game->scenario;
    const int slot = deed->move.aura.slot;
    const Aura aura = deed->move.aura.aura;
    const int level = scenario->dragon_level;
    const int slot_level = slot == 0 ? FIRST_AURA_LEVEL : SECOND_AURA_LEVEL;
    deed->replaced = scenario_aura_in(scenario, slot);
    deed_needs(deed, scenario_has_trained(scenario, aura),
               (Obstacle){OBSTACLE_AURA_UNTRAINED, .aura = aura, .need = aura + 4, .have = level});
    deed_needs(deed, level >= slot_level,
               (Obstacle){OBSTACLE_AURA_SLOT_HIDDEN, .aura = deed->replaced, .need = slot_level,
                          .have = level});
    deed_needs(deed, aura == AURA_NONE || aura != scenario_aura_in(scenario, 1 - slot),
               (Obstacle){OBSTACLE_AURA_IN_USE, .aura = aura});
    deed->sacrifices = aura != deed->replaced && scenario->buildings > 0;
    deed->sacrificed = scenario_highest_building(scenario);
    change_count(scenario, deed, deed->sacrificed, deed->sacrifices ? -1 : 0);
    scenario_set_aura_in(scenario, slot, aura);
}

void make_slot_god(Playthrough *game, Deed *deed) {
    Scenario *scenario = &game->scenario;
    const int from = scenario_god_slot(scenario, deed->move.god.god);
    const int to = deed->move.god.slot;
    deed_needs_open(deed, game, MINIGAME_PANTHEON);
    if (from == to) {
        return;
    }
    deed->displaced = to == OUT_OF_PANTHEON ? GOD_NONE : scenario->pantheon[to];
    if (from != OUT_OF_PANTHEON) {
        scenario->pantheon[from] = deed->displaced;
    } else if (deed->displaced != GOD_NONE && scenario_traits(scenario)->swap_breaks_import) {
        game->import_crashes = true;
    }
    if (to != OUT_OF_PANTHEON) {
        deed_needs(deed, scenario->swaps > 0,
                   (Obstacle){OBSTACLE_NO_SWAP, .time = next_swap_time(scenario)});
        scenario->pantheon[to] = deed->move.god.god;
        scenario->swaps = max_int(scenario->swaps - 1, 0);
        scenario->swap_time = deed->at;
    }
}

void make_set_season(Playthrough *game, Deed *deed) {
    Scenario *scenario = &game->scenario;
    const Season season = deed->move.season;
    if (season == scenario->season) {
        return;
    }
    deed_needs(deed, scenario_owns(scenario, UPGRADE_SEASON_SWITCHER),
               (Obstacle){.kind = OBSTACLE_NO_SEASON_SWITCHER});
    if (season == SEASON_NONE) {
        deed_needs(deed, scenario->holiday == SEASON_NONE,
                   (Obstacle){OBSTACLE_HOLIDAY, .season = scenario->holiday});
        deed_needs(deed, !scenario->season_stuck,
                   (Obstacle){OBSTACLE_SEASON_STUCK, .season = scenario->season});
        scenario->season_ends = 0;
    } else {
        deed_pays_for_upgrade(deed, game, season_price(scenario));
        scenario->season_switches++;
        scenario->season_ends = deed->at + MS_PER_DAY;
    }
    scenario->season = season;
    scenario->season_stuck = false;
}

// The store names each of the two for the state that it ends.
void make_golden_switch(Playthrough *game, Deed *deed) {
    Scenario *scenario = &game->scenario;
    const bool turns_on = deed->move.purchase == BUY_SWITCH_ON;
    const bool is_on = scenario_owns(scenario, UPGRADE_GOLDEN_SWITCH);
    deed_needs(deed, turns_on ? !is_on && golden_switch_is_unlocked(scenario) : is_on,
               (Obstacle){OBSTACLE_NOT_ON_SALE, .purchase = deed->move.purchase});
    deed_pays_for_upgrade(deed, game, golden_switch_price(scenario));
    scenario_set_upgrade(scenario, UPGRADE_GOLDEN_SWITCH, turns_on);
}

void make_refill(Playthrough *game, Deed *deed) {
    Scenario *scenario = &game->scenario;
    deed_needs_open(deed, game, deed->move.minigame);
    deed_needs(deed, scenario->lumps && scenario->lumps_held > 0,
               (Obstacle){.kind = OBSTACLE_NO_LUMP});
    deed_needs(deed, scenario->refill_wait <= 0,
               (Obstacle){OBSTACLE_REFILL_WAIT, .need = scenario->refill_wait});
    scenario->lumps_held = max_int(scenario->lumps_held - 1, 0);
    scenario->refill_wait = REFILL_WAIT_SECONDS;
    if (deed->move.minigame == MINIGAME_PANTHEON) {
        scenario->swaps = SWAPS_MAX;
        scenario->swap_time = deed->at;
    } else if (deed->move.minigame == MINIGAME_GRIMOIRE) {
        scenario->magic =
            fmin(scenario->magic + REFILL_MAGIC, magic_maximum(scenario, scenario->towers));
    }
}
