#include "model/fate/burst.h"

#include <math.h>
#include <string.h>

#include "model/cookies/worth.h"
#include "model/production/prices.h"
#include "model/production/production.h"

#define DEARER 1.021          // after a backfired Haggler's Charm or pixies, and rounding
#define SURE_REFUND 0.199     // of a tower's price
#define HALVES_A_SECOND 0.12  // that come back when magic is full, and at least 100
#define STRETCH_BACKFIRE 0.8F // of the time left on each buff
enum { ADEPT_SECONDS = 300, OVERLAP_SECONDS = 1 };

unsigned luck_of(const Scenario *scenario) {
    return (scenario_has_buff(scenario, BUFF_MAGIC_ADEPT) ? LUCK_ADEPT : 0U) |
           (scenario_has_buff(scenario, BUFF_MAGIC_INEPT) ? LUCK_INEPT : 0U);
}

static void time_cookies(BurstRules *rules, const Scenario *scenario) {
    // The garden and a few upgrades can lengthen a stay, but a replay does not count on that.
    const double plain = COOKIE_STAY_SECONDS * (1 + scenario_owns(scenario, UPGRADE_LUCKY_DAY)) *
                         (1 + scenario_owns(scenario, UPGRADE_SERENDIPITY));
    rules->stay[FATE_WIN] = fmin(plain, cookie_stay_seconds(scenario, COOKIE_GOLDEN));
    rules->stay[FATE_BACKFIRE] = fmin(plain, cookie_stay_seconds(scenario, COOKIE_WRATH));
    for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
        const CookieFactors time = cookie_time_factors(
            scenario, effect == EFFECT_ELDER_FRENZY ? COOKIE_WRATH : COOKIE_GOLDEN);
        rules->buff_seconds[effect] = is_gain(&rules->worth, (Gains){0}, effect)
                                          ? (float)effect_seconds(effect, &time)
                                          : INFINITY;
    }
}

void burst_rules_start(BurstRules *rules, const Road *road, BitSet holding, bool is_expert) {
    Scenario scenario = road->settled;
    rules->road = road;
    rules->worth = route_worth(&scenario, holding);
    rules->is_expert = is_expert;
    rules->pace = is_expert ? EXPERT_MOVE_SECONDS : BURST_MOVE_SECONDS;
    rules->can_switch = scenario_owns(&scenario, UPGRADE_SEASON_SWITCHER);
    thrift_start(&rules->thrift, &scenario, !is_expert);
    rules->fortune = fortune_per_cookie(&scenario);
    time_cookies(rules, &scenario);
    for (int i = 0; i < SWITCHES_MAX; i++, scenario.season_switches++) {
        rules->season_prices[i] = season_price(&scenario) * DEARER;
    }
    for (unsigned luck = 0; luck < LUCK_KINDS; luck++) {
        scenario.buffs = (luck & LUCK_ADEPT ? bit_of(BUFF_MAGIC_ADEPT) : 0) |
                         (luck & LUCK_INEPT ? bit_of(BUFF_MAGIC_INEPT) : 0);
        rules->backfire[luck] = spell_backfire_chance(&scenario);
    }
}

bool effect_is_harmless(Effect effect) {
    return effect != EFFECT_CLOT && effect != EFFECT_RUIN && effect != EFFECT_CURSED_FINGER;
}

static FateSide side_at(const Cast *cast, double chance, bool by_gamble) {
    return cast_side(cast, by_gamble && chance < GAMBLE_BACKFIRE ? GAMBLE_BACKFIRE : chance);
}

FateSide burst_side(const BurstRules *rules, const Burst *burst, int row, bool by_gamble,
                    int cookies) {
    const int on_screen = rules->road->bakery.on_screen + cookies;
    return side_at(&rules->casts[row],
                   rules->backfire[burst->luck] + BACKFIRE_PER_COOKIE * on_screen, by_gamble);
}

static void cut_to_level(Burst *burst) {
    const int most = 2 * burst->level;
    burst->magic = (int16_t)min_int(burst->magic, most);
    const float room = (float)(most - burst->magic);
    burst->spare = burst->spare < room ? burst->spare : room;
}

void burst_wait(Burst *burst, double seconds) {
    const double share =
        (burst->magic + (double)burst->spare + 1) / (2 * max_int(burst->level, 100));
    burst->seconds += (float)seconds;
    burst->spare += (float)(seconds * HALVES_A_SECOND * sqrt(share));
    if (burst->gamble_count == 0) {
        cut_to_level(burst);
    }
}

// Notes a move that has had its effect. A gamble's second is counted when it lands.
static bool made(BurstRules *rules, Burst *burst, Move move) {
    if (burst->move_count == BURST_MOVES_MAX) {
        return false;
    }
    rules->moves[burst->move_count++] = move;
    burst->actions = (uint8_t)(burst->actions + (move.kind != MOVE_LAND));
    const int hurried = burst->gamble_count ? burst->actions - burst->gambles[0].actions_before : 1;
    burst->peak = (uint8_t)max_int(burst->peak, hurried);
    if (rules->is_ideal) {
        return true;
    }
    if (burst->gamble_count == 0) {
        burst_wait(burst, rules->pace);
    }
    return rules->most_actions == 0 || burst->peak <= rules->most_actions;
}

static bool pay(const BurstRules *rules, Burst *burst, double price) {
    burst->bank -= price;
    return burst->bank >= 0 || rules->is_ideal;
}

// Of two cookies alike, the replay takes the older, which is the one that was a gain.
static bool click(BurstRules *rules, Burst *burst, int index) {
    const BurstCookie cookie = burst->cookies[index];
    burst->cookie_count--;
    memmove(&burst->cookies[index], &burst->cookies[index + 1],
            (size_t)(burst->cookie_count - index) * sizeof cookie);
    if (cookie.is_gain) {
        burst->buffs_end =
            fminf(burst->buffs_end, burst->seconds + rules->buff_seconds[cookie.effect]);
    }
    burst->is_quiet = false;
    return cookie.fades > burst->seconds && made(rules, burst, move_click((Effect)cookie.effect));
}

// The oldest gain, if it has to be clicked now so that none fades before its turn; else -1.
static int fading_gain(const BurstRules *rules, const Burst *burst) {
    int oldest = -1;
    for (int i = 0, waiting = 0; i < burst->cookie_count; i++) {
        if (burst->cookies[i].is_gain) {
            oldest = oldest < 0 ? i : oldest;
            if (burst->cookies[i].fades <= burst->seconds + ++waiting * rules->pace + 1) {
                return oldest;
            }
        }
    }
    return -1;
}

// Comes before every move but a click.
static bool save_fading(BurstRules *rules, Burst *burst) {
    while (burst->gamble_count == 0 && !rules->is_ideal) {
        const int index = fading_gain(rules, burst);
        if (index < 0) {
            break;
        }
        if (!click(rules, burst, index)) {
            return false;
        }
    }
    return true;
}

// The cookie whose buff is longest, and so can best afford to start early; -1 if there is none.
static int longest_lasting(const BurstRules *rules, const Burst *burst, bool only_gains) {
    int best = -1;
    for (int i = 0; i < burst->cookie_count; i++) {
        const BurstCookie *cookie = &burst->cookies[i];
        if ((cookie->is_gain || (!only_gains && effect_is_harmless((Effect)cookie->effect) &&
                                 cookie->fades > burst->seconds)) &&
            (best < 0 || rules->buff_seconds[cookie->effect] >
                             rules->buff_seconds[burst->cookies[best].effect])) {
            best = i;
        }
    }
    return best;
}

bool burst_clear_for_win(BurstRules *rules, Burst *burst, int row, bool by_gamble) {
    while (save_fading(rules, burst)) {
        if (burst_side(rules, burst, row, by_gamble, burst->cookie_count) == FATE_WIN) {
            return true;
        }
        const int index = longest_lasting(rules, burst, false);
        if (index < 0 || !click(rules, burst, index)) {
            return false;
        }
    }
    return false;
}

bool burst_go_to(BurstRules *rules, Burst *burst, int level) {
    if (level == burst->level) {
        return true;
    }
    const Level *from = &rules->thrift.levels[burst->level];
    const Level *to = &rules->thrift.levels[level];
    const double price = to->price - from->price;
    if (!save_fading(rules, burst) ||
        !pay(rules, burst,
             level > burst->level ? price * DEARER + to->towers : price * SURE_REFUND)) {
        return false;
    }
    burst->level = (int16_t)level;
    cut_to_level(burst);
    return made(rules, burst, move_set_count(BUILDING_WIZARD_TOWER, to->towers));
}

bool burst_cut_magic(BurstRules *rules, Burst *burst, int halves) {
    if (rules->is_ideal) {
        burst->magic = (int16_t)min_int(burst->magic, halves);
        return true;
    }
    return burst_go_to(rules, burst, halves / 2);
}

bool burst_switch_season(BurstRules *rules, Burst *burst) {
    const Season season =
        other_season(&rules->road->bakery, burst->is_shifted ? SEASON_EASTER : SEASON_NONE);
    burst->is_shifted = !burst->is_shifted;
    return burst->switches < SWITCHES_MAX && save_fading(rules, burst) &&
           (season == SEASON_NONE || pay(rules, burst,
                                         rules->season_prices[burst->switches++] *
                                             pow(rules->fortune, burst->cookie_count))) &&
           made(rules, burst, move_set_season(season));
}

// The game refuses to refill magic that is full.
bool burst_refill(BurstRules *rules, Burst *burst) {
    if (!save_fading(rules, burst) || (float)burst->magic + burst->spare >= 2.0F * burst->level) {
        return false;
    }
    burst->magic += 2 * REFILL_MAGIC;
    cut_to_level(burst);
    burst->can_refill = false;
    burst->has_refilled = true;
    return made(rules, burst, move_refill(MINIGAME_GRIMOIRE));
}

// A cookie that is left alone may or may not have faded, and the side must not depend on that.
static bool summon(const BurstRules *rules, Burst *burst, bool by_gamble, Effect *gives) {
    int surely_there = 0;
    for (int i = 0; i < burst->cookie_count; i++) {
        surely_there += burst->cookies[i].fades > burst->seconds;
    }
    const FateSide side = burst_side(rules, burst, burst->row, by_gamble, burst->cookie_count);
    if (side != burst_side(rules, burst, burst->row, by_gamble, surely_there) ||
        burst->cookie_count == SUMMONED_MAX) {
        return false;
    }
    *gives = (Effect)rules->casts[burst->row].effect[side][burst->is_shifted];
    double stay = rules->stay[side];
    for (int i = min_int(rules->road->bakery.on_screen, 100) + burst->cookie_count; i > 0; i--) {
        stay *= 0.95;
    }
    const bool gains = is_gain(&rules->worth, burst->gains, *gives);
    burst->cookies[burst->cookie_count++] =
        (BurstCookie){(uint8_t)*gives, gains, burst->seconds + (float)stay};
    burst->gains = gains ? gains_with(burst->gains, *gives) : burst->gains;
    return true;
}

// In 2.052 the buff that it ends lasts until the next frame, so nothing may follow in that second.
static bool change_luck(const BurstRules *rules, Burst *burst, bool wins) {
    const uint8_t luck = wins ? LUCK_ADEPT : LUCK_INEPT;
    const bool ends_other = (burst->luck & ~luck) != 0;
    burst->luck = luck;
    burst->luck_ends = burst->seconds + ADEPT_SECONDS;
    return !ends_other || burst->gamble_count == 0 || rules->is_ideal;
}

// A spell that acts, at the count as it stands. A clot or a change of buildings is harm.
static bool take_effect(const BurstRules *rules, Burst *burst, Spell spell, bool by_gamble,
                        Effect *gives) {
    const bool wins =
        side_at(&rules->casts[burst->row], rules->backfire[burst->luck], by_gamble) == FATE_WIN;
    if (burst->seconds >= burst->luck_ends) {
        return false;
    }
    switch (spell) {
    case SPELL_HAND_OF_FATE:
        return summon(rules, burst, by_gamble, gives);
    case SPELL_CONJURE_BAKED_GOODS:
        return wins;
    case SPELL_SPONTANEOUS_EDIFICE:
        return false;
    case SPELL_STRETCH_TIME:
        if (!wins) {
            burst->buffs_end =
                burst->seconds + (burst->buffs_end - burst->seconds) * STRETCH_BACKFIRE;
            burst->luck_ends =
                burst->seconds + (burst->luck_ends - burst->seconds) * STRETCH_BACKFIRE;
        }
        return true;
    case SPELL_RESURRECT_ABOMINATION:
        return true;
    default:
        burst->is_quiet = false;
        return spell != SPELL_DIMINISH_INEPTITUDE || change_luck(rules, burst, wins);
    }
}

bool burst_cast(BurstRules *rules, Burst *burst, Spell spell) {
    const int cost = 2 * rules->thrift.levels[burst->level].costs[spell];
    Effect gives = NO_COOKIE;
    if (burst->magic < cost || !save_fading(rules, burst) ||
        !take_effect(rules, burst, spell, false, &gives)) {
        return false;
    }
    burst->magic = (int16_t)(burst->magic - cost);
    burst->row++;
    return made(rules, burst, move_cast(spell, gives));
}

bool burst_throw(BurstRules *rules, Burst *burst, Spell spell) {
    const Level *level = &rules->thrift.levels[burst->level];
    if (burst->gamble_count == GAMBLES_MAX || !save_fading(rules, burst)) {
        return false;
    }
    for (int halves = burst->magic; halves <= burst->magic + (int)burst->spare; halves++) {
        if (thrift_pick(level, halves, rules->casts[burst->row].first_draw) != spell) {
            return false;
        }
    }
    const int16_t fee = (int16_t)(2 * level->costs[SPELL_GAMBLERS_FEVER_DREAM]);
    burst->gambles[burst->gamble_count++] =
        (BurstGamble){(int8_t)spell, burst->actions,      level->costs[spell],
                      fee,           level->costs[spell], burst->seconds + 1};
    burst->magic = (int16_t)(burst->magic - fee);
    burst->row++;
    return made(rules, burst, move_cast(SPELL_GAMBLERS_FEVER_DREAM, NO_COOKIE));
}

bool burst_throw_ideal(Burst *burst, Spell spell, int fee, Stake stake) {
    if (burst->gamble_count == GAMBLES_MAX) {
        return false;
    }
    burst->gambles[burst->gamble_count++] =
        (BurstGamble){(int8_t)spell, 0, stake.cheapest, (int16_t)fee, stake.dearest, 0};
    burst->magic = (int16_t)(stake.magic - fee);
    burst->row++;
    return true;
}

static bool has_nothing_to_act_on(const BurstRules *rules, const Burst *burst, Spell spell) {
    if (spell == SPELL_SPONTANEOUS_EDIFICE) {
        return rules->thrift.levels[burst->level].idles_edifice &&
               burst->seconds < burst->luck_ends &&
               side_at(&rules->casts[burst->row], rules->backfire[burst->luck], true) == FATE_WIN;
    }
    return (spell == SPELL_RESURRECT_ABOMINATION && burst->is_calm) ||
           (spell == SPELL_STRETCH_TIME && burst->is_quiet);
}

bool burst_land(BurstRules *rules, Burst *burst, bool wants_refund) {
    const BurstGamble gamble = burst->gambles[0];
    const Spell spell = (Spell)gamble.spell;
    Effect gives = NO_COOKIE;
    if (!rules->is_ideal && gamble.lands > burst->seconds) {
        burst_wait(burst, gamble.lands - burst->seconds);
    }
    burst->gamble_count--;
    memmove(burst->gambles, burst->gambles + 1, burst->gamble_count * sizeof gamble);
    if (has_nothing_to_act_on(rules, burst, spell) ||
        (float)burst->magic + burst->spare <
            (float)(wants_refund ? gamble.refused_below : gamble.cost)) {
        const int kept = min_int(gamble.fee, 2 * burst->level - burst->magic);
        burst->spare += rules->is_ideal ? 0 : (float)(gamble.fee - kept);
        burst->magic = (int16_t)(burst->magic + kept);
    } else if (burst->magic >= gamble.cost && take_effect(rules, burst, spell, true, &gives)) {
        // Whether these two act depends on buffs and wrinklers that come and go.
        const bool may_be_free =
            spell == SPELL_STRETCH_TIME || spell == SPELL_RESURRECT_ABOMINATION;
        burst->spare += may_be_free && !rules->is_ideal ? (float)(gamble.cost + gamble.fee) : 0;
        burst->magic = (int16_t)(burst->magic - gamble.cost);
    } else {
        return false;
    }
    return made(rules, burst, move_land(gives));
}

bool burst_finish(BurstRules *rules, Burst *burst) {
    for (int index = 0; (index = longest_lasting(rules, burst, true)) >= 0;) {
        const int fading = fading_gain(rules, burst);
        if (!click(rules, burst, fading >= 0 ? fading : index)) {
            return false;
        }
    }
    return burst->buffs_end >= burst->seconds - rules->pace + OVERLAP_SECONDS;
}
