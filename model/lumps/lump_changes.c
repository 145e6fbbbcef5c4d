#include "model/lumps/lump_changes.h"

#include <math.h>

#include "model/bakery/present.h"
#include "model/production/prices.h"

// A pledge with less left than this is not relied on: people read before they act.
enum { PLEDGE_MARGIN_MS = 5 * MS_PER_MINUTE };

static void make(Draft *draft, Move move) {
    const Scenario *scenario = &draft->game.scenario;
    script_add(&draft->script, &draft->game, move);
    if (move.kind == MOVE_WAIT && scenario->grandmas > 0) { // without any, a pledge stands still
        draft->pledge_left -= (int64_t)(move.seconds * MS_PER_SECOND);
    }
    if (draft->script.moves[draft->script.count - 1].loses_last_grandma) {
        draft->pledge_left = 0;
    }
    const int64_t falls = lump_falls_running(scenario);
    if (falls < draft->deadline) {
        draft->deadline = falls;
    }
}

static bool has_auras(const Scenario *scenario, unsigned auras) {
    for (int i = 0; i < LUMP_AURA_COUNT; i++) {
        if (has_bit(auras, i) != scenario_has_aura(scenario, LUMP_AURAS[i])) {
            return false;
        }
    }
    return true;
}

bool lump_setup_is_kept(const Scenario *scenario, LumpSetup setup) {
    const int place =
        rigidel_counts_on_import(scenario) ? scenario_god_slot(scenario, GOD_RIGIDEL) : RIGIDEL_OFF;
    return scenario->grandmas == setup.grandmas && place == (int)setup.rigidel &&
           has_auras(scenario, setup.auras);
}

// How gladly a slot's aura is given up: first one that has to go, never one that is wanted.
static int dispensability(Aura aura, unsigned wanted) {
    for (int i = 0; i < LUMP_AURA_COUNT; i++) {
        if (aura == LUMP_AURAS[i]) {
            return has_bit(wanted, i) ? 0 : 4;
        }
    }
    if (aura == AURA_NONE) {
        return 3;
    }
    return aura == AURA_RADIANT_APPETITE ? 1 : 2;
}

static int slot_to_give_up(const Scenario *scenario, unsigned wanted) {
    const int first = dispensability(scenario_aura_in(scenario, 0), wanted);
    const int second = dispensability(scenario_aura_in(scenario, 1), wanted);
    return first == 0 || (scenario->dragon_level >= SECOND_AURA_LEVEL && second > first);
}

static void set_auras(Draft *draft, LumpSetup setup) {
    const Scenario *scenario = &draft->game.scenario;
    for (int i = 0; i < LUMP_AURA_COUNT; i++) {
        if (has_bit(setup.auras, i) && !scenario_has_aura(scenario, LUMP_AURAS[i])) {
            make(draft, move_set_aura(slot_to_give_up(scenario, setup.auras), LUMP_AURAS[i]));
        }
    }
    for (int i = 0; i < LUMP_AURA_COUNT; i++) {
        if (!has_bit(setup.auras, i) && scenario_has_aura(scenario, LUMP_AURAS[i])) {
            make(draft, move_set_aura(scenario_aura_in(scenario, 1) == LUMP_AURAS[i], AURA_NONE));
        }
    }
}

static bool moves_rigidel(const Scenario *scenario, LumpSetup setup) {
    return setup.rigidel != RIGIDEL_OFF &&
           scenario_god_slot(scenario, GOD_RIGIDEL) != (int)setup.rigidel;
}

// If there is no way to a swap, moving Rigidel will say so.
static void get_swap(Draft *draft, const LumpPlan *plan, bool hurried) {
    const Scenario *scenario = &draft->game.scenario;
    if (!moves_rigidel(scenario, plan->setup) || scenario->swaps > 0) {
        return;
    }
    const double due = (double)next_swap_time(scenario);
    const double falls = fmin((double)draft->deadline,
                              (double)scenario->lump_time + lump_pace_fall(scenario, plan->pace));
    if (due > 0 && due + PLEDGE_MARGIN_MS < falls && !hurried) {
        // In whole minutes, with one to spare for a game whose frames run short.
        make(draft, move_wait(60 * (ceil((due - draft->game.clock) / MS_PER_MINUTE) + 1)));
    } else if (scenario->lumps_held > 0 && !scenario->born_again && scenario->temple_level > 0) {
        if (scenario->refill_wait > 0) {
            make(draft, move_wait(ceil(scenario->refill_wait) + 1));
        }
        script_open(&draft->script, &draft->game, MINIGAME_PANTHEON);
        make(draft, move_refill(MINIGAME_PANTHEON));
    }
}

static void place_rigidel(Draft *draft, LumpSetup setup) {
    const Scenario *scenario = &draft->game.scenario;
    if (!moves_rigidel(scenario, setup)) {
        return;
    }
    script_open(&draft->script, &draft->game, MINIGAME_PANTHEON);
    const God occupant = scenario->pantheon[setup.rigidel];
    if (occupant != GOD_NONE && scenario_god_slot(scenario, GOD_RIGIDEL) < 0 &&
        scenario_traits(scenario)->swap_breaks_import) {
        make(draft, move_slot_god(occupant, OUT_OF_PANTHEON));
    }
    make(draft, move_slot_god(GOD_RIGIDEL, (int)setup.rigidel));
}

static void set_grandmas(Draft *draft, LumpSetup setup) {
    if (draft->game.scenario.grandmas != setup.grandmas) {
        make(draft, move_set_count(BUILDING_GRANDMA, setup.grandmas));
    }
}

static void sell_grandmas(Draft *draft, LumpSetup setup) {
    if (draft->game.scenario.grandmas > setup.grandmas) {
        set_grandmas(draft, setup);
    }
}

static void switch_rigidel(Draft *draft, bool on) {
    const Scenario *scenario = &draft->game.scenario;
    if (rigidel_is_active(scenario) != on) {
        const TotalChange change = lump_total_change(scenario, on, draft->budget);
        make(draft,
             move_set_count(change.building,
                            scenario_building_count(scenario, change.building) + change.more));
    }
}

static void rest_rigidel(Draft *draft, LumpSetup setup) {
    (void)setup;
    switch_rigidel(draft, false);
}

static bool phase_will_do(const Draft *draft, BitSet phases) {
    const Playthrough *game = &draft->game;
    const BitSet early = draft->pledge_left > 0 ? bit_of(PHASE_APPEASED) : 0;
    Playthrough later = *game;
    if (scenario_is_pledged(&game->scenario, (int64_t)game->clock)) {
        later.scenario.pledge_ends -= PLEDGE_MARGIN_MS;
        playthrough_run(&later, game->pace);
    }
    return ((early | playthrough_phases(game) | playthrough_phases(&later)) & ~phases) == 0;
}

static void pledge_anew(Draft *draft) {
    if (draft->pledge_left > 0) {
        make(draft, move_wait(ceil((double)draft->pledge_left / MS_PER_SECOND) + 1));
    }
    make(draft, move_buy(BUY_PLEDGE));
}

// A pledge that is running cannot be bought again, but the covenant takes its place.
static void appease(Draft *draft, bool hurried) {
    if (hurried && draft->pledge_left > 0) {
        make(draft, move_buy(BUY_COVENANT));
    } else {
        pledge_anew(draft);
    }
}

// A phase on the way up may be over within seconds. It is sure to be caught only by a player who is
// already watching, which takes the end of a pledge.
static void rouse(Draft *draft, Phase phase, bool hurried) {
    const Scenario *scenario = &draft->game.scenario;
    const bool is_highest = phase >= scenario_highest_phase(scenario);
    const bool is_held =
        scenario_is_pledged(scenario, (int64_t)draft->game.clock + PLEDGE_MARGIN_MS);
    const bool is_cheap = COVENANT_PRICE <= draft->budget;
    if (is_highest && is_held && is_cheap != hurried) {
        make(draft, move_buy(BUY_COVENANT));
    }
    if (scenario_owns(scenario, UPGRADE_ELDER_COVENANT)) {
        make(draft, move_buy(BUY_REVOKE));
    }
    if (!is_highest && !is_held) {
        if (!scenario_owns(scenario, UPGRADE_ELDER_PACT)) {
            script_stop(&draft->script, (Obstacle){OBSTACLE_PHASE_PASSES, .phase = phase});
        } else {
            pledge_anew(draft);
        }
    }
    make(draft, move_await_phase(phase));
}

static void reach_phase(Draft *draft, const LumpPlan *plan, bool hurried) {
    if (phase_will_do(draft, plan->phases)) {
        return;
    }
    if (plan->setup.phase == PHASE_APPEASED) {
        appease(draft, hurried);
    } else {
        rouse(draft, plan->setup.phase, hurried);
    }
}

typedef void Change(Draft *draft, LumpSetup setup);
enum { ORDER_LENGTH = 4 };

// Any change can switch Rigidel on in passing, through the total. So several orders are kept.
static Change *const ORDERS[][ORDER_LENGTH] = {
    {sell_grandmas, set_auras, place_rigidel, set_grandmas},
    {rest_rigidel, sell_grandmas, set_auras, place_rigidel},
    {set_auras, sell_grandmas, place_rigidel, set_grandmas},
    {place_rigidel, sell_grandmas, set_auras, set_grandmas},
    {rest_rigidel, set_auras, sell_grandmas, place_rigidel},
    {place_rigidel, rest_rigidel, set_auras, set_grandmas},
    {set_auras, place_rigidel, rest_rigidel, set_grandmas},
};
_Static_assert(2 * COUNT_OF(ORDERS) == APPROACH_COUNT, "each order is tried calmly and hurriedly");

ChangeManner approach_numbered(int number) {
    return (ChangeManner){.hurried = number % 2, .order = number / 2};
}

// The total comes after all that changes it, and the phase is last, since it drifts.
void draft_changes(Draft *draft, const LumpPlan *plan, ChangeManner how) {
    const Scenario *scenario = &draft->game.scenario;
    const int64_t now = (int64_t)draft->game.clock;
    draft->pledge_left = scenario_is_pledged(scenario, now) ? scenario->pledge_ends - now : 0;
    get_swap(draft, plan, how.hurried);
    playthrough_run(&draft->game, draft->game.pace); // the first move takes its time too
    for (int i = 0; i < ORDER_LENGTH; i++) {
        ORDERS[how.order][i](draft, plan->setup);
    }
    set_grandmas(draft, plan->setup);
    if (scenario->edition != EDITION_STEAM) {
        switch_rigidel(draft, plan->setup.rigidel != RIGIDEL_OFF);
    }
    reach_phase(draft, plan, how.hurried);
}
