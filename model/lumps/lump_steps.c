#include "model/lumps/lump_steps.h"

#include "model/lumps/lump_type.h"

// Least change counts from the step before; the budget stays that of the first.
static LumpMeans means_of_step(const LumpStreak *streak) {
    const LumpMeans first = lump_means(&streak->starts[0].scenario);
    LumpMeans means = lump_means(&streak->end.scenario);
    means.affordable_grandmas = first.affordable_grandmas;
    means.affordable_auras = first.affordable_auras;
    means.affordable_total = first.affordable_total;
    return means;
}

// The step was replayed from the earliest import. A later one must still leave it its time, and
// any pledge that it found running.
static int64_t latest_start(const Playthrough *start, const LumpChecklist *list) {
    enum { SPARE_MS = 10 * MS_PER_MINUTE, LEAST_MS = 2 * MS_PER_MINUTE };
    const int64_t earliest = (int64_t)start->clock;
    const int64_t pledge_ends = start->scenario.pledge_ends;
    const bool is_pledged = scenario_is_pledged(&start->scenario, earliest);
    const int64_t end = is_pledged && pledge_ends < list->deadline ? pledge_ends : list->deadline;
    const int64_t slack = end - list->script.moves[list->changes].at - SPARE_MS;
    return earliest + (slack > LEAST_MS ? slack : LEAST_MS);
}

void lump_streak_add(LumpStreak *streak, BitSet required, LumpPace pace, int harvests,
                     LumpType type) {
    Playthrough *start = &streak->starts[streak->count];
    *start = streak->end;
    const Scenario *scenario = &start->scenario;
    LumpPlan plan = {.born = lump_born(scenario->lump_time, scenario->discrepancy, harvests,
                                       lump_pace_fall(scenario, pace)),
                     .pace = pace,
                     .harvests = harvests,
                     .type = type};
    LumpOutcome outcome;
    lump_sweep(scenario, &(LumpBirth){plan.born, pace.power}, 1, &outcome);
    plan.phases = (uint8_t)lump_outcome_phases(outcome, type);
    const LumpMeans means = means_of_step(streak);
    // A phase that was to be kept may have moved on by itself since the first step.
    const bool can_keep = lump_ways(&means, pace, plan.phases, required).count > 0;
    required &= can_keep ? required : bit_of(CONDITION_UNLOCKED);
    const LumpWays ways = lump_ways(&means, pace, plan.phases, required);
    plan.setup = ways.setups[0];
    plan.effort = ways.efforts[0];
    plan.met = (uint8_t)ways.met;
    lump_plans_try_discrepancies(scenario, bit_of((int)type), &plan, 1);
    plan.forgiving = 1; // whatever its type, another discrepancy spoils the steps after it

    LumpRow *step = &streak->steps[streak->count];
    streak->count++;
    *step = lump_row_easiest(start, &means, required, &plan);
    LumpChecklist list = lump_checklist(start, &step->plan);
    if (streak->count > 1) {
        step[-1].plan.import_by = latest_start(start, &list);
    }
    streak->end = list.end;
    const int fallen =
        lump_harvests_at(scenario, lump_pace_fall(scenario, pace), (int64_t)start->clock);
    streak->idle_falls += max_int(harvests - max_int(fallen, 1), 0);
    streak->golden += type == LUMP_GOLDEN;
    streak->lumps += lump_yield(scenario, type);
    script_free(&list.script);
}
