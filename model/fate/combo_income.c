#include "model/fate/combo_income.h"

#include <float.h>

#include "model/cookies/income.h"
#include "model/fate/route_worth.h"
#include "model/fate/spell_route.h"
#include "model/production/production.h"

typedef struct {
    Effect effect;
    double ends; // seconds after the last move
} GainedBuff;

typedef struct {
    int count;
    GainedBuff all[BURST_MOVES_MAX];
} GainedBuffs;

// A second cookie of one effect adds its time to the first. Specials run side by side.
static void gain(GainedBuffs *buffs, Effect effect, double at, double seconds) {
    for (GainedBuff *buff = buffs->all; buff < buffs->all + buffs->count; buff++) {
        if (buff->effect == effect && effect != EFFECT_BUILDING_SPECIAL) {
            buff->ends = fmax(buff->ends, at) + seconds;
            return;
        }
    }
    if (buffs->count < COUNT_OF(buffs->all)) {
        buffs->all[buffs->count] = (GainedBuff){effect, at + seconds};
        buffs->count++;
    }
}

// A gamble lands by itself, so that takes none of the player's time.
static double move_seconds(const MadeMove *made, double pace) {
    return made->move.kind == MOVE_LAND ? 0 : pace + made->seconds;
}

static GainedBuffs gained_buffs(const Scenario *scenario, const Script *script, double pace) {
    const MadeMove *end = script->moves + script->count;
    double at = 0;
    for (const MadeMove *made = script->moves; made < end; made++) {
        at -= move_seconds(made, pace);
    }
    GainedBuffs buffs = {0};
    for (const MadeMove *made = script->moves; made < end; made++) {
        at += move_seconds(made, pace);
        const Effect effect = made->move.kind == MOVE_CLICK ? made->move.cookie.gives : NO_COOKIE;
        if (effect == EFFECT_BUILDING_SPECIAL || gain_of(effect)) {
            const CookieColour colour =
                effect == EFFECT_ELDER_FRENZY ? COOKIE_WRATH : COOKIE_GOLDEN;
            const CookieFactors time = cookie_time_factors(scenario, colour);
            gain(&buffs, effect, at, effect_seconds(effect, &time));
        }
    }
    return buffs;
}

typedef struct {
    double production;
    double clicks; // on top of that
} Boost;

static Boost boost_of(const Scenario *scenario, const RouteWorth *worth, BitSet effects,
                      int specials) {
    Boost boost = {gains_multiplier(worth, (Gains){.specials = (uint8_t)specials}), 1};
    for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
        if (has_bit(effects, (int)effect)) {
            boost.production *= effect_production_power(scenario, effect);
            boost.clicks *= effect_click_power(scenario, effect);
        }
    }
    return boost;
}

static double rate_with(const Earning *earning, double production, Boost boost) {
    const double clicks = earning->click_shares * boost.production + earning->click_flats;
    return fmin(production * boost.production + clicks * boost.clicks, DBL_MAX);
}

double combo_income(const GrimoireState *grimoire, const Script *script, ComboPlayer player) {
    const Scenario bakery = scenario_after_moves(grimoire, script, script->count);
    const GainedBuffs buffs = gained_buffs(&bakery, script, player.pace);
    const RouteWorth worth = route_worth(&bakery, 0);
    const Earning earning = earning_of(&bakery, (Clicking){player.clicks, FIELD_AUTO}, 1);
    const double production = production_at_rest(&bakery);
    const int held_specials = has_bit(player.holding, EFFECT_BUILDING_SPECIAL);
    const double anyway =
        rate_with(&earning, production, boost_of(&bakery, &worth, player.holding, held_specials));
    double cookies = 0;
    // In stretches, each of which ends where a buff does.
    for (double start = 0;;) {
        double end = INFINITY;
        BitSet effects = player.holding;
        int specials = held_specials;
        for (const GainedBuff *buff = buffs.all; buff < buffs.all + buffs.count; buff++) {
            if (buff->ends > start) {
                end = fmin(end, buff->ends);
                effects |= bit_of((int)buff->effect);
                specials += buff->effect == EFFECT_BUILDING_SPECIAL;
            }
        }
        if (end == INFINITY) {
            return cookies;
        }
        const Boost boost = boost_of(&bakery, &worth, effects, specials);
        const double gained = rate_with(&earning, production, boost) - anyway;
        cookies = fmin(DBL_MAX, cookies + gained * (end - start));
        start = end;
    }
}
