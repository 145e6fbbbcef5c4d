#include "model/garden/prospects.h"

#include <math.h>

#include "model/garden/sprout.h"

enum {
    COHORTS_MAX = 6,
    COHORT_SPREAD = 20,   // in age; plants closer than this are timed as one
    WINDOW_MINUTES = 100, // short gaps are joined until they give the parents this long
    WAIT_GAPS_MAX = 400,
    OVERGROWN_TICK = 10,
    STRAY_LIFE = 10, // the ticks for which a parent's own offspring holds a tile
};

#define AS_GOOD_AS_SURE 0.3 // a seed this unlikely to be lost needs no more sprouts
#define MEADOW_RIPE 0.6     // the share of a bed of wheat that is ripe once it reseeds itself
#define LEAST_PROMISE 0.02  // against the best
#define WEED_BED_YIELD 0.03 // fungi of one kind, from each tile that meddleweed overgrows

// Plants of one kind and about one age.
typedef struct {
    Need need;
    SourceKind kind;
    int age;
    int spread; // the standard deviation of their ages
    TileSet members;
} Cohort;

// The parents wait for some gaps, and then have their chance in a window of one or more.
typedef struct {
    int wait_gaps;
    double waited[SOURCES_MAX]; // the ticks that each has grown by then
    int sown_after[SOURCES_MAX];
    int window_gaps;
    int ticks;
    Soil soil;
    int next;
} Timing;

typedef struct {
    double per_spot;
    double late; // the part of it that comes after mold would have overgrown the plot
    int peak;    // the best tick
} Yield;

// One recipe with one choice of cohorts, and the best timing found for it.
typedef struct {
    const Outlook *outlook;
    const Recipe *recipe;
    int count;
    Cohort cohorts[SOURCES_MAX];
    double spots; // that it can expect
    Timing best;
    Yield best_yield;
    double best_promise;
} Trial;

double share_of_one_gap(int gaps) {
    return pow(gaps, -1.4);
}

static Tile tile_of(const Cohort *cohort) {
    return (Tile){cohort->need.plant, cohort->age};
}

static double ticks_to_age(const Almanac *almanac, const Cohort *cohort, int age) {
    return fmax(0, age - cohort->age) / almanac->plants[cohort->need.plant].pace;
}

static double ticks_to_count(const Almanac *almanac, const Cohort *cohort) {
    return cohort->need.mature
               ? ticks_to_age(almanac, cohort, almanac->plants[cohort->need.plant].mature_age)
               : 0;
}

// Wheat and thumbcorn reseed themselves only in pairs, so only a bed of their own lasts.
static bool is_meadow(const Recipe *recipe) {
    return (recipe->parents & ~(bit_of(PLANT_BAKERS_WHEAT) | bit_of(PLANT_THUMBCORN))) == 0;
}

static double presence(const Trial *trial, int parent, int age, int ticks) {
    const Almanac *almanac = trial->outlook->almanac;
    const Need *need = &trial->cohorts[parent].need;
    const double alone = almanac_presence(almanac, (Tile){need->plant, age}, need->mature, ticks);
    return is_meadow(trial->recipe) && ticks > STRAY_LIFE ? fmax(alone, MEADOW_RIPE) : alone;
}

static double cohort_presence(const Trial *trial, int parent, int ticks) {
    const Cohort *cohort = &trial->cohorts[parent];
    if (cohort->spread == 0) {
        return presence(trial, parent, cohort->age, ticks);
    }
    return (presence(trial, parent, max_int(0, cohort->age - cohort->spread), ticks) +
            presence(trial, parent, cohort->age + cohort->spread, ticks)) /
           2;
}

// The ticks of the window outside of which some parent is sure to be too young or dead.
static void narrow_window(const Trial *trial, const Timing *timing, int *first, int *last) {
    const Almanac *almanac = trial->outlook->almanac;
    *first = 1;
    *last = timing->ticks;
    for (int i = 0; i < trial->count; i++) {
        const Cohort *cohort = &trial->cohorts[i];
        const Plant plant = cohort->need.plant;
        *first =
            max_int(*first, (int)(0.85 * ticks_to_count(almanac, cohort) - timing->waited[i]) - 1);
        if (!PLANTS[plant].immortal && plant_persistence(plant, SOIL_DIRT) == 0 &&
            !is_meadow(trial->recipe)) {
            const double life = ticks_to_age(almanac, cohort, PLANT_MAX_AGE);
            *last = min_int(*last, (int)(1.15 * life - timing->waited[i]) + 2);
        }
    }
}

static Yield yield_of(const Trial *trial, const Timing *timing) {
    const Almanac *almanac = trial->outlook->almanac;
    const double passes = SOILS[timing->soil].passes * almanac->boost;
    Yield yield = {0, 0, 0};
    double bare = 1; // the chance that the spot is still free
    double highest = 0;
    int tick = 0;
    int last = 0;
    for (narrow_window(trial, timing, &tick, &last); tick <= last; tick++) {
        double sprouts = trial->recipe->chance * passes;
        double crowding = 0;
        for (int i = 0; i < trial->count; i++) {
            const Cohort *cohort = &trial->cohorts[i];
            const double present = cohort_presence(trial, i, (int)timing->waited[i] + tick);
            for (int each = 0; each < cohort->need.at_least; each++) {
                sprouts *= present;
            }
            crowding += present * almanac->plants[cohort->need.plant].crowding * passes;
        }
        // A window of several gaps means frequent looks, so its sprouts are seen while young.
        const int unseen = (timing->ticks - tick) / timing->window_gaps;
        const double gain = bare * sprouts *
                            almanac_catch_sprout(almanac, trial->recipe->target, unseen,
                                                 timing->next, timing->soil);
        yield.per_spot += gain;
        yield.late += tick > OVERGROWN_TICK ? gain : 0;
        yield.peak = gain > highest ? tick : yield.peak;
        highest = gain > highest ? gain : highest;
        bare = bare / (1 + crowding + sprouts) + (1 - bare) / STRAY_LIFE;
    }
    return yield;
}

// What the window would give with no waiting, from parents sown as it opens. A night is long
// enough for queenbeets, so sowing them the evening before gains nothing.
static double yield_without_wait(const Trial *trial, Timing timing) {
    Trial fresh = {trial->outlook, trial->recipe, .count = trial->count};
    for (int i = 0; i < trial->count; i++) {
        if (!has_bit(trial->outlook->sowable, trial->cohorts[i].need.plant)) {
            return 0;
        }
        fresh.cohorts[i] = (Cohort){trial->cohorts[i].need, SOURCE_NOW, 0, 0, 0};
        timing.waited[i] = 0;
    }
    return yield_of(&fresh, &timing).per_spot;
}

static double promise_of(const Trial *trial, const Timing *timing, double per_spot) {
    return -expm1(-per_spot * trial->spots) *
           share_of_one_gap(timing->wait_gaps + timing->window_gaps);
}

static void try_window(Trial *trial, Timing timing, Gap gap) {
    const Almanac *almanac = trial->outlook->almanac;
    double ticks = 0;
    for (int gaps = 1, minutes = 0; minutes < WINDOW_MINUTES; gaps++) {
        ticks += almanac_ticks(almanac, gap, timing.soil);
        minutes += gap.minutes + almanac->loading_ticks * SOILS[SOIL_DIRT].minutes_per_tick;
        if ((gaps & (gaps - 1)) == 0 || minutes >= WINDOW_MINUTES) {
            timing.window_gaps = gaps;
            timing.ticks = (int)ticks;
            timing.next = gap.next;
            Yield yield = yield_of(trial, &timing);
            if (timing.wait_gaps > 0 &&
                promise_of(trial, &timing, yield.per_spot) > trial->best_promise) {
                yield.per_spot -= yield_without_wait(trial, timing);
            }
            const double promise = promise_of(trial, &timing, yield.per_spot);
            if (promise > trial->best_promise) {
                trial->best = timing;
                trial->best_yield = yield;
                trial->best_promise = promise;
            }
        }
        gap = almanac_gap_after(almanac, gap.next);
    }
}

// Dirt does nothing for a mutation that pebbles do not, and fertilizer only shortens the window.
static void try_window_soils(Trial *trial, Timing timing, Gap gap) {
    const BitSet soils = trial->outlook->almanac->soils;
    const BitSet outdone =
        has_bit(soils, SOIL_PEBBLES) ? bit_of(SOIL_DIRT) | bit_of(SOIL_FERTILIZER) : 0;
    for (BitSet rest = soils & ~outdone; rest;) {
        timing.soil = (Soil)take_member(&rest);
        try_window(trial, timing, gap);
    }
}

// `elapsed` holds the ticks up to each visit. A late parent is sown as the window opens, or at the
// last visit that lets it be mature by then.
static void try_wait(Trial *trial, const double elapsed[], int wait_gaps, Gap gap) {
    Timing timing = {wait_gaps, .waited = {elapsed[wait_gaps], elapsed[wait_gaps]}};
    for (int i = 0; i < trial->count; i++) {
        if (trial->cohorts[i].kind != SOURCE_LATER) {
            continue;
        }
        const double needed = ticks_to_count(trial->outlook->almanac, &trial->cohorts[i]);
        int visit = wait_gaps - 1;
        while (visit > 1 && elapsed[wait_gaps] - elapsed[visit] < 0.7 * needed) {
            visit--;
        }
        timing.sown_after[i] = visit;
        timing.waited[i] = elapsed[wait_gaps] - elapsed[visit];
        if (visit > 0) {
            try_window_soils(trial, timing, gap);
        }
        timing.sown_after[i] = wait_gaps;
        timing.waited[i] = 0;
    }
    try_window_soils(trial, timing, gap);
}

// After the coming gap, the wait is spent on `soil`. It ends about when the slower parent matures.
static void try_waits(Trial *trial, Soil soil, double ripe_in, bool with_one_gap) {
    const Outlook *outlook = trial->outlook;
    double elapsed[WAIT_GAPS_MAX + 1];
    elapsed[0] = 0;
    Gap gap = outlook->gap;
    for (int gaps = 1; gaps <= WAIT_GAPS_MAX && (gaps == 1 || elapsed[gaps - 1] < ripe_in);
         gaps++) {
        elapsed[gaps] = elapsed[gaps - 1] +
                        almanac_ticks(outlook->almanac, gap, gaps == 1 ? outlook->soil : soil);
        gap = almanac_gap_after(outlook->almanac, gap.next);
        const double reach = fmax(almanac_ticks(outlook->almanac, gap, SOIL_DIRT), STRAY_LIFE);
        if (gaps == 1 ? with_one_gap : elapsed[gaps] + reach >= ripe_in) {
            try_wait(trial, elapsed, gaps, gap);
        }
    }
}

static void find_timing(Trial *trial) {
    const Outlook *outlook = trial->outlook;
    double ripe_in = 0;
    bool has_late = false;
    for (int i = 0; i < trial->count; i++) {
        const Cohort *cohort = &trial->cohorts[i];
        has_late = has_late || cohort->kind == SOURCE_LATER;
        ripe_in = fmax(ripe_in,
                       cohort->kind == SOURCE_LATER ? 0 : ticks_to_count(outlook->almanac, cohort));
    }
    if (!has_late) {
        try_window(trial, (Timing){.soil = outlook->soil}, outlook->gap);
    }
    for (Soil soil = SOIL_DIRT; soil <= SOIL_CLAY; soil++) {
        if (has_bit(outlook->almanac->soils, (int)soil)) {
            try_waits(trial, soil, ripe_in, soil == SOIL_DIRT);
        }
    }
}

// The cohort, and others that will do nearly as well at the moment that matters most.
static TileSet standing_in_time(const Trial *trial, int parent) {
    const Cohort *cohort = &trial->cohorts[parent];
    const int ticks = (int)trial->best.waited[parent] + trial->best_yield.peak;
    const double enough = 0.7 * cohort_presence(trial, parent, ticks);
    const int ahead = cohort->kind == SOURCE_LATER
                          ? (int)trial->best.waited[1 - parent] + trial->best_yield.peak
                          : ticks;
    TileSet tiles = cohort->members;
    for (TileSet rest = trial->outlook->of[tile_of(cohort).plant]; rest;) {
        const int tile = take_member(&rest);
        const int age = plot_get(trial->outlook->plot, tile).age;
        tiles |= presence(trial, parent, age, ahead) >= enough ? bit_of(tile) : 0;
    }
    return tiles;
}

static void offer(Prospects *prospects, const Prospect *prospect) {
    if (prospect->promise <= 0 ||
        (prospects->count == PROSPECTS_MAX &&
         prospect->promise <= prospects->all[PROSPECTS_MAX - 1].promise)) {
        return;
    }
    prospects->count = min_int(prospects->count + 1, PROSPECTS_MAX);
    int at = prospects->count - 1;
    for (; at > 0 && prospects->all[at - 1].promise < prospect->promise; at--) {
        prospects->all[at] = prospects->all[at - 1];
    }
    prospects->all[at] = *prospect;
}

static void offer_trial(Prospects *prospects, Trial trial, double stake) {
    int around = 0;
    for (int i = 0; i < trial.count; i++) {
        around += trial.cohorts[i].need.at_least;
    }
    trial.spots = 32.0 / around;
    find_timing(&trial);
    if (trial.best_promise <= 0) {
        return;
    }
    Prospect prospect = {trial.recipe->target,
                         RECIPE_MUTATION,
                         trial.count,
                         .gaps = trial.best.wait_gaps + trial.best.window_gaps,
                         .per_spot = trial.best_yield.per_spot,
                         .late_share = trial.best_yield.late / trial.best_yield.per_spot,
                         .promise = stake * trial.best_promise};
    for (int i = 0; i < trial.count && i < SOURCES_MAX; i++) {
        const Cohort *cohort = &trial.cohorts[i];
        Source *source = &prospect.sources[i];
        *source = (Source){cohort->need.plant, cohort->need.at_least, cohort->kind,
                           standing_in_time(&trial, i), trial.best.sown_after[i]};
        if (cohort->kind == SOURCE_STANDING && count_members(source->standing) < source->needed) {
            return;
        }
    }
    offer(prospects, &prospect);
}

// The oldest of `tiles`, and those near it in age.
static Cohort oldest_cohort(const Plot *plot, Need need, TileSet tiles) {
    int oldest = 0;
    for (TileSet rest = tiles; rest;) {
        oldest = max_int(oldest, plot_get(plot, take_member(&rest)).age);
    }
    Cohort cohort = {need, SOURCE_STANDING, 0, 0, 0};
    double sum = 0;
    double squares = 0;
    while (tiles) {
        const int tile = take_member(&tiles);
        const int age = plot_get(plot, tile).age;
        if (oldest - age <= COHORT_SPREAD) {
            cohort.members |= bit_of(tile);
            sum += age;
            squares += age * age;
        }
    }
    const int count = count_members(cohort.members);
    cohort.age = (int)lround(sum / count);
    cohort.spread = (int)lround(sqrt(fmax(0, squares - sum * sum / count) / count));
    return cohort;
}

static int list_cohorts(const Outlook *outlook, Need need, Cohort cohorts[COHORTS_MAX]) {
    int count = 0;
    if (has_bit(outlook->sowable, need.plant)) {
        cohorts[count++] = (Cohort){need, SOURCE_NOW, 0, 0, 0};
        cohorts[count++] = (Cohort){need, SOURCE_LATER, 0, 0, 0};
    }
    for (TileSet rest = outlook->of[need.plant]; rest && count < COHORTS_MAX; count++) {
        cohorts[count] = oldest_cohort(outlook->plot, need, rest);
        rest &= ~cohorts[count].members;
    }
    return count;
}

// Sowing a parent later makes sense only while another one is growing up.
static bool is_sensible(const Trial *trial) {
    const Almanac *almanac = trial->outlook->almanac;
    for (int i = 0; i < trial->count; i++) {
        const Cohort *cohort = &trial->cohorts[i];
        const Cohort *other = &trial->cohorts[trial->count - 1 - i];
        if (cohort->kind == SOURCE_LATER &&
            (other->kind == SOURCE_LATER ||
             ticks_to_count(almanac, other) <= ticks_to_count(almanac, cohort))) {
            return false;
        }
    }
    return true;
}

static void offer_mutation(const Outlook *outlook, const Recipe *recipe, double stake,
                           Prospects *prospects) {
    Cohort cohorts[SOURCES_MAX][COHORTS_MAX] = {0};
    int counts[SOURCES_MAX] = {1, 1};
    Trial trial = {outlook, recipe, .count = 0};
    for (int i = 0; i < recipe->needs.count; i++) {
        if (recipe->needs.all[i].at_least > 0) {
            counts[trial.count] = list_cohorts(outlook, recipe->needs.all[i], cohorts[trial.count]);
            trial.count++;
        }
    }
    for (int pair = 0; pair < counts[0] * counts[1]; pair++) {
        trial.cohorts[0] = cohorts[0][pair % counts[0]];
        trial.cohorts[1] = cohorts[1][pair / counts[0]];
        if (is_sensible(&trial)) {
            offer_trial(prospects, trial, stake);
        }
    }
}

// Weeds come by themselves on bare ground. Sown, they overgrow it unless the soil holds them back,
// and the next visit uproots them for the fungi that they leave.
static void offer_weeds(const Outlook *outlook, const Recipe *recipe, double stake,
                        Prospects *prospects) {
    const double weeds = SOILS[outlook->soil].weeds;
    const double ticks = almanac_ticks(outlook->almanac, outlook->gap, outlook->soil);
    Prospect prospect = {recipe->target, recipe->kind, .gaps = 1};
    if (recipe->kind == RECIPE_WEED) {
        prospect.per_spot =
            WEED_CHANCE * weeds * ticks * plant_persistence(PLANT_MEDDLEWEED, SOIL_DIRT);
    } else if (has_bit(outlook->sowable, PLANT_MEDDLEWEED) && weeds >= 1) {
        prospect.per_spot = WEED_BED_YIELD;
        prospect.sources[prospect.source_count++] =
            (Source){PLANT_MEDDLEWEED, 1, SOURCE_NOW, outlook->of[PLANT_MEDDLEWEED], 0};
    }
    prospect.promise = -stake * expm1(-prospect.per_spot * PLOT_TILES / 2);
    offer(prospects, &prospect);
}

void prospects_find(const Outlook *outlook, const double unsecured[PLANT_COUNT],
                    Prospects *prospects) {
    prospects->count = 0;
    for (BitSet missing = ALL_PLANTS & ~outlook->seeds; missing;) {
        const Plant target = take_member(&missing);
        const Recipes *recipes = &outlook->almanac->plants[target].recipes;
        const double stake = outlook->worth[target] * unsecured[target];
        if (unsecured[target] < AS_GOOD_AS_SURE) {
            continue;
        }
        for (const Recipe *recipe = recipes->all; recipe < recipes->all + recipes->count;
             recipe++) {
            if (recipe->kind != RECIPE_MUTATION) {
                offer_weeds(outlook, recipe, stake, prospects);
            } else if (!has_bit(recipe->parents, target)) {
                offer_mutation(outlook, recipe, stake, prospects);
            }
        }
    }
    while (prospects->count > 0 && prospects->all[prospects->count - 1].promise <
                                       LEAST_PROMISE * prospects->all[0].promise) {
        prospects->count--;
    }
}
