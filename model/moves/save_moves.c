// Exporting and importing, and the lump that falls meanwhile.
#include <math.h>

#include "model/bakery/lump_timing.h"
#include "model/bakery/present.h"
#include "model/moves/makers.h"

// The fall time is worked out afresh after every change, so a change can drop the lump at once.
void run_lump(Playthrough *game) {
    const Scenario *scenario = &game->scenario;
    if (game->lump_fell == 0 && scenario->lumps && scenario->lump_time > 0) {
        const double falls = (double)scenario->lump_time + lump_ages_running(scenario).fall;
        game->lump_fell = falls <= game->clock ? (int64_t)falls : 0;
    }
}

SaveState save_state(const Playthrough *game) {
    return (SaveState){game->scenario.lump_time, lump_ages(&game->scenario).fall,
                       playthrough_phases(game)};
}

void make_export(Playthrough *game, MadeMove *made) {
    run_lump(game);
    move_needs(made, game->lump_fell == 0,
               (Obstacle){OBSTACLE_LUMP_FALLS, .time = game->lump_fell});
    game->exported = save_state(game);
}

void make_restart(Playthrough *game, MadeMove *made) {
    (void)made;
    game->import_crashes = false;
}

static double harvests_at(const SaveState *save, int64_t time) {
    return floor((double)(time - save->lump_time) / save->fall);
}

// The player comes when the window opens. Nothing but the lump and the clock is taken from the
// export, so moves between the two are not undone.
void make_import(Playthrough *game, MadeMove *made) {
    Scenario *scenario = &game->scenario;
    const SaveState *save = &game->exported;
    const Span window = made->move.window;
    const double harvests = harvests_at(save, window.from);
    move_needs(made, !game->import_crashes || scenario->edition == EDITION_STEAM,
               (Obstacle){.kind = OBSTACLE_IMPORT_CRASHES});
    move_needs(made, harvests >= 1, (Obstacle){OBSTACLE_WRONG_WINDOW, .time = window.from});
    move_needs(made, harvests_at(save, window.to) == harvests,
               (Obstacle){OBSTACLE_WRONG_WINDOW, .time = window.to});
    move_needs(made, made->at <= window.to, (Obstacle){OBSTACLE_WINDOW_CLOSED, .time = window.to});
    game->clock = fmax(game->clock, (double)window.from);
    game->born = lump_born(save->lump_time, scenario->discrepancy,
                           (int)fmin(fmax(harvests, 1), INT32_MAX), save->fall);
    game->lump_fell = 0;
    scenario->lump_time = (int64_t)game->born;
    scenario->harvests = 1;
    // Unlike a running game, a load hands out one swap at the most.
    const int64_t swap = next_swap_time(scenario);
    if (swap > 0 && (double)swap <= game->clock) {
        scenario->swaps++;
        scenario->swap_time = (int64_t)game->clock;
    }
    playthrough_run(game, game->pace);
    game->exported = save_state(game);
}

void make_set_clock(Playthrough *game, MadeMove *made) {
    turn_back(&game->scenario, made->at, made->move.clock);
    game->angriest = game->scenario.phase;
    game->clock = (double)made->move.clock;
    game->lump_fell = 0;
    move_needs(made, made->move.clock >= game->scenario.lump_time,
               (Obstacle){OBSTACLE_WRONG_WINDOW, .time = made->move.clock});
}
