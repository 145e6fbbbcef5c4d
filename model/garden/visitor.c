#include "model/garden/visitor.h"

#include <float.h>
#include <math.h>

#include "model/bakery/buffs.h"
#include "model/bakery/visits.h"
#include "model/production/production.h"

typedef struct {
    Simulator *simulator;
    const Rounds *rounds;
    Garden garden;
    Scenario scenario; // as the policy sees it
    Play play;
} Visitor;

Gap gap_from(const Scenario *scenario, LocalTime now) {
    LocalTime next = now;
    next.ms = visit_after_this(scenario, now);
    return (Gap){minutes_running(scenario, (int)((next.ms - now.ms) / MS_PER_MINUTE)),
                 visit_index(scenario, next)};
}

int garden_run_through(Simulator *simulator, const Almanac *almanac, Garden *garden, Gap gap) {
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
    for (int i = 0; i < almanac->loading_ticks; i++, ticks++) {
        garden_tick(simulator, garden, false);
    }
    return ticks;
}

static Tending look_and_tend(Visitor *visitor, Gap gap) {
    Garden *garden = &visitor->garden;
    Scenario *scenario = &visitor->scenario;
    scenario->plot = garden_plot(garden);
    scenario->seeds = garden->seeds;
    scenario->soil = garden->soil;
    const Occasion occasion = {gap, visitor->rounds->pins,
                               garden->minutes < garden->soil_locked_until};
    const Tending tending = policy_tend(visitor->rounds->almanac, scenario, occasion);
    for (TileSet rest = tending.ripe | tending.uprooted; rest;) {
        garden_harvest(visitor->simulator, garden, take_member(&rest));
    }
    for (TileSet rest = tending.sown; rest;) {
        const int tile = take_member(&rest);
        const Plant plant = plot_get(&tending.plot, tile).plant;
        garden_sow(visitor->simulator, garden, tile, plant);
        visitor->play.seed_minutes += PLANTS[plant].cost_minutes;
    }
    scenario->bank = fmax(0, scenario->bank - tending.price);
    garden_change_soil(garden, tending.soil);
    return tending;
}

static void note_aim(Visitor *visitor, const Aim *aim, int ticks) {
    const Playbook *book = visitor->rounds->book;
    SeedStory *story = play_begin_story(&visitor->play, aim->target);
    story->worked += ticks;
    for (int i = 0; i < book->method_count; i++) {
        const Recipe *recipe = &book->methods[i].recipe;
        if (recipe->target == aim->target && recipe->parents == aim->parents) {
            story->method = (int8_t)i;
        }
    }
}

static void run_to_next_visit(Visitor *visitor, const Tending *tending, Gap gap) {
    const int ticks = tending->freeze
                          ? 0
                          : garden_run_through(visitor->simulator, visitor->rounds->almanac,
                                               &visitor->garden, gap);
    visitor->garden.minutes += tending->freeze ? gap.minutes : 0;
    for (int i = 0; i < tending->aim_count; i++) {
        note_aim(visitor, &tending->aims[i], ticks);
    }
    for (TileSet rest = tending->wards; rest;) {
        play_begin_story(&visitor->play, plot_get(&tending->plot, take_member(&rest)).plant);
    }
    visitor->play.ticks += ticks;
    Scenario *scenario = &visitor->scenario;
    const double baked = production_at_rest(scenario) * gap.minutes * 60;
    scenario->bank = fmin(DBL_MAX, scenario->bank + baked);
}

Play play_at_visits(Simulator *simulator, const Rounds *rounds, Garden garden) {
    Visitor visitor = {simulator, rounds, garden, *rounds->scenario, {0}};
    buffs_clear(&visitor.scenario); // they would price the seeds of every visit
    Play *play = &visitor.play;
    LocalTime now = rounds->now;
    for (int visit = 0, last_news = 0;; visit++) {
        const Gap gap = gap_from(rounds->scenario, now);
        Tending tending = look_and_tend(&visitor, gap);
        while (tending.look_again) {
            tending = look_and_tend(&visitor, gap);
        }
        play_note_unlocks(play, visitor.garden.seeds & ~garden.seeds);
        last_news = visitor.garden.seeds == garden.seeds ? last_news : play->ticks;
        garden.seeds = visitor.garden.seeds;
        const BitSet missing = rounds->book->reachable & ~garden.seeds;
        const bool is_hopeless =
            visit == PLAY_MAX_VISITS || play->ticks - last_news > PLAY_STALL_TICKS;
        if (!missing || is_hopeless ||
            !progress_report(rounds->progress, (double)visit / PLAY_MAX_VISITS)) {
            play_end(play, missing);
            return *play;
        }
        run_to_next_visit(&visitor, &tending, gap);
        now.ms = visit_after_this(rounds->scenario, now);
        play->minutes = (int)((now.ms - rounds->now.ms) / MS_PER_MINUTE);
    }
}
