#include "model/fate/approach.h"

#include <math.h>
#include <stdlib.h>

#include "model/bakery/buffs.h"
#include "model/bakery/present.h"

enum {
    BURST_SECONDS_MAX = 180,
    MARGIN_SECONDS = 5, // magic comes back frame by frame, a little off the curve that times it
    LUCKY_SECONDS = 60, // the buff of Haggler's Charm or the pixies
    UNLUCKY_SECONDS = 3600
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
static void settle(Road *road) {
    static const Buff luck[] = {BUFF_DRAGONFLIGHT, BUFF_MAGIC_ADEPT, BUFF_MAGIC_INEPT};
    for (int i = 0; i < COUNT_OF(luck); i++) {
        const double left = buff_seconds_left(&road->settled, luck[i]);
        if (isfinite(left)) {
            road->luck_ends = fmax(road->luck_ends, left);
            buff_end(&road->settled, luck[i]);
        }
    }
    road->backfire[0] = spell_backfire_chance(&road->settled);
    road->backfire[1] = fmax(road->backfire[0], spell_backfire_chance(&road->bakery));
}

static void price_passes(Road *road) {
    const int maximum = road->maximum;
    for (Spell spell = 0; spell < SPELL_COUNT; spell++) {
        road->costs[spell] = spell_cost(&road->settled, spell, maximum);
    }
    for (Spell spell = 0; spell < SPELL_COUNT; spell++) {
        const double left =
            maximum - road->costs[SPELL_GAMBLERS_FEVER_DREAM] - road->costs[spell] * 0.5;
        road->wait[spell] = magic_seconds(left, maximum, maximum);
        if (spell != SPELL_GAMBLERS_FEVER_DREAM && left >= 0) {
            road->choices[road->choice_count++] = spell;
        }
    }
    road->haggler_wait =
        magic_seconds(maximum - road->costs[SPELL_HAGGLERS_CHARM], maximum, maximum);
}

Road road_from(const Scenario *scenario, int64_t now) {
    const Playthrough game = playthrough_start(scenario, now, 0);
    Road road = {.bakery = *scenario,
                 .settled = *scenario,
                 .now = now,
                 .maximum = magic_maximum(scenario, scenario->towers),
                 .buffs_end = last_buff_ends(*scenario),
                 .season_ends = season_ends(&game),
                 .calm_ends = calm_ends(&game),
                 .edifice_is_idle = edifice_is_idle(scenario)};
    scenario_add_buildings(&road.settled, BUILDING_WIZARD_TOWER, scenario->towers == 0);
    settle(&road);
    price_passes(&road);
    return road;
}

Approach approach_start(const Road *road) {
    return (Approach){.seconds = magic_seconds(road->bakery.magic, road->maximum, road->maximum),
                      .buffs_end = road->buffs_end};
}

double approach_latest(const Road *road, const Approach *approach) {
    const double dawdled = 2 * PACE_CALM * (double)(approach_casts(approach) + 2);
    return fmax(approach->seconds, fmax(road->luck_ends, road->bakery.refill_wait)) + dawdled +
           BURST_SECONDS_MAX;
}

bool approach_is_quiet(const Approach *approach) {
    return approach->buffs_end == 0 || approach->seconds > approach->buffs_end + MARGIN_SECONDS;
}

// Only what is sure at any pace counts.
static bool is_free(const Road *road, const Approach *approach, Spell spell, bool wins) {
    switch (spell) {
    case SPELL_RESURRECT_ABOMINATION:
        return approach_latest(road, approach) < road->calm_ends;
    case SPELL_STRETCH_TIME:
        return approach_is_quiet(approach);
    case SPELL_SPONTANEOUS_EDIFICE:
        return wins && road->edifice_is_idle;
    default:
        return false;
    }
}

static void pay_for_buff(Approach *approach, bool wins, double wait) {
    const double ends = approach->seconds + (wins ? LUCKY_SECONDS : UNLUCKY_SECONDS);
    approach->buffs_end = fmax(approach->buffs_end, ends);
    approach->dearer_until = wins ? approach->dearer_until : ends;
    approach->seconds += wait;
}

Spell approach_pass(const Road *road, const Cast casts[2], Approach *approach) {
    const double chance = road->backfire[approach->seconds < road->luck_ends + MARGIN_SECONDS];
    if (road->choice_count > 0) {
        const Spell picked = road->choices[(int)(casts[0].first_draw * road->choice_count)];
        const bool wins = cast_side(&casts[1], fmax(chance, GAMBLE_BACKFIRE)) == FATE_WIN;
        const bool is_harmless = picked == SPELL_HAGGLERS_CHARM || picked == SPELL_CRAFTY_PIXIES;
        if (is_free(road, approach, picked, wins)) {
            approach->gambles++;
            approach->free_gambles++;
            return SPELL_GAMBLERS_FEVER_DREAM;
        }
        if (is_harmless && road->wait[picked] < road->haggler_wait) {
            approach->gambles++;
            pay_for_buff(approach, wins, road->wait[picked]);
            return SPELL_GAMBLERS_FEVER_DREAM;
        }
    }
    approach->hagglers++;
    pay_for_buff(approach, cast_side(casts, chance) == FATE_WIN, road->haggler_wait);
    return SPELL_HAGGLERS_CHARM;
}

Approach approach_over(const Road *road, int count, Spell spells[]) {
    enum { STRETCH = 255 };
    Approach approach = approach_start(road);
    Cast casts[STRETCH + 1];
    for (int i = 0; i < count; i++) {
        if (i % STRETCH == 0) {
            casts_from(&road->settled, road->settled.spells_cast + i,
                       min_int(STRETCH, count - i) + 1, casts);
        }
        const Spell spell = approach_pass(road, &casts[i % STRETCH], &approach);
        if (spells) {
            spells[i] = spell;
        }
    }
    return approach;
}

Season approach_season(const Road *road, const Approach *approach) {
    return road->season_ends < approach_latest(road, approach) ? road->bakery.holiday
                                                               : road->bakery.season;
}

double approach_delay(const Road *road, const Approach *approach, bool refills) {
    const Scenario *bakery = &road->bakery;
    double until = fmax(road->luck_ends, refills ? bakery->refill_wait : 0);
    if (fate_season_shifts(bakery->rules, approach_season(road, approach)) !=
        fate_season_shifts(bakery->rules, bakery->season)) {
        until = fmax(until, road->season_ends);
    }
    return until > 0 ? fmax(0, ceil(until + MARGIN_SECONDS - approach->seconds)) : 0;
}

static void set_out(const Road *road, Script *script, Playthrough *game) {
    *game = playthrough_start(&road->bakery, road->now, 0);
    script_open(script, game, MINIGAME_GRIMOIRE);
}

static void linger(double seconds, Script *script, Playthrough *game) {
    if (seconds > 0) {
        script_add(script, game, move_wait(seconds));
    }
}

// Even a free Stretch Time is followed by a wait for magic: a golden cookie's buff would make it
// act.
void approach_play(const Road *road, int count, bool refills, Script *script, Playthrough *game) {
    Spell *spells = allocate((size_t)count + 1, sizeof *spells);
    const Approach approach = approach_over(road, count, spells);
    set_out(road, script, game);
    if (game->scenario.magic < road->maximum) {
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
    linger(approach_delay(road, &approach, refills), script, game);
    free(spells);
}

void approach_jump(const Road *road, const Approach *approach, bool refills, Script *script,
                   Playthrough *game) {
    set_out(road, script, game);
    playthrough_run(game, approach->seconds);
    game->scenario.spells_cast += approach_casts(approach);
    game->scenario.magic = road->maximum;
    if (approach->dearer_until > approach->seconds) {
        buff_renew(&game->scenario, BUFF_HAGGLERS_MISERY, UNLUCKY_SECONDS);
        buff_renew(&game->scenario, BUFF_NASTY_GOBLINS, UNLUCKY_SECONDS);
    }
    linger(approach_delay(road, approach, refills), script, game);
}

// Ending a season returns to the calendar's, so in a holiday another must be bought.
Season other_season(const Scenario *scenario, Season season) {
    if (!fate_season_shifts(scenario->rules, season)) {
        return SEASON_EASTER;
    }
    const bool can_end = scenario->holiday == SEASON_NONE && !scenario->season_stuck;
    return can_end ? SEASON_NONE : SEASON_CHRISTMAS;
}
