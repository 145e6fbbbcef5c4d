#include "model/lumps/at_visits/lump_import.h"

#include <math.h>

#include "model/production/idling.h"
#include "model/production/production.h"

// A golden lump pays up to a day of production. A bank that combos have filled is worth years of
// it, and there a share of the bank is the fairer limit.
#define LIMIT_BANK_SHARE 0.1

// The weights of a plan's burdens, in hours of production.
#define MOVE_WEIGHT 0.25
#define BANK_WEIGHT 100.0     // the most that spending the whole bank counts for
#define FORGOTTEN_HOURS 24.0  // for which the changes are charged, as they may not be put back
#define LASTING_WEIGHT 1000.0 // so that a plan which can be undone comes first

// A running game saves itself every minute.
enum { STILL_RUNNING_MS = 2 * MS_PER_MINUTE };
// Enough for the grandmas to stir. Nobody should be told to sit out a pledge.
enum { LONGEST_WAIT_SECONDS = 15 * SECONDS_PER_MINUTE };

int64_t export_deadline(const Scenario *scenario, int64_t lump_time, double planned_fall) {
    return lump_time + (int64_t)fmin(lump_ages_running(scenario).fall, planned_fall);
}

static LocalTime time_at(const ImportStart *start, int64_t ms) {
    LocalTime time = start->place;
    time.ms = ms;
    return time;
}

bool save_may_be_the_export(const ImportStart *start) {
    const Scenario *scenario = &start->game.scenario;
    const int64_t saved_at = scenario->origin.saved_at;
    if (!start->is_the_save || start->game.lump_fell) {
        return start->is_the_save;
    }
    const bool is_closed =
        saved_at > 0 && (double)(saved_at + STILL_RUNNING_MS) < start->game.clock;
    return is_closed && time_to_export(scenario, time_at(start, saved_at),
                                       lump_falls_running(scenario)) == saved_at;
}

double import_spending_limit(const Scenario *scenario) {
    return fmax(production_at_rest(scenario) * SECONDS_PER_DAY, scenario->bank * LIMIT_BANK_SHARE);
}

bool wishes_allow(const Wishes *wishes, const ImportCost *cost) {
    if (has_bit(cost->touches, POSSESSION_WRINKLERS) && wishes_spare_wrinklers(wishes)) {
        return false;
    }
    return cost->closed_seconds <= wishes->closed_hours * SECONDS_PER_HOUR &&
           !(cost->touches & wishes->untouched) && (!cost->is_lasting || wishes->lasting_changes);
}

static bool is_simple_move(const MadeMove *made) {
    const Move move = made->move;
    const bool is_other_purchase = move.kind == MOVE_BUY && move.purchase != BUY_PLEDGE;
    const bool is_long_wait = move.kind == MOVE_AWAIT_PHASE && made->seconds > LONGEST_WAIT_SECONDS;
    return move.kind != MOVE_WAIT && move.kind != MOVE_REFILL && move.kind != MOVE_SET_CLOCK &&
           !is_other_purchase && !is_long_wait;
}

static bool is_simple(const LumpChecklist *list) {
    for (int i = 0; i < list->changes; i++) {
        if (!is_simple_move(&list->script.moves[i])) {
            return false;
        }
    }
    return script_is_followable(&list->script) && !list->phase_is_brief;
}

// Leaves `game` as the player finds it at the export's visit. A change can hurry the lump in
// passing, which only the replay shows; the export then comes a visit earlier.
static LumpChecklist checklist_at_last_visit(const ImportStart *start, const LumpPlan *plan,
                                             Playthrough *game) {
    enum { TRIES = 2 };
    const Scenario *scenario = &start->game.scenario;
    const LocalTime now = time_at(start, (int64_t)start->game.clock);
    int64_t deadline =
        export_deadline(scenario, scenario->lump_time, lump_pace_fall(scenario, plan->pace));
    for (int try = 1;; try++) {
        const int64_t visit = time_to_export(scenario, now, deadline);
        *game = playthrough_at(&start->game, visit);
        game->exported.phases = playthrough_phases(game); // it is a fresh export that counts
        LumpChecklist list = lump_checklist(game, plan);
        if (try == TRIES || list.script.obstacle.kind != OBSTACLE_LUMP_FALLS) {
            return list;
        }
        deadline = visit;
        script_free(&list.script);
    }
}

static LumpChecklist checklist_of(const ImportStart *start, LumpImport *import) {
    if (save_may_be_the_export(start)) {
        LumpChecklist list = lump_checklist(&start->game, &import->plan);
        if (list.changes == 0 || start->game.lump_fell) {
            return list;
        }
        script_free(&list.script);
    }
    import->exports = true;
    return checklist_at_last_visit(start, &import->plan, &import->end);
}

// Buildings that were bought for the plan stay, and would leave Rigidel off his multiple of 10.
static bool wake_rigidel(Script *script, Playthrough *game) {
    const Scenario *scenario = &game->scenario;
    if (scenario_god_slot(scenario, GOD_RIGIDEL) >= 0 && !rigidel_is_active(scenario)) {
        const TotalChange change = lump_total_change(scenario, true, INFINITY);
        const int32_t owned = scenario_building_count(scenario, change.building);
        return script_try(script, game, move_set_count(change.building, owned + change.more));
    }
    return false;
}

// The game's first frames bring a garden tick and a worship swap, if they are due.
static void add_import(Script *script, LumpImport *import, Move move) {
    Playthrough *game = &import->end;
    game->clock = (double)import->closure.import_at;
    script_add(script, game, move);
    script_add(script, game, move_wait(1));
    game->scenario.lump_type = import->plan.type;
    *game = playthrough_at(game, import->closure.import_at);
}

static double weight_of(const ImportStart *start, const LumpImport *import, int moves) {
    const Scenario *scenario = &start->game.scenario;
    const ImportCost *cost = &import->cost;
    const double an_hour = fmax(1, production_at_rest(scenario) * SECONDS_PER_HOUR);
    const double lost_play = cost->lost / an_hour * closure_weight(start->place, import->closure);
    const double spending = fmax(0, cost->spent) / fmax(an_hour, scenario->bank / BANK_WEIGHT);
    const double given_up =
        fmax(0, 1 - import->change) * wrinklers_factor(scenario) * FORGOTTEN_HOURS;
    return lost_play + spending + given_up + moves * MOVE_WEIGHT +
           (cost->is_lasting ? LASTING_WEIGHT : 0);
}

// A worship swap that is due is handed out by the game's next frame, and not by its clock.
static void await_due_swap(Script *script, Playthrough *game, const Script *changes) {
    const bool is_just_due = (double)(game->scenario.swap_time + MS_PER_SECOND) > game->clock;
    if (is_just_due && changes->moves[0].move.kind == MOVE_SLOT_GOD) {
        script_add(script, game, move_wait(1));
    }
}

static void replay(const ImportStart *start, const LumpChecklist *list, LumpImport *import,
                   ImportScripts *scripts) {
    Playthrough *game = &import->end;
    const Scenario before = game->scenario;
    const Move import_move = list->script.moves[list->script.count - 1].move;
    import->closure.export_at = (int64_t)game->clock;
    import->closure.import_at =
        time_to_import(&before, time_at(start, import->closure.export_at), import_move.window);
    await_due_swap(&scripts->changes, game, &list->script);
    for (int i = 0; import->exports && i < list->script.count - 1; i++) {
        script_add(&scripts->changes, game, list->script.moves[i].move);
    }
    import->change = production_change(&before, &game->scenario);
    import->cost.closed_seconds = closure_seconds(import->closure);
    import->cost.lost = closure_loses(&before, &game->scenario, import->cost.closed_seconds);

    add_import(&scripts->import, import, import_move);
    const Scenario imported = game->scenario;
    const bool is_put_back = put_back(&scripts->put_back, game, &start->usual);
    import->wakes_rigidel = rigidel_is_active(&before) && wake_rigidel(&scripts->put_back, game);
    import->change_back = production_change(&imported, &game->scenario);

    import->cost.spent = script_net_price(&scripts->changes) + script_net_price(&scripts->put_back);
    import->cost.touches = script_touches(&scripts->changes);
    import->cost.is_lasting = !is_put_back || import->cost.spent > import_spending_limit(&before);
    import->cost.weight = weight_of(start, import, list->changes + scripts->put_back.count);
}

LumpImport lump_import(const ImportStart *start, const LumpPlan *plan, ImportScripts *scripts) {
    LumpImport import = {.plan = *plan, .end = start->game};
    ImportScripts made = {.changes = {0}};
    LumpChecklist list = checklist_of(start, &import);
    import.deadline = list.deadline;
    if (is_simple(&list)) {
        replay(start, &list, &import, &made);
        import.is_simple =
            script_is_followable(&made.changes) && script_is_followable(&made.import);
    }
    script_free(&list.script);
    if (scripts) {
        *scripts = made;
    } else {
        import_scripts_free(&made);
    }
    return import;
}

void import_scripts_free(ImportScripts *scripts) {
    script_free(&scripts->changes);
    script_free(&scripts->import);
    script_free(&scripts->put_back);
}
