#include "model/cookies/clicker.h"

#include <string.h>

// One 64-bit draw makes a cookie: its wait, whether it has a twin, and its colour and effect.
enum { WAIT_BITS = 10, TWIN_BITS = 24, PICK_BITS = 30 };
_Static_assert(1 << WAIT_BITS == WAIT_QUANTILES, "each quantile is as likely");
#define TWIN_CHANCE 0.01

// An effect that is never in the pool changes nothing as the last one.
static void odds_after_each(const Rule *rule, double odds[LAST_EFFECTS][EFFECT_COUNT]) {
    const Odds first = rule_odds(rule, NO_ITEM);
    for (int last = 0; last < LAST_EFFECTS; last++) {
        const bool matters = last < EFFECT_COUNT && first.of[last] > 0;
        const Odds after = matters ? rule_odds(rule, last) : first;
        memcpy(odds[last], after.of, sizeof odds[last]);
    }
}

void effect_odds_of(const Scenario *scenario, EffectOdds *odds) {
    Scenario changed = *scenario;
    for (int flying = 0; flying < 2; flying++) {
        changed.buffs = flying ? bit_of(BUFF_DRAGONFLIGHT) : 0;
        for (CookieColour colour = 0; colour < COOKIE_COLOURS; colour++) {
            Rule rule;
            cookie_rule_of(&changed, colour, &rule);
            odds_after_each(&rule, odds->of[flying][colour]);
        }
    }
}

static void fill_thresholds(const EffectOdds *odds, CookieDeck *deck) {
    const double chances[COOKIE_COLOURS] = {1 - deck->wrath_chance, deck->wrath_chance};
    for (int flying = 0; flying < 2; flying++) {
        for (int last = 0; last < LAST_EFFECTS; last++) {
            double sum = 0;
            for (int outcome = 0; outcome < COOKIE_OUTCOMES; outcome++) {
                const int colour = outcome / EFFECT_COUNT;
                sum += chances[colour] * odds->of[flying][colour][last][outcome % EFFECT_COUNT];
                deck->thresholds[flying][last][outcome] = (int32_t)(sum * (1 << PICK_BITS) + 0.5);
            }
        }
    }
}

static void fill_powers(const Scenario *scenario, CookieDeck *deck) {
    const SpecialBuildings specials = special_buildings(scenario);
    for (int lane = 0; lane < BUFF_LANES; lane++) {
        const bool is_effect = lane < EFFECT_COUNT;
        deck->production_powers[lane] =
            is_effect ? effect_production_power(scenario, (Effect)lane) : 1;
        deck->click_powers[lane] = is_effect ? effect_click_power(scenario, (Effect)lane) : 1;
    }
    for (int i = 0; i < specials.count; i++) {
        deck->production_powers[FIRST_SPECIAL_LANE + i] = specials.powers[i];
        deck->production_powers[FIRST_DEBUFF_LANE + i] = 1 / specials.powers[i];
    }
    deck->special_count = specials.count;
}

void cookie_deck_of(const Scenario *scenario, const EffectOdds *odds, CookieDeck *deck) {
    const bool has_twins = scenario_owns(scenario, UPGRADE_DISTILLED_ESSENCE_OF_REDOUBLED_LUCK);
    deck->wrath_chance = cookie_wrath_chance(scenario);
    deck->link_wait = spawn_link_frames(scenario);
    deck->twin_threshold = has_twins ? (uint32_t)(TWIN_CHANCE * (1 << TWIN_BITS)) : 0;
    deck->first_tier = chain_first_tier(scenario->bank);
    for (CookieColour colour = 0; colour < COOKIE_COLOURS; colour++) {
        const SpawnWindow window = spawn_window_after(scenario, colour);
        const CookieFactors time = cookie_time_factors(scenario, colour);
        spawn_quantiles(&window, deck->waits[colour], WAIT_QUANTILES);
        deck->bases[colour] = payout_basis_of(scenario, colour, 1);
        for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
            deck->buff_frames[colour][effect] = effect_seconds(effect, &time) * FRAMES_PER_SECOND;
        }
    }
    for (int link = 0; link <= CHAIN_LINKS_MAX; link++) {
        deck->tens[link] = pow(10, deck->first_tier + link);
    }
    fill_thresholds(odds, deck);
    fill_powers(scenario, deck);
}

Clicker clicker_start(const CookieDeck *deck, QuickRandom random) {
    const int quantile = quick_random_below(&random, WAIT_QUANTILES);
    const CookieColour usual = deck->wrath_chance > 0.5 ? COOKIE_WRATH : COOKIE_GOLDEN;
    return (Clicker){random, .next = deck->waits[usual][quantile], .last = EFFECT_COUNT};
}

BitSet clicker_lanes_on(Clicker *clicker, int64_t frame) {
    BitSet on = 0;
    for (BitSet rest = clicker->lanes; rest; rest &= rest - 1) {
        const int lane = lowest_lane(rest);
        on |= (BitSet)(clicker->until[lane] > frame) << lane;
    }
    clicker->lanes = on;
    return on;
}

double clicker_boost(const CookieDeck *deck, Clicker *clicker, int64_t frame) {
    double boost = 1;
    for (BitSet rest = clicker_lanes_on(clicker, frame); rest; rest &= rest - 1) {
        boost *= deck->production_powers[lowest_lane(rest)];
    }
    return boost;
}

static bool happens(Clicker *clicker, double chance) {
    return quick_random_draw(&clicker->random) < chance;
}

// The same buff twice adds its time.
static void extend(Clicker *clicker, int lane, int32_t frames) {
    const int64_t until = clicker->until[lane];
    clicker->until[lane] = (until > clicker->now ? until : clicker->now) + frames;
    clicker->lanes |= (BitSet)(frames > 0) << lane;
}

// Counting has no branch to mispredict, and compiles to a few vector comparisons.
static unsigned outcome_for(const int32_t thresholds[COOKIE_OUTCOMES], int32_t draw) {
    unsigned above = 0;
    for (int i = 0; i < EFFECT_COUNT; i++) {
        above += (unsigned)(thresholds[i] > draw) + (unsigned)(thresholds[EFFECT_COUNT + i] > draw);
    }
    return COOKIE_OUTCOMES - above;
}

static void pay_link(const CookieDeck *deck, Clicker *clicker, CookieClick click) {
    const int tier = clicker->tier ? clicker->tier : deck->first_tier;
    PayoutBasis basis = deck->bases[click.colour];
    basis.production *= clicker_boost(deck, clicker, clicker->now);
    const ChainLink link = chain_link_at(basis, click.colour, &deck->tens[tier - deck->first_tier]);
    clicker->link_paid = link.pays;
    const bool is_last = link.is_last || tier - deck->first_tier + 1 == CHAIN_LINKS_MAX;
    clicker->tier = is_last || happens(clicker, CHAIN_BREAK_CHANCE) ? 0 : tier + 1;
}

// Does what the rarer effects do beside their buff, and returns the buff's lane.
static int act(const CookieDeck *deck, Clicker *clicker, CookieClick click) {
    if (click.effect == EFFECT_BUILDING_SPECIAL && deck->special_count > 0) {
        const bool divides = click.colour == COOKIE_WRATH && happens(clicker, WRATH_DEBUFF_CHANCE);
        return (divides ? FIRST_DEBUFF_LANE : FIRST_SPECIAL_LANE) +
               quick_random_below(&clicker->random, deck->special_count);
    }
    if (click.effect == EFFECT_BUILDING_SPECIAL) {
        return EFFECT_FRENZY;
    }
    if (click.effect == EFFECT_CHAIN) {
        pay_link(deck, clicker, click);
    } else if (click.effect == EFFECT_DRAGONFLIGHT && happens(clicker, DRAGONFLIGHT_ENDS_CLICKS)) {
        clicker->until[EFFECT_CLICK_FRENZY] = clicker->now;
    } else if (click.effect == EFFECT_CURSED_FINGER &&
               clicker->until[EFFECT_CURSED_FINGER] <= clicker->now) {
        clicker->finger_pays = clicker_boost(deck, clicker, clicker->now) *
                               deck->buff_frames[click.colour][click.effect] / FRAMES_PER_SECOND;
    }
    return (int)click.effect;
}

// A twin is clicked in the same frame, after the cookie that sets the timer.
static void set_timer(const CookieDeck *deck, Clicker *clicker, CookieColour colour,
                      uint64_t bits) {
    const int32_t wait =
        clicker->tier ? deck->link_wait : deck->waits[colour][bits % WAIT_QUANTILES];
    if (clicker->held_wait) {
        clicker->next += clicker->held_wait;
        clicker->held_wait = 0;
    } else if ((bits >> WAIT_BITS) % (1 << TWIN_BITS) < deck->twin_threshold) {
        clicker->held_wait = wait;
    } else {
        clicker->next += wait;
    }
}

CookieClick clicker_click(const CookieDeck *deck, Clicker *clicker) {
    const BitSet do_more = bit_of(EFFECT_BUILDING_SPECIAL) | bit_of(EFFECT_CHAIN) |
                           bit_of(EFFECT_DRAGONFLIGHT) | bit_of(EFFECT_CURSED_FINGER);
    const uint64_t bits = quick_random_bits(&clicker->random);
    clicker->now = clicker->next;
    const bool flying = clicker->until[EFFECT_DRAGONFLIGHT] > clicker->now;
    const unsigned outcome =
        outcome_for(deck->thresholds[flying][clicker->last], (int32_t)(bits >> (64 - PICK_BITS)));
    CookieClick click = {clicker->tier ? EFFECT_CHAIN : (Effect)(outcome % EFFECT_COUNT),
                         (CookieColour)(outcome / EFFECT_COUNT)};
    clicker->last = (int)click.effect;
    const int lane =
        has_bit(do_more, (int)click.effect) ? act(deck, clicker, click) : (int)click.effect;
    if (lane == EFFECT_FRENZY) {
        click.effect = EFFECT_FRENZY;
    }
    extend(clicker, lane, deck->buff_frames[click.colour][click.effect]);
    set_timer(deck, clicker, click.colour, bits);
    return click;
}
