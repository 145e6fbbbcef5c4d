#include "model/garden/visit_advice.h"

#include <stdlib.h>

#include "model/bakery/visits.h"
#include "model/garden/growth.h"
#include "model/garden/influence.h"
#include "model/garden/sprout_curve.h"
#include "model/garden/visitor.h"

static void add_harvests(Script *script, Playthrough *game, TileSet tiles) {
    while (tiles) {
        const int tile = take_member(&tiles);
        script_add(script, game, move_harvest(tile_x(tile), tile_y(tile)));
    }
}

// A garden that thaws or gets a quicker soil may tick at once, so the tiles come first.
static void add_moves(Script *script, Playthrough *game, const Tending *tending) {
    add_harvests(script, game, tending->ripe);
    add_harvests(script, game, tending->uprooted);
    for (Plant plant = 0; plant < PLANT_COUNT; plant++) {
        for (TileSet rest = tending->sown & tiles_holding(&tending->plot, plant); rest;) {
            const int tile = take_member(&rest);
            script_add(script, game, move_sow(plant, tile_x(tile), tile_y(tile)));
        }
    }
    if (tending->freeze != game->scenario.frozen) {
        script_add(script, game, move_freeze(tending->freeze));
    }
    if (tending->soil != game->scenario.soil) {
        script_add(script, game, move_set_soil(tending->soil));
    }
}

static void add_chances(VisitAdvice *advice) {
    const Tending *tending = &advice->tending;
    for (int i = 0; i < tending->aim_count; i++) {
        SproutCurve curve;
        sprout_curve(&advice->after, tending->aims[i].target, advice->ticks, &curve);
        advice->aim_chances[i] = curve.by[curve.last_tick];
    }
    const PlotInfluence influence = garden_influence(&advice->after);
    for (TileSet rest = tending->wards; rest;) {
        const int tile = take_member(&rest);
        const Tile ward = plot_get(&tending->plot, tile);
        Growth *growth =
            growth_of(&advice->after, ward, influence.at[tile_y(tile)][tile_x(tile)].ageing);
        advice->ripe_chances[ward.plant] =
            fmax(advice->ripe_chances[ward.plant], growth_mature_at(growth, advice->ticks));
        free(growth);
    }
}

// The sacrifice clears the plot, so it waits for a juicy queenbeet and for whatever is pinned.
static bool is_time_to_sacrifice(const Tending *tending, TileSet pins) {
    return tending->seeds == ALL_PLANTS && !tending->wards && !tending->look_again &&
           !(pins & ~tiles_holding(&tending->plot, PLANT_NONE));
}

void visit_advise(const Scenario *scenario, LocalTime now, TileSet pins, VisitAdvice *advice) {
    *advice = (VisitAdvice){.soil_is_locked = scenario->soil_time > now.ms};
    Playthrough game = playthrough_start(scenario, now.ms, 0);
    game.scenario.seeds = seeds_known(scenario);
    script_open(&advice->script, &game, MINIGAME_GARDEN);
    Almanac *almanac = almanac_of(&game.scenario);
    const Gap gap = gap_from(scenario, now);
    pins &= tiles_open(scenario->farm_level);
    Tending *tending = &advice->tending;
    *tending = policy_tend(almanac, &game.scenario, (Occasion){gap, pins, advice->soil_is_locked});
    advice->pay = tiles_pay(&game.scenario, tending->uprooted);
    add_moves(&advice->script, &game, tending);
    advice->sacrifices = is_time_to_sacrifice(tending, pins);
    if (advice->sacrifices) {
        script_add(&advice->script, &game, move_plain(MOVE_SACRIFICE));
        tending->look_again = true;
    }
    advice->after = game.scenario;
    advice->come_back = tending->look_again ? now.ms : visit_after_this(scenario, now);
    advice->ticks = tending->look_again || tending->freeze
                        ? 0
                        : (int)almanac_ticks(almanac, gap, tending->soil);
    add_chances(advice);
    advice->juicy = juicy_watch(&advice->after);
    free(almanac);
}
