// The grandmapocalypse. Its phase rises by chance, so a playthrough keeps the range that may hold.
#include <math.h>

#include "model/bakery/present.h"
#include "model/moves/makers.h"
#include "model/production/prices.h"

static void hold_at(Playthrough *game, Phase phase) {
    game->scenario.phase = phase;
    game->angriest = phase;
}

void run_grandmas(Playthrough *game, double seconds) {
    Scenario *scenario = &game->scenario;
    const Phase highest = scenario_highest_phase(scenario);
    if (scenario->grandmas == 0 || scenario_owns(scenario, UPGRADE_ELDER_COVENANT)) {
        hold_at(game, PHASE_APPEASED);
    } else if (highest != PHASE_APPEASED && !scenario_is_pledged(scenario, (int64_t)game->clock)) {
        scenario->pledge_ends = 0;
        scenario->phase = (Phase)max_int((int)scenario->phase, PHASE_AWOKEN);
        game->angriest =
            (Phase)max_int((int)game->angriest, (int)(seconds > 0 ? highest : scenario->phase));
    }
}

// What they hold is not counted on: the save is older than the wrinklers that are popped.
void move_pops_wrinklers(MadeMove *made, Scenario *scenario) {
    made->wrinklers_popped = scenario->wrinklers;
    scenario->wrinklers = 0;
    scenario->shiny_wrinklers = 0;
    scenario->swallowed = 0;
}

static void buy_pledge(Playthrough *game, MadeMove *made) {
    Scenario *scenario = &game->scenario;
    const bool longer = scenario_owns(scenario, UPGRADE_SACRIFICIAL_ROLLING_PINS);
    move_needs(made, scenario_owns(scenario, UPGRADE_ELDER_PACT),
               (Obstacle){OBSTACLE_NO_RESEARCH, .phase = PHASE_ANGERED});
    move_needs(made, grandmas_can_stir(scenario) && !scenario_is_pledged(scenario, made->at),
               (Obstacle){OBSTACLE_NOT_ON_SALE, .purchase = BUY_PLEDGE});
    move_pays_for_upgrade(made, game, pledge_price(scenario));
    scenario->pledges++;
    scenario->pledge_ends = made->at + (longer ? 60 : 30) * MS_PER_MINUTE;
}

static void buy_covenant(Playthrough *game, MadeMove *made) {
    Scenario *scenario = &game->scenario;
    move_needs(made, scenario_owns(scenario, UPGRADE_ELDER_PACT),
               (Obstacle){OBSTACLE_NO_RESEARCH, .phase = PHASE_ANGERED});
    move_needs(made, scenario->pledges > 0, (Obstacle){.kind = OBSTACLE_NEVER_PLEDGED});
    move_needs(made, !scenario_owns(scenario, UPGRADE_ELDER_COVENANT),
               (Obstacle){OBSTACLE_NOT_ON_SALE, .purchase = BUY_COVENANT});
    move_pays_for_upgrade(made, game, COVENANT_PRICE);
    scenario_set_upgrade(scenario, UPGRADE_ELDER_COVENANT, true);
    scenario->pledge_ends = 0;
}

void make_buy(Playthrough *game, MadeMove *made) {
    Scenario *scenario = &game->scenario;
    if (made->move.purchase == BUY_SWITCH_ON || made->move.purchase == BUY_SWITCH_OFF) {
        make_golden_switch(game, made);
        return;
    }
    if (made->move.purchase == BUY_REVOKE) {
        move_needs(made, scenario_owns(scenario, UPGRADE_ELDER_COVENANT),
                   (Obstacle){OBSTACLE_NOT_ON_SALE, .purchase = BUY_REVOKE});
        move_pays_for_upgrade(made, game, REVOKE_PRICE);
        scenario_set_upgrade(scenario, UPGRADE_ELDER_COVENANT, false);
        return;
    }
    (made->move.purchase == BUY_PLEDGE ? buy_pledge : buy_covenant)(game, made);
    move_pops_wrinklers(made, scenario);
    hold_at(game, PHASE_APPEASED);
}

void make_await_phase(Playthrough *game, MadeMove *made) {
    const Scenario *scenario = &game->scenario;
    const Phase phase = made->move.phase;
    if (playthrough_phases(game) == bit_of((int)phase)) {
        return;
    }
    move_needs(made, phase <= scenario_highest_phase(scenario),
               (Obstacle){OBSTACLE_NO_RESEARCH, .phase = phase});
    move_needs(made, phase >= scenario->phase && grandmas_can_stir(scenario),
               (Obstacle){OBSTACLE_PHASE_HELD, .phase = phase});
    move_needs(made, phase >= game->angriest, (Obstacle){OBSTACLE_PHASE_PASSES, .phase = phase});
    const double pledged = scenario_is_pledged(scenario, made->at)
                               ? (double)(scenario->pledge_ends - made->at) / MS_PER_SECOND
                               : 0;
    made->seconds = ceil(pledged) + (phase > PHASE_AWOKEN ? RISE_SECONDS : 0);
    playthrough_run(game, made->seconds);
    hold_at(game, phase);
}
