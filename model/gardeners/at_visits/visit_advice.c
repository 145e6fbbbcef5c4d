#include "model/gardeners/at_visits/visit_advice.h"

#include <stdlib.h>

#include "model/bakery/influence.h"
#include "model/bakery/visits.h"
#include "model/garden/growth.h"
#include "model/garden/harvest_order.h"
#include "model/garden/plot_news.h"
#include "model/garden/sprout_curve.h"
#include "model/gardeners/at_visits/visit_play.h"
#include "model/production/crops.h"
#include "model/production/production.h"

static void add_harvests(Script *script, Playthrough *game, TileSet tiles) {
    while (tiles) {
        const int tile = take_member(&tiles);
        script_add(script, game, move_harvest(tile_x(tile), tile_y(tile)));
    }
}

// A garden that thaws or gets a quicker soil may tick at once, so the tiles come first.
static void add_moves(Script *script, Playthrough *game, const VisitChoice *choice) {
    add_harvests(script, game, choice->ripe);
    const HarvestOrder order = harvest_order(&game->scenario, choice->uprooted);
    for (int i = 0; i < order.count; i++) {
        add_harvests(script, game, order.groups[i]);
    }
    for (Plant plant = 0; plant < PLANT_COUNT; plant++) {
        for (TileSet rest = choice->sown & tiles_holding(&choice->plot, plant); rest;) {
            const int tile = take_member(&rest);
            script_add(script, game, move_sow(plant, tile_x(tile), tile_y(tile)));
        }
    }
    if (choice->freeze != game->scenario.frozen) {
        script_add(script, game, move_freeze(choice->freeze));
    }
    if (choice->soil != game->scenario.soil) {
        script_add(script, game, move_set_soil(choice->soil));
    }
}

static void add_chances(VisitAdvice *advice) {
    const VisitChoice *choice = &advice->choice;
    for (int i = 0; i < choice->aim_count; i++) {
        SproutCurve curve;
        sprout_curve(&advice->after, choice->aims[i].target, advice->ticks, &curve);
        advice->aim_chances[i] = curve.by[curve.last_tick];
    }
    const PlotInfluence influence = garden_influence(&advice->after);
    for (TileSet rest = choice->awaited; rest;) {
        const int tile = take_member(&rest);
        const Tile kept = plot_get(&choice->plot, tile);
        Growth *growth =
            growth_of(&advice->after, kept, influence.at[tile_y(tile)][tile_x(tile)].ageing);
        advice->ripe_chances[kept.plant] =
            fmax(advice->ripe_chances[kept.plant], growth_mature_at(growth, advice->ticks));
        free(growth);
    }
}

// The sacrifice clears the plot, so it waits for a juicy queenbeet and for whatever is pinned.
static bool is_time_to_sacrifice(const VisitChoice *choice, TileSet pins) {
    return choice->seeds == ALL_PLANTS && !choice->awaited && !choice->look_again &&
           !(pins & ~tiles_holding(&choice->plot, PLANT_NONE));
}

// Fungi are worth their tiles until the next visit if they pay this many seconds of production.
enum { WORTH_SPARING_SECONDS = 30 * 60 };

static Bursting fungi_to_spare(const Scenario *scenario, double ticks) {
    const Bursting bursting = tiles_bursting(scenario, ALL_TILES, ticks);
    const double least = WORTH_SPARING_SECONDS * production_at_rest(scenario);
    return bursting.cookies > 0 && bursting.cookies >= least ? bursting : (Bursting){0};
}

// A crop is more often a stray or a spent parent, so it has to pay more to hold up the hunt.
enum { WORTH_RIPENING_SECONDS = 2 * SECONDS_PER_HOUR };

static PlotPay crops_to_spare(const Scenario *scenario, double ticks) {
    const PlotPay pay = ripening_pay(scenario, ticks);
    const double least = WORTH_RIPENING_SECONDS * production_at_rest(scenario);
    return pay.cookies > 0 && pay.cookies >= least ? pay : (PlotPay){0};
}

// The gardener takes one price for each seed, but every seedling moves production a little. If the
// moves then overdraw the bank, it is asked again with less to spend.
static void tend_within_bank(const AgeingTable *ageing, VisitLimits limits, Playthrough *game,
                             VisitAdvice *advice) {
    enum { TRIES = 8 };
    const Playthrough start = *game;
    const int moves_before = advice->script.count;
    const bool was_followable = script_is_followable(&advice->script);
    Scenario offered = start.scenario;
    for (int try = 0; try < TRIES; try++) {
        *game = start;
        script_cut(&advice->script, moves_before);
        advice->choice = visit_choose(ageing, &offered, limits);
        add_moves(&advice->script, game, &advice->choice);
        if (!was_followable || advice->script.obstacle.kind != OBSTACLE_TOO_DEAR) {
            return;
        }
        offered.bank = 0.9 * advice->choice.price;
    }
}

static void add_up_cookies(VisitAdvice *advice) {
    const Script *script = &advice->script;
    for (const MadeMove *made = script->moves; made < script->moves + script->count; made++) {
        const bool is_cleared =
            made->move.kind == MOVE_HARVEST &&
            has_bit(advice->choice.uprooted, tile_index(made->move.tile.x, made->move.tile.y));
        if (is_cleared && tile_pays(made->uprooted, advice->before.seedless)) {
            advice->crops |= bit_of(tile_index(made->move.tile.x, made->move.tile.y));
            advice->crop_cookies += made->crop;
        }
        advice->seed_cookies += made->move.kind == MOVE_SOW ? made->price : 0;
    }
}

void visit_advise(const Scenario *scenario, LocalTime now, VisitTerms terms, VisitAdvice *advice) {
    *advice = (VisitAdvice){.soil_is_locked = scenario->soil_time > now.ms};
    Playthrough game = playthrough_start(scenario, now.ms, 0);
    game.scenario.seeds = seeds_known(scenario);
    advice->died = make_overdue_tick(&game.scenario, now.ms);
    advice->before = game.scenario;
    script_open(&advice->script, &game, MINIGAME_GARDEN);
    AgeingTable *ageing = ageing_table_of(&game.scenario, &TUNED_WEIGHTS);
    const Gap gap = gap_from(scenario, now);
    const double ticks_as_it_is = ticks_in_gap(ageing, gap, scenario->soil);
    advice->spared = fungi_to_spare(&advice->before, ticks_as_it_is);
    advice->ripening = crops_to_spare(&advice->before, ticks_as_it_is);
    const TileSet pins = (terms.pins & tiles_open(scenario->farm_level)) | advice->spared.tiles |
                         advice->ripening.tiles;
    const VisitLimits limits = {gap, pins, advice->soil_is_locked, terms.only_picks};
    tend_within_bank(ageing, limits, &game, advice);
    VisitChoice *choice = &advice->choice;
    advice->wasted = tiles_bursting(&advice->before, choice->uprooted, ticks_as_it_is);
    add_up_cookies(advice);
    advice->sacrifices = !terms.keeps_seeds && is_time_to_sacrifice(choice, pins);
    if (advice->sacrifices) {
        script_add(&advice->script, &game, move_plain(MOVE_SACRIFICE));
        choice->look_again = true;
    }
    advice->after = game.scenario;
    advice->come_back = choice->look_again ? now.ms : visit_after_this(scenario, now);
    advice->ticks =
        choice->look_again || choice->freeze ? 0 : (int)ticks_in_gap(ageing, gap, choice->soil);
    add_chances(advice);
    advice->juicy = juicy_watch(&advice->after);
    ageing_table_free(ageing);
}
