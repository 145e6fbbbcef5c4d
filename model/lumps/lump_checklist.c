#include "model/lumps/lump_checklist.h"

#include <math.h>
#include <string.h>

#include "model/bakery/present.h"
#include "model/lumps/lump_changes.h"

bool lump_pace_is_kept(const Scenario *scenario, LumpPace pace) {
    return lump_power(pace.power) == scenario_aura_power(scenario, AURA_DRAGONS_CURVE) &&
           lump_pace_fall(scenario, pace) == lump_ages(scenario).fall;
}

static int64_t minute_before(int64_t time) {
    return time / MS_PER_MINUTE * MS_PER_MINUTE;
}

static int64_t minute_after(int64_t time) {
    return minute_before(time + MS_PER_MINUTE - 1);
}

// The time of saving, unless that leaves too little of the shortest fall, which takes 19 hours.
static int64_t time_to_go_back_to(const Scenario *scenario) {
    const int64_t latest = scenario->lump_time + 18 * (int64_t)MS_PER_HOUR;
    const int64_t saved_at = scenario->origin.saved_at;
    const int64_t time = minute_before(saved_at > 0 && saved_at < latest ? saved_at : latest);
    return time >= scenario->lump_time ? time : minute_after(scenario->lump_time);
}

// A player reads the window off a clock that shows whole minutes, so it is rounded inwards.
static void import(Draft *draft, const Playthrough *start, const LumpPlan *plan) {
    const Scenario *scenario = &start->scenario;
    const LumpWindow window =
        lump_window(scenario, plan->harvests, lump_pace_fall(scenario, plan->pace));
    // On Steam, Rigidel comes back after the import, and would drop an older lump at once.
    const Scenario *exported = &draft->game.scenario;
    const double sooner = lump_ages(exported).fall - lump_ages_running(exported).fall;
    const int64_t closes = window.closes - (int64_t)ceil(sooner);
    const bool is_cut = plan->import_by > 0 && plan->import_by < closes;
    const BitSet unwanted = draft->game.exported.phases & ~(BitSet)plan->phases;
    draft->game.clock = fmax(draft->game.clock, start->clock); // the clock is put right again
    if (unwanted) {
        script_stop(&draft->script, (Obstacle){OBSTACLE_PHASE_PASSES, .phase = plan->setup.phase});
    }
    script_add(&draft->script, &draft->game,
               move_import((Span){minute_after(window.opens),
                                  minute_before(is_cut ? plan->import_by : closes)}));
    // Reality Bending gives nothing of an aura that is not trained.
    if (draft->game.born != plan->born) {
        script_stop(&draft->script, (Obstacle){OBSTACLE_AURA_UNTRAINED, .aura = AURA_DRAGONS_CURVE,
                                               .need = lump_dragon_level_for(WITH_CURVE),
                                               .have = scenario->dragon_level});
    }
    draft->game.scenario.lump_time = (int64_t)plan->born;
    draft->game.scenario.lump_type = plan->type;
}

static void finish(Draft *draft, const Playthrough *start, const LumpPlan *plan, bool exports,
                   LumpChecklist *list) {
    const Scenario *scenario = &draft->game.scenario;
    const int lowest = max_int((int)scenario->phase, PHASE_AWOKEN);
    const BitSet coming =
        bit_of(max_int((int)scenario_highest_phase(scenario), lowest) + 1) - bit_of(lowest);
    const bool may_spoil = grandmas_can_stir(scenario) && (coming & ~(BitSet)plan->phases);
    const bool pledged = scenario_is_pledged(scenario, (int64_t)draft->game.clock);
    list->changes = draft->script.count;
    list->needs_pledge = may_spoil && pledged && scenario->pledges > start->scenario.pledges;
    list->deadline =
        may_spoil && pledged && !list->needs_pledge && scenario->pledge_ends < draft->deadline
            ? scenario->pledge_ends
            : draft->deadline;
    list->phase_is_brief = may_spoil && !pledged;
    list->exported = *scenario;
    if (exports) {
        script_add(&draft->script, &draft->game, move_plain(MOVE_EXPORT));
    }
    import(draft, start, plan);
    list->script = draft->script;
    list->end = draft->game;
}

static void begin(Draft *draft, const Playthrough *start) {
    script_cut(&draft->script, 0);
    draft->game = *start;
    draft->budget = lump_budget(&start->scenario);
    draft->deadline = lump_falls_running(&start->scenario);
}

static bool attempt(Draft *draft, const Playthrough *start, const LumpPlan *plan, ChangeManner how,
                    LumpChecklist *list) {
    begin(draft, start);
    if (list->sets_clock) {
        // Made at no pace, so that waits are counted from the earliest moment.
        draft->game.pace = 0;
        script_add(&draft->script, &draft->game,
                   move_set_clock(time_to_go_back_to(&start->scenario)));
        draft->game.pace = start->pace;
    }
    draft_changes(draft, plan, how);
    finish(draft, start, plan, true, list);
    return script_is_followable(&list->script);
}

// Only these can be mended by another order, or by another way to a swap or a phase.
static bool may_be_mended(const Script *script) {
    const ObstacleKind kind = script->obstacle.kind;
    return kind == OBSTACLE_LUMP_FALLS || kind == OBSTACLE_TOO_DEAR;
}

LumpChecklist lump_checklist(const Playthrough *start, const LumpPlan *plan) {
    const Scenario *scenario = &start->scenario;
    const LumpSetup setup = plan->setup;
    LumpChecklist list;
    Draft draft;
    draft.script = (Script){0};
    list.sets_clock = false;
    if (lump_setup_is_kept(scenario, setup) && lump_pace_is_kept(scenario, plan->pace) &&
        (start->exported.phases & ~(BitSet)plan->phases) == 0) {
        // The save will do as it is. A fresh export is the same, unless time has changed it.
        begin(&draft, start);
        finish(&draft, start, plan,
               !start->lump_fell && start->exported.phases == playthrough_phases(start), &list);
        return list;
    }
    list.sets_clock = start->lump_fell != 0;
    if (attempt(&draft, start, plan, approach_numbered(0), &list) || !may_be_mended(&list.script)) {
        return list;
    }
    // A price that the bank cannot meet is mended only by a cheaper way to the phase.
    const int count =
        list.script.obstacle.kind == OBSTACLE_TOO_DEAR ? PLAIN_ORDER_APPROACHES : APPROACH_COUNT;
    for (int i = 1; i < count; i++) {
        if (attempt(&draft, start, plan, approach_numbered(i), &list)) {
            return list;
        }
    }
    attempt(&draft, start, plan, approach_numbered(0), &list);
    return list;
}

Scenario lump_plan_applied(const Playthrough *start, const LumpPlan *plan) {
    LumpChecklist list = lump_checklist(start, plan);
    Scenario *scenario = &list.exported;
    script_free(&list.script);
    scenario->dragon_level =
        max_int(scenario->dragon_level, lump_dragon_level_for(plan->setup.auras));
    scenario->phase = plan->setup.phase;
    scenario->harvests = plan->harvests;
    // The time that the moves took has not really passed.
    scenario->magic = start->scenario.magic;
    scenario->buffs = start->scenario.buffs;
    scenario->other_buffs = start->scenario.other_buffs;
    memcpy(scenario->buff_timers, start->scenario.buff_timers, sizeof scenario->buff_timers);
    return *scenario;
}
