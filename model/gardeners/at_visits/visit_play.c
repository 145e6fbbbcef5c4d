#include "model/gardeners/at_visits/visit_play.h"

#include <float.h>
#include <math.h>

#include "model/bakery/buffs.h"
#include "model/bakery/visits.h"
#include "model/production/production.h"

typedef struct {
    Simulator *simulator;
    const VisitSchedule *schedule;
    Garden garden;
    Scenario scenario; // as the gardener sees it
    Play play;
} VisitPlay;

Gap gap_from(const Scenario *scenario, LocalTime now) {
    LocalTime next = now;
    next.ms = visit_after_this(scenario, now);
    return (Gap){minutes_running(scenario, (int)((next.ms - now.ms) / MS_PER_MINUTE)),
                 visit_index(scenario, next)};
}

int garden_run_through(Simulator *simulator, const AgeingTable *ageing, Garden *garden, Gap gap) {
    int ticks = 0;
    int left = gap.minutes;
    garden->minutes_to_tick =
        min_int(garden->minutes_to_tick, SOILS[garden->soil].minutes_per_tick);
    for (; garden->minutes_to_tick <= left; ticks++) {
        left -= garden->minutes_to_tick;
        garden_tick(simulator, garden, false);
    }
    garden->minutes += left;
    garden->minutes_to_tick -= left;
    for (int i = 0; i < ageing->loading_ticks; i++, ticks++) {
        garden_tick(simulator, garden, false);
    }
    return ticks;
}

static VisitChoice look_and_tend(VisitPlay *playing, Gap gap) {
    Garden *garden = &playing->garden;
    Scenario *scenario = &playing->scenario;
    scenario->plot = garden_plot(garden);
    scenario->seeds = garden->seeds;
    scenario->soil = garden->soil;
    const VisitLimits limits = {gap, playing->schedule->pins,
                                garden->minutes < garden->soil_locked_until, .only_picks = false};
    const VisitChoice choice = visit_choose(playing->schedule->ageing, scenario, limits);
    for (TileSet rest = choice.ripe | choice.uprooted; rest;) {
        garden_harvest(playing->simulator, garden, take_member(&rest));
    }
    for (TileSet rest = choice.sown; rest;) {
        const int tile = take_member(&rest);
        const Plant plant = plot_get(&choice.plot, tile).plant;
        garden_sow(playing->simulator, garden, tile, plant);
        playing->play.seed_minutes += PLANTS[plant].cost_minutes;
    }
    scenario->bank = fmax(0, scenario->bank - choice.price);
    garden_change_soil(garden, choice.soil);
    return choice;
}

static void note_aim(VisitPlay *playing, const Aim *aim, int ticks) {
    const MethodList *list = playing->schedule->list;
    SeedRecord *record = play_begin_seed(&playing->play, aim->target);
    record->worked += ticks;
    for (int i = 0; i < list->method_count; i++) {
        const Recipe *recipe = &list->methods[i].recipe;
        if (recipe->target == aim->target && recipe->parents == aim->parents) {
            record->method = (int8_t)i;
        }
    }
}

static void run_to_next_visit(VisitPlay *playing, const VisitChoice *choice, Gap gap) {
    const int ticks = choice->freeze
                          ? 0
                          : garden_run_through(playing->simulator, playing->schedule->ageing,
                                               &playing->garden, gap);
    playing->garden.minutes += choice->freeze ? gap.minutes : 0;
    for (int i = 0; i < choice->aim_count; i++) {
        note_aim(playing, &choice->aims[i], ticks);
    }
    for (TileSet rest = choice->awaited; rest;) {
        play_begin_seed(&playing->play, plot_get(&choice->plot, take_member(&rest)).plant);
    }
    playing->play.ticks += ticks;
    Scenario *scenario = &playing->scenario;
    const double baked = production_at_rest(scenario) * gap.minutes * 60;
    scenario->bank = fmin(DBL_MAX, scenario->bank + baked);
}

Play play_at_visits(Simulator *simulator, const VisitSchedule *schedule, Garden garden) {
    VisitPlay playing = {simulator, schedule, garden, *schedule->scenario, {0}};
    buffs_clear(&playing.scenario); // they would price the seeds of every visit
    Play *play = &playing.play;
    LocalTime now = schedule->now;
    for (int visit = 0, last_news = 0;; visit++) {
        const Gap gap = gap_from(schedule->scenario, now);
        VisitChoice choice = look_and_tend(&playing, gap);
        while (choice.look_again) {
            choice = look_and_tend(&playing, gap);
        }
        play_note_unlocks(play, playing.garden.seeds & ~garden.seeds);
        if (playing.garden.seeds != garden.seeds) {
            last_news = play->ticks;
        }
        garden.seeds = playing.garden.seeds;
        const BitSet missing = schedule->list->reachable & ~garden.seeds;
        const bool is_hopeless =
            visit == PLAY_MAX_VISITS || play->ticks - last_news > PLAY_STALL_TICKS;
        if (!missing || is_hopeless ||
            !progress_report(schedule->progress, (double)visit / PLAY_MAX_VISITS)) {
            play_end(play, missing);
            return *play;
        }
        run_to_next_visit(&playing, &choice, gap);
        now.ms = visit_after_this(schedule->scenario, now);
        play->minutes = (int)((now.ms - schedule->now.ms) / MS_PER_MINUTE);
    }
}
