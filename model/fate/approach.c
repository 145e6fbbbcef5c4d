#include "model/fate/approach.h"

#include <math.h>
#include <stdlib.h>

#include "model/bakery/buffs.h"
#include "model/bakery/present.h"

enum {
    BURST_SECONDS_MAX = 180,
    MARGIN_SECONDS = 5, // magic comes back frame by frame, a little off the curve that times it
};

static double seconds_until(const Playthrough *game, int64_t time) {
    return ((double)time - game->clock) / MS_PER_SECOND;
}

static double last_buff_ends(Scenario scenario) {
    double last = 0;
    for (int i = 0; i < BUFF_TIMERS_MAX; i++) {
        last = fmax(last, scenario.buff_timers[i].left);
    }
    buffs_run_down(&scenario, last);
    return buffs_any(&scenario) ? INFINITY : last;
}

static double calm_ends(const Playthrough *game) {
    const Scenario *scenario = &game->scenario;
    if (scenario->phase != PHASE_APPEASED || scenario->wrinklers > 0) {
        return 0;
    }
    return !grandmas_can_stir(scenario) ? INFINITY
                                        : fmax(0, seconds_until(game, scenario->pledge_ends));
}

static double season_ends(const Playthrough *game) {
    Scenario later = game->scenario;
    return season_run_to(&later, INT64_MAX) ? seconds_until(game, game->scenario.season_ends)
                                            : INFINITY;
}

// A buff that was set by hand has no known end, and stays.
static void settle(GrimoireState *grimoire) {
    static const Buff luck[] = {BUFF_DRAGONFLIGHT, BUFF_MAGIC_ADEPT, BUFF_MAGIC_INEPT};
    for (int i = 0; i < COUNT_OF(luck); i++) {
        const double left = buff_seconds_left(&grimoire->settled, luck[i]);
        if (isfinite(left)) {
            grimoire->luck_ends = fmax(grimoire->luck_ends, left);
            buff_end(&grimoire->settled, luck[i]);
        }
    }
    grimoire->backfire[0] = spell_backfire_chance(&grimoire->settled);
    grimoire->backfire[1] = fmax(grimoire->backfire[0], spell_backfire_chance(&grimoire->bakery));
}

static void price_passes(GrimoireState *grimoire) {
    const int maximum = grimoire->maximum;
    const SpellCosts costs = spell_costs(&grimoire->settled, maximum);
    grimoire->costs = costs;
    for (Spell spell = 0; spell < SPELL_COUNT; spell++) {
        const double paid =
            costs.of[SPELL_GAMBLERS_FEVER_DREAM] + costs.of[spell] * GAMBLE_COST_SHARE;
        grimoire->wait[spell] = magic_seconds(maximum - paid, maximum, maximum);
    }
    grimoire->haggler_wait =
        magic_seconds(maximum - costs.of[SPELL_HAGGLERS_CHARM], maximum, maximum);
}

GrimoireState grimoire_state_of(const Scenario *scenario, int64_t now) {
    const Playthrough game = playthrough_start(scenario, now, 0);
    GrimoireState grimoire = {.bakery = *scenario,
                              .settled = *scenario,
                              .now = now,
                              .maximum = magic_maximum(scenario, scenario->towers),
                              .buffs_end = last_buff_ends(*scenario),
                              .season_ends = season_ends(&game),
                              .calm_ends = calm_ends(&game),
                              .edifice_is_idle = edifice_is_idle(scenario)};
    scenario_add_buildings(&grimoire.settled, BUILDING_WIZARD_TOWER, scenario->towers == 0);
    settle(&grimoire);
    price_passes(&grimoire);
    return grimoire;
}

Approach approach_start(const GrimoireState *grimoire) {
    return (Approach){
        .seconds = magic_seconds(grimoire->bakery.magic, grimoire->maximum, grimoire->maximum),
        .buffs_end = grimoire->buffs_end};
}

double approach_latest(const GrimoireState *grimoire, const Approach *approach) {
    const double dawdled = 2 * PACE_CALM * (double)(approach_casts(approach) + 2);
    return fmax(approach->seconds, fmax(grimoire->luck_ends, grimoire->bakery.refill_wait)) +
           dawdled + BURST_SECONDS_MAX;
}

bool approach_is_quiet(const Approach *approach) {
    return approach->buffs_end == 0 || approach->seconds > approach->buffs_end + MARGIN_SECONDS;
}

// Only what is sure at any pace counts.
static bool is_free(const GrimoireState *grimoire, const Approach *approach, Spell spell,
                    bool wins) {
    switch (spell) {
    case SPELL_RESURRECT_ABOMINATION:
        return approach_latest(grimoire, approach) < grimoire->calm_ends;
    case SPELL_STRETCH_TIME:
        return approach_is_quiet(approach);
    case SPELL_SPONTANEOUS_EDIFICE:
        return wins && grimoire->edifice_is_idle;
    default:
        return false;
    }
}

static void pay_for_buff(Approach *approach, Spell spell, bool wins, double wait) {
    const double ends = approach->seconds + spell_buff(spell, !wins).seconds;
    approach->buffs_end = fmax(approach->buffs_end, ends);
    if (!wins) {
        approach->dearer_until = ends;
    }
    approach->seconds += wait;
}

Spell approach_pass(const GrimoireState *grimoire, const Cast casts[2], Approach *approach) {
    const double chance =
        grimoire->backfire[approach->seconds < grimoire->luck_ends + MARGIN_SECONDS];
    const Spell picked = gamble_pick(&grimoire->costs, grimoire->maximum, casts[0].first_draw);
    if (picked != SPELL_NONE) {
        const bool wins = cast_side(&casts[1], gamble_backfire_chance(chance)) == FATE_WIN;
        const bool is_harmless = picked == SPELL_HAGGLERS_CHARM || picked == SPELL_CRAFTY_PIXIES;
        if (is_free(grimoire, approach, picked, wins)) {
            approach->gambles++;
            approach->free_gambles++;
            return SPELL_GAMBLERS_FEVER_DREAM;
        }
        if (is_harmless && grimoire->wait[picked] < grimoire->haggler_wait) {
            approach->gambles++;
            pay_for_buff(approach, picked, wins, grimoire->wait[picked]);
            return SPELL_GAMBLERS_FEVER_DREAM;
        }
    }
    approach->hagglers++;
    pay_for_buff(approach, SPELL_HAGGLERS_CHARM, cast_side(casts, chance) == FATE_WIN,
                 grimoire->haggler_wait);
    return SPELL_HAGGLERS_CHARM;
}

Approach approach_over(const GrimoireState *grimoire, int count, Spell spells[]) {
    enum { STRETCH = 255 };
    Approach approach = approach_start(grimoire);
    Cast casts[STRETCH + 1];
    for (int i = 0; i < count; i++) {
        if (i % STRETCH == 0) {
            casts_from(&grimoire->settled, grimoire->settled.spells_cast + i,
                       min_int(STRETCH, count - i) + 1, casts);
        }
        const Spell spell = approach_pass(grimoire, &casts[i % STRETCH], &approach);
        if (spells) {
            spells[i] = spell;
        }
    }
    return approach;
}

Season approach_season(const GrimoireState *grimoire, const Approach *approach) {
    return grimoire->season_ends < approach_latest(grimoire, approach) ? grimoire->bakery.holiday
                                                                       : grimoire->bakery.season;
}

double approach_delay(const GrimoireState *grimoire, const Approach *approach, bool refills) {
    const Scenario *bakery = &grimoire->bakery;
    double until = fmax(grimoire->luck_ends, refills ? bakery->refill_wait : 0);
    if (fate_season_shifts(bakery->rules, approach_season(grimoire, approach)) !=
        fate_season_shifts(bakery->rules, bakery->season)) {
        until = fmax(until, grimoire->season_ends);
    }
    return until > 0 ? fmax(0, ceil(until + MARGIN_SECONDS - approach->seconds)) : 0;
}

static void set_out(const GrimoireState *grimoire, Script *script, Playthrough *game) {
    *game = playthrough_start(&grimoire->bakery, grimoire->now, 0);
    script_open(script, game, MINIGAME_GRIMOIRE);
}

static void linger(double seconds, Script *script, Playthrough *game) {
    if (seconds > 0) {
        script_add(script, game, move_wait(seconds));
    }
}

// Even a free Stretch Time is followed by a wait for magic: a golden cookie's buff would make it
// act.
void approach_play(const GrimoireState *grimoire, int count, bool refills, Script *script,
                   Playthrough *game) {
    Spell *spells = allocate((size_t)count + 1, sizeof *spells);
    const Approach approach = approach_over(grimoire, count, spells);
    set_out(grimoire, script, game);
    if (game->scenario.magic < grimoire->maximum) {
        script_add(script, game, move_plain(MOVE_AWAIT_MAGIC));
    }
    for (int i = 0; i < count; i++) {
        script_add(script, game, move_cast(spells[i], NO_COOKIE));
        if (spells[i] == SPELL_GAMBLERS_FEVER_DREAM) {
            script_add(script, game, move_land(NO_COOKIE));
        }
        const MadeMove *last = &script->moves[script->count - 1];
        if (!last->refunded || last->spell == SPELL_STRETCH_TIME) {
            script_add(script, game, move_plain(MOVE_AWAIT_MAGIC));
        }
    }
    linger(approach_delay(grimoire, &approach, refills), script, game);
    free(spells);
}

void approach_jump(const GrimoireState *grimoire, const Approach *approach, bool refills,
                   Script *script, Playthrough *game) {
    set_out(grimoire, script, game);
    playthrough_run(game, approach->seconds);
    game->scenario.spells_cast += approach_casts(approach);
    game->scenario.magic = grimoire->maximum;
    if (approach->dearer_until > approach->seconds) {
        const SpellBuff misery = spell_buff(SPELL_HAGGLERS_CHARM, true);
        const SpellBuff goblins = spell_buff(SPELL_CRAFTY_PIXIES, true);
        buff_renew(&game->scenario, misery.buff, misery.seconds);
        buff_renew(&game->scenario, goblins.buff, goblins.seconds);
    }
    linger(approach_delay(grimoire, approach, refills), script, game);
}

// Ending a season returns to the calendar's, so in a holiday another must be bought.
Season other_season(const Scenario *scenario, Season season) {
    if (!fate_season_shifts(scenario->rules, season)) {
        return SEASON_EASTER;
    }
    const bool can_end = scenario->holiday == SEASON_NONE && !scenario->season_stuck;
    return can_end ? SEASON_NONE : SEASON_CHRISTMAS;
}
