// How often some buffs are all on at once, by simulation: see clicker.h for the player.
#pragma once

#include "model/base/progress.h"
#include "model/cookies/clicker.h"
#include "model/cookies/gaps.h"

enum { FRAMES_AN_HOUR = SECONDS_PER_HOUR * FRAMES_PER_SECOND };
enum { OVERLAP_CURVE_POINTS = 256, OVERLAP_LEAST_SEEN = 50, OVERLAP_MAX_SPECIALS = 4 };

typedef struct {
    uint32_t effects; // a set of those with a buff, never the building special
    int32_t specials; // of different buildings
} WantedBuffs;

int wanted_count(WantedBuffs wanted, Effect effect);
// A wanted effect that no cookie gives (often enough, for specials); EFFECT_COUNT if there is none.
Effect wanted_missing(WantedBuffs wanted, const Scenario *scenario, const EffectOdds *odds);

// A player, watched for one overlap.
typedef struct {
    Clicker clicker;
    WantedBuffs wanted;
    int64_t ends;         // the overlap that is on, or the last
    int64_t wanted_given; // cookies that gave one of the buffs
    Gaps *gaps;           // may be NULL
} OverlapWatch;

Stretch overlap_play(const CookieDeck *deck, OverlapWatch *watch, int64_t cookies);

typedef enum {
    OVERLAP_MEASURED,
    OVERLAP_TOO_RARE,  // it began fewer than OVERLAP_LEAST_SEEN times
    OVERLAP_UNBROKEN,  // the same, because it hardly ever ends
    OVERLAP_MISSING,   // see `missing`
    OVERLAP_NO_COOKIES // the golden switch
} OverlapVerdict;

typedef struct {
    OverlapVerdict verdict;
    Effect missing;
    double cookies; // played
    double hours;
    double seen;
    double wanted_given;
    Measured share; // of time
    Measured per_hour;
    Measured seconds; // that one lasts
    // From a random moment at which it is not on, in seconds.
    Measured median_wait;
    Measured wait_90;
    double span_seconds;
    double begun_by[OVERLAP_CURVE_POINTS];
} Overlap;

typedef struct {
    WantedBuffs wanted;
    double within; // stop once share and rate are known to this fraction of themselves
    uint64_t seed;
    const Progress *progress;                           // may be NULL
    void (*show)(void *context, const Overlap *so_far); // may be NULL
    void *context;
} OverlapQuery;

void overlap_measure(const Scenario *scenario, const OverlapQuery *query, Overlap *overlap);

// One hour of play, second by second.
typedef struct {
    uint16_t effects; // whose buffs are on
    uint8_t specials;
    bool is_overlap;
    bool has_click;
} SampleSecond;

typedef struct {
    int number; // of the first hour in which the overlap is on; 0 if none was found
    SampleSecond seconds[SECONDS_PER_HOUR];
} SampleHour;

// With no overlap in its first thousands of hours, it is the last of those.
void overlap_sample(const Scenario *scenario, WantedBuffs wanted, uint64_t seed, SampleHour *hour);
