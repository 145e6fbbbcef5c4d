#include "model/cookies/overlap.h"

#include <stdlib.h>

enum { FIRST_STRETCH = 1024, LEAST_COOKIES = 1 << 18, SAMPLE_HOURS_MAX = 5000 };

int wanted_count(WantedBuffs wanted, Effect effect) {
    return effect == EFFECT_BUILDING_SPECIAL ? wanted.specials
                                             : has_bit(wanted.effects, (int)effect);
}

static bool ever_comes(const Scenario *scenario, const EffectOdds *odds, Effect effect) {
    bool comes = false;
    for (CookieColour colour = 0; colour < COOKIE_COLOURS; colour++) {
        comes =
            comes ||
            cookie_colour_chance(scenario, colour) * odds->of[0][colour][EFFECT_COUNT][effect] > 0;
    }
    return comes;
}

Effect wanted_missing(WantedBuffs wanted, const Scenario *scenario, const EffectOdds *odds) {
    const int buildings = special_buildings(scenario).count;
    const bool has_special = ever_comes(scenario, odds, EFFECT_BUILDING_SPECIAL);
    for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
        const bool stands_in = effect == EFFECT_FRENZY && has_special && buildings == 0;
        if (wanted_count(wanted, effect) && !ever_comes(scenario, odds, effect) && !stands_in) {
            return effect;
        }
    }
    return wanted.specials > buildings ? EFFECT_BUILDING_SPECIAL : EFFECT_COUNT;
}

static BitSet special_lanes(BitSet lanes) {
    return lanes & (bit_of(FIRST_DEBUFF_LANE) - bit_of(FIRST_SPECIAL_LANE));
}

// When fewer than `count` specials will be left; 0 if that is so now.
static int64_t specials_end(const Clicker *clicker, int count) {
    int64_t latest[OVERLAP_MAX_SPECIALS] = {0};
    for (BitSet rest = special_lanes(clicker->lanes); rest; rest &= rest - 1) {
        int64_t until = clicker->until[lowest_lane(rest)];
        for (int place = 0; place < count; place++) {
            const int64_t held = latest[place];
            latest[place] = held > until ? held : until;
            if (held <= until) {
                until = held;
            }
        }
    }
    return latest[count - 1];
}

static int64_t effects_end(const Clicker *clicker, uint32_t effects) {
    int64_t end = INT64_MAX;
    for (BitSet rest = effects; rest; rest &= rest - 1) {
        const int64_t until = clicker->until[lowest_lane(rest)];
        if (until < end) {
            end = until;
        }
    }
    return end;
}

// Buffs begin only at a click, so an overlap holds from there to its first buff's end.
Stretch overlap_play(const CookieDeck *deck, OverlapWatch *watch, int64_t cookies) {
    Clicker *clicker = &watch->clicker;
    const WantedBuffs wanted = watch->wanted;
    const BitSet givers = wanted.effects | (wanted.specials ? bit_of(EFFECT_BUILDING_SPECIAL) : 0);
    const int64_t began = clicker->next;
    int64_t specials_until = INT64_MAX;
    int64_t held = 0;
    int64_t starts = 0;
    for (int64_t cookie = 0; cookie < cookies; cookie++) {
        const Effect effect = clicker_click(deck, clicker).effect;
        const int64_t now = clicker->now;
        if (wanted.specials && (effect == EFFECT_BUILDING_SPECIAL || cookie == 0)) {
            clicker_lanes_on(clicker, now);
            specials_until = specials_end(clicker, wanted.specials);
        }
        const int64_t effects_until = effects_end(clicker, wanted.effects);
        const int64_t ends = effects_until < specials_until ? effects_until : specials_until;
        watch->wanted_given += has_bit(givers, (int)effect);
        if (ends > now) {
            starts += watch->ends < now;
            if (watch->gaps && watch->ends < now) {
                gaps_add(watch->gaps, now - watch->ends);
            }
            held += (ends < clicker->next ? ends : clicker->next) - now;
            watch->ends = ends;
        } else if (watch->ends > now) {
            watch->ends = now; // Dragonflight has ended a Click frenzy
        }
    }
    return (Stretch){{[SUM_FRAMES] = (double)(clicker->next - began),
                      [SUM_GOAL] = (double)held,
                      [SUM_STARTS] = (double)starts}};
}

static Measured in_seconds(Measured frames) {
    return (Measured){frames.value / FRAMES_PER_SECOND, frames.margin / FRAMES_PER_SECOND};
}

static void read_rates(const Stretches *stretches, const OverlapWatch *watch, Overlap *overlap) {
    overlap->cookies = (double)(stretches->cookies_each * stretches->count);
    overlap->hours = stretches_total(stretches, SUM_FRAMES) / FRAMES_AN_HOUR;
    overlap->seen = stretches_total(stretches, SUM_STARTS);
    overlap->wanted_given = (double)watch->wanted_given;
    overlap->share = stretches_ratio(stretches, SUM_GOAL, SUM_FRAMES, 1);
    overlap->per_hour = stretches_ratio(stretches, SUM_STARTS, SUM_FRAMES, FRAMES_AN_HOUR);
    overlap->seconds = in_seconds(stretches_ratio(stretches, SUM_GOAL, SUM_STARTS, 1));
    overlap->verdict = overlap->seen >= OVERLAP_LEAST_SEEN ? OVERLAP_MEASURED
                       : overlap->share.value > 0.5        ? OVERLAP_UNBROKEN
                                                           : OVERLAP_TOO_RARE;
}

static void read_waits(const Gaps *gaps, Overlap *overlap) {
    const double span = gaps_wait(gaps, 0.98).value;
    overlap->median_wait = in_seconds(gaps_wait(gaps, 0.5));
    overlap->wait_90 = in_seconds(gaps_wait(gaps, 0.9));
    overlap->span_seconds = span / FRAMES_PER_SECOND;
    for (int point = 0; point < OVERLAP_CURVE_POINTS; point++) {
        overlap->begun_by[point] = gaps_over_by(gaps, span * point / (OVERLAP_CURVE_POINTS - 1));
    }
}

// How much of the work is done, from 0 to 1 or more. An interval narrows with the root of the work.
static double work_done(const Overlap *overlap, double within) {
    const double most_cookies = 6000 / (within * within); // 15 million for 2%
    const double loosest = fmax(overlap->share.margin / overlap->share.value,
                                overlap->per_hour.margin / overlap->per_hour.value);
    const double by_interval =
        overlap->verdict == OVERLAP_MEASURED ? within * within / (loosest * loosest) : 0;
    return fmin(overlap->cookies / LEAST_COOKIES,
                fmax(by_interval, overlap->cookies / most_cookies));
}

// Stretches keep doubling, so a long one is played in pieces that can be cancelled.
static Stretch play_stretch(const CookieDeck *deck, OverlapWatch *watch, int64_t cookies,
                            const Progress *progress, double done) {
    enum { PIECE_COOKIES = 1 << 18 };
    Stretch whole = {{0}};
    for (int64_t left = cookies; left > 0 && progress_report(progress, done);
         left -= PIECE_COOKIES) {
        const Stretch piece =
            overlap_play(deck, watch, left < PIECE_COOKIES ? left : PIECE_COOKIES);
        for (int sum = 0; sum < SUM_KINDS; sum++) {
            whole.sums[sum] += piece.sums[sum];
        }
    }
    return whole;
}

static void measure(const CookieDeck *deck, const OverlapQuery *query, Overlap *overlap) {
    Gaps *gaps = allocate(1, sizeof *gaps);
    OverlapWatch watch = {.clicker = clicker_start(deck, quick_random(query->seed, 0)),
                          .wanted = query->wanted,
                          .gaps = gaps};
    Stretches stretches = {.cookies_each = FIRST_STRETCH};
    for (double done = 0; done < 1 && progress_report(query->progress, done);) {
        stretches_add(&stretches,
                      play_stretch(deck, &watch, stretches.cookies_each, query->progress, done));
        if (stretches.count >= STRETCHES_LEAST) {
            read_rates(&stretches, &watch, overlap);
            done = work_done(overlap, query->within);
        }
        if (stretches.count == STRETCHES_LEAST && query->show && done < 1) {
            read_waits(gaps, overlap);
            query->show(query->context, overlap);
        }
    }
    read_waits(gaps, overlap);
    free(gaps);
}

void overlap_measure(const Scenario *scenario, const OverlapQuery *query, Overlap *overlap) {
    EffectOdds odds;
    effect_odds_of(scenario, &odds);
    *overlap = (Overlap){.missing = wanted_missing(query->wanted, scenario, &odds)};
    if (!spawn_window(scenario).happens) {
        overlap->verdict = OVERLAP_NO_COOKIES;
    } else if (overlap->missing != EFFECT_COUNT) {
        overlap->verdict = OVERLAP_MISSING;
    } else {
        CookieDeck deck;
        cookie_deck_of(scenario, &odds, &deck);
        measure(&deck, query, overlap);
    }
}

static void play_until(const CookieDeck *deck, OverlapWatch *watch, int64_t frame) {
    while (watch->clicker.next <= frame) {
        overlap_play(deck, watch, 1);
    }
}

static void record_hour(const CookieDeck *deck, OverlapWatch watch, int64_t start,
                        SampleHour *hour) {
    for (int second = 0; second < SECONDS_PER_HOUR; second++) {
        const int64_t frame = start + (int64_t)(second + 1) * FRAMES_PER_SECOND;
        const bool has_click = watch.clicker.next <= frame;
        play_until(deck, &watch, frame);
        const BitSet lanes = clicker_lanes_on(&watch.clicker, frame);
        hour->seconds[second] =
            (SampleSecond){(uint16_t)lanes, (uint8_t)__builtin_popcountll(special_lanes(lanes)),
                           watch.ends > frame, has_click};
    }
}

void overlap_sample(const Scenario *scenario, WantedBuffs wanted, uint64_t seed, SampleHour *hour) {
    enum { COOKIES_MAX = 1 << 18 }; // a cheat makes thousands an hour
    EffectOdds odds;
    CookieDeck deck;
    effect_odds_of(scenario, &odds);
    cookie_deck_of(scenario, &odds, &deck);
    const int64_t frames = (int64_t)COOKIES_MAX * deck.waits[cookie_usual_colour(scenario)][0];
    const bool can_come = wanted_missing(wanted, scenario, &odds) == EFFECT_COUNT;
    const int hours = can_come ? (int)fmin(SAMPLE_HOURS_MAX, (double)frames / FRAMES_AN_HOUR) : 1;
    OverlapWatch watch = {.clicker = clicker_start(&deck, quick_random(seed, 1)), .wanted = wanted};
    for (int number = 1;; number++) {
        const OverlapWatch before = watch;
        const int64_t start = (int64_t)(number - 1) * FRAMES_AN_HOUR;
        play_until(&deck, &watch, start + FRAMES_AN_HOUR);
        if (watch.ends > start || number >= hours) {
            hour->number = watch.ends > start ? number : 0;
            record_hour(&deck, before, start, hour);
            return;
        }
    }
}
