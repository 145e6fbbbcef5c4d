#include "model/moves/playthrough.h"

#include <math.h>

#include "model/bakery/buffs.h"
#include "model/bakery/present.h"
#include "model/moves/makers.h"
#include "model/production/prices.h"

Playthrough playthrough_start(const Scenario *scenario, int64_t now, double pace) {
    const int64_t saved_at = scenario->origin.saved_at;
    const int64_t start = now > 0 ? now : saved_at > 0 ? saved_at : scenario->lump_time;
    Playthrough game = {
        .scenario = *scenario, .angriest = scenario->phase, .clock = (double)start, .pace = pace};
    game.exported = save_state(&game);
    // An import of the save itself reads its phase before any pledge can run out.
    Scenario saved = *scenario;
    turn_back(&saved, start, saved_at);
    game.exported.phases = bit_of((int)saved.phase);
    run_lump(&game);
    return game;
}

BitSet playthrough_phases(const Playthrough *game) {
    return bit_of((int)game->angriest + 1) - bit_of((int)game->scenario.phase);
}

Obstacle minigame_obstacle(const Scenario *scenario, Minigame minigame) {
    const int32_t levels[MINIGAME_COUNT] = {scenario->farm_level, scenario->temple_level,
                                            scenario->tower_level};
    const bool counted = minigame == MINIGAME_GRIMOIRE || scenario_counts_are_known(scenario);
    Obstacle obstacle = {.minigame = minigame};
    if (scenario->born_again) {
        obstacle.kind = OBSTACLE_BORN_AGAIN;
    } else if (levels[minigame] == 0) {
        obstacle.kind = OBSTACLE_NO_LEVEL;
    } else if (counted && scenario_building_count(scenario, MINIGAMES[minigame].building) == 0) {
        obstacle.kind = OBSTACLE_NO_BUILDING;
    }
    return obstacle;
}

bool move_needs(MadeMove *made, bool met, Obstacle obstacle) {
    if (!met && made->obstacle.kind == OBSTACLE_NONE) {
        made->obstacle = obstacle;
    }
    return met;
}

bool move_needs_open(MadeMove *made, const Playthrough *game, Minigame minigame) {
    const Obstacle obstacle = minigame_obstacle(&game->scenario, minigame);
    return move_needs(made, obstacle.kind == OBSTACLE_NONE, obstacle);
}

void move_pays(MadeMove *made, Playthrough *game, double price) {
    double *bank = &game->scenario.bank;
    made->price = ceil(price);
    move_needs(made, made->price <= *bank,
               (Obstacle){OBSTACLE_TOO_DEAR, .need = made->price, .have = *bank});
    *bank = fmax(*bank - made->price, 0);
}

void move_pays_for_upgrade(MadeMove *made, Playthrough *game, double list_price) {
    move_pays(made, game, upgrade_price(&game->scenario, list_price));
}

void playthrough_run(Playthrough *game, double seconds) {
    Scenario *scenario = &game->scenario;
    game->clock += seconds * MS_PER_SECOND;
    const int64_t now = (int64_t)game->clock;
    for (int64_t due = next_swap_time(scenario); due > 0 && due <= now;
         due = next_swap_time(scenario)) {
        scenario->swaps++;
        scenario->swap_time = due;
    }
    scenario->refill_wait = fmax(scenario->refill_wait - seconds, 0);
    season_run_to(scenario, now);
    buffs_run_down(scenario, seconds);
    run_grandmas(game, seconds);
    run_grimoire(game, seconds);
    run_lump(game);
}

Playthrough playthrough_at(const Playthrough *game, int64_t time) {
    Playthrough later = *game;
    later.pace = PACE_CALM;
    playthrough_run(&later, fmax(0, ((double)time - game->clock) / MS_PER_SECOND));
    const double stirring_since = fmax(game->clock, (double)game->scenario.pledge_ends);
    if (later.clock >= stirring_since + RISE_SECONDS * MS_PER_SECOND) {
        later.scenario.phase = later.angriest;
    }
    later.scenario.brought_to = (int64_t)later.clock;
    return later;
}

static void make_wait(Playthrough *game, MadeMove *made) {
    made->seconds = made->move.seconds;
    playthrough_run(game, made->seconds);
}

static Maker *const MAKERS[] = {
    [MOVE_SET_COUNT] = make_set_count,
    [MOVE_SET_AURA] = make_set_aura,
    [MOVE_SLOT_GOD] = make_slot_god,
    [MOVE_BUY] = make_buy,
    [MOVE_SET_SEASON] = make_set_season,
    [MOVE_REFILL] = make_refill,
    [MOVE_CAST] = make_cast,
    [MOVE_LAND] = make_land,
    [MOVE_CLICK] = make_click,
    [MOVE_WAIT] = make_wait,
    [MOVE_AWAIT_MAGIC] = make_await_magic,
    [MOVE_AWAIT_PHASE] = make_await_phase,
    [MOVE_EXPORT] = make_export,
    [MOVE_RESTART] = make_restart,
    [MOVE_IMPORT] = make_import,
    [MOVE_SET_CLOCK] = make_set_clock,
    [MOVE_HARVEST] = make_harvest,
    [MOVE_SOW] = make_sow,
    [MOVE_SET_SOIL] = make_set_soil,
    [MOVE_FREEZE] = make_freeze,
    [MOVE_SACRIFICE] = make_sacrifice,
};
_Static_assert(COUNT_OF(MAKERS) == MOVE_KIND_COUNT, "every kind of move needs its maker");

MadeMove playthrough_make(Playthrough *game, Move move) {
    MadeMove made = {
        .move = move, .at = (int64_t)game->clock, .bank = game->scenario.bank, .spell = SPELL_NONE};
    MAKERS[move.kind](game, &made);
    made.total = game->scenario.buildings;
    made.swaps_left = game->scenario.swaps;
    made.magic = game->scenario.magic;
    if (game->gamble_count == 0 && move.kind != MOVE_AWAIT_PHASE && move.kind != MOVE_IMPORT) {
        playthrough_run(game, game->pace);
    }
    return made;
}

Obstacle playthrough_obstacle(const Playthrough *game, Move move) {
    Playthrough trial = *game;
    return playthrough_make(&trial, move).obstacle;
}
