#include "model/gardeners/at_visits/attempt_timing.h"

#include <math.h>

enum {
    WINDOW_MINUTES = 100, // short gaps are joined until they give the parents this long
    WAIT_GAPS_MAX = 400,  // elderwort on clay, for a player who looks in every few minutes
};

// A full plot has about this many spots, over the parents that each spot needs around it.
#define SPOTS_TIMES_PARENTS 32.0
// A late parent is sown so as to have done this share of its growing when the window opens.
#define LATE_PARENT_LEAD 0.7

typedef struct {
    const Crossing *crossing;
    const AgeingTable *ageing;
    double spots;
    BestTiming best;
} TimingSearch;

// A wait of some gaps, with the ticks made up to each visit in it.
typedef struct {
    int gaps;
    double ticks_by[WAIT_GAPS_MAX + 1];
    Gap next_gap;
} GrowingWait;

double share_of_one_gap(const AgeingTable *ageing, int gaps) {
    return pow(gaps, -ageing->weights.gap_discount);
}

static double score_of(const TimingSearch *search, const Timing *timing, double per_spot) {
    const double chance_of_any = -expm1(-per_spot * search->spots);
    return chance_of_any *
           share_of_one_gap(search->ageing, timing->wait_gaps + timing->window_gaps);
}

// What the same window would give with no wait, from parents that are sown as it opens.
static double yield_without_wait(const Crossing *crossing, Timing timing) {
    Crossing fresh = *crossing;
    for (int i = 0; i < crossing->count; i++) {
        const Need need = crossing->groups[i].need;
        if (!has_bit(crossing->view->sowable, need.plant)) {
            return 0;
        }
        fresh.groups[i] = (ParentGroup){.need = need, .time = PARENT_SOWN_NOW};
        timing.grown[i] = 0;
    }
    return crossing_yield(&fresh, &timing).per_spot;
}

// A wait is credited only with what it adds. A night is long enough for queenbeets, so sowing them
// the evening before gains nothing.
static void try_timing(TimingSearch *search, const Timing *timing) {
    Yield yield = crossing_yield(search->crossing, timing);
    if (score_of(search, timing, yield.per_spot) <= search->best.score) {
        return;
    }
    if (timing->wait_gaps > 0) {
        yield.per_spot -= yield_without_wait(search->crossing, *timing);
    }
    const double score = score_of(search, timing, yield.per_spot);
    if (score > search->best.score) {
        search->best = (BestTiming){*timing, yield, score};
    }
}

static bool is_power_of_two(int number) {
    return (number & (number - 1)) == 0;
}

// Windows of 1, 2, 4 and so on gaps from `gap`, up to the first that is long enough.
static void try_windows(TimingSearch *search, Timing timing, Gap gap) {
    const AgeingTable *ageing = search->ageing;
    const int loading_minutes = ageing->loading_ticks * SOILS[SOIL_DIRT].minutes_per_tick;
    double ticks = 0;
    int minutes = 0;
    for (int gaps = 1; minutes < WINDOW_MINUTES; gaps++) {
        ticks += ticks_in_gap(ageing, gap, timing.soil);
        minutes += gap.minutes + loading_minutes;
        if (is_power_of_two(gaps) || minutes >= WINDOW_MINUTES) {
            timing.window_gaps = gaps;
            timing.window_ticks = (int)ticks;
            timing.next_visit = gap.next;
            try_timing(search, &timing);
        }
        gap = gap_after(ageing, gap.next);
    }
}

// Dirt does nothing for a mutation that pebbles do not, and fertilizer only shortens the window.
static void try_window_soils(TimingSearch *search, Timing timing, Gap gap) {
    BitSet soils = search->ageing->soils;
    if (has_bit(soils, SOIL_PEBBLES)) {
        soils &= ~(bit_of(SOIL_DIRT) | bit_of(SOIL_FERTILIZER));
    }
    while (soils) {
        timing.soil = (Soil)take_member(&soils);
        try_windows(search, timing, gap);
    }
}

// The last visit of the wait, after this one, from which a late parent grows up in time.
static int last_visit_to_sow(const TimingSearch *search, const GrowingWait *wait, int group) {
    const double needed =
        LATE_PARENT_LEAD * ticks_until_parent(search->ageing, &search->crossing->groups[group]);
    int visit = wait->gaps - 1;
    while (visit > 1 && wait->ticks_by[wait->gaps] - wait->ticks_by[visit] < needed) {
        visit--;
    }
    return visit;
}

// A late parent is sown either some visits ahead, or as the window opens.
static void try_wait(TimingSearch *search, const GrowingWait *wait) {
    const double ticks = wait->ticks_by[wait->gaps];
    Timing timing = {.wait_gaps = wait->gaps, .grown = {ticks, ticks}};
    for (int i = 0; i < search->crossing->count; i++) {
        if (search->crossing->groups[i].time != PARENT_SOWN_LATER) {
            continue;
        }
        const int visit = last_visit_to_sow(search, wait, i);
        if (visit > 0) {
            timing.sown_after[i] = visit;
            timing.grown[i] = ticks - wait->ticks_by[visit];
            try_window_soils(search, timing, wait->next_gap);
        }
        timing.sown_after[i] = wait->gaps;
        timing.grown[i] = 0;
    }
    try_window_soils(search, timing, wait->next_gap);
}

static void wait_one_gap_more(const AgeingTable *ageing, GrowingWait *wait, Soil soil) {
    wait->ticks_by[wait->gaps + 1] =
        wait->ticks_by[wait->gaps] + ticks_in_gap(ageing, wait->next_gap, soil);
    wait->gaps++;
    wait->next_gap = gap_after(ageing, wait->next_gap.next);
}

// The coming gap's soil is chosen already.
static void wait_for_the_coming_gap(const GardenView *view, GrowingWait *wait) {
    wait->gaps = 0;
    wait->ticks_by[0] = 0;
    wait->next_gap = view->gap;
    wait_one_gap_more(view->ageing, wait, view->soil);
}

// Waits of two gaps or more, on `soil`, that end about when the slower parent matures.
static void try_longer_waits(TimingSearch *search, Soil soil, double ripe_in) {
    GrowingWait wait;
    wait_for_the_coming_gap(search->crossing->view, &wait);
    while (wait.gaps < WAIT_GAPS_MAX && wait.ticks_by[wait.gaps] < ripe_in) {
        wait_one_gap_more(search->ageing, &wait, soil);
        const double window = ticks_in_gap(search->ageing, wait.next_gap, SOIL_DIRT);
        if (wait.ticks_by[wait.gaps] + fmax(window, STRAY_LIFE_TICKS) >= ripe_in) {
            try_wait(search, &wait);
        }
    }
}

BestTiming crossing_best_timing(const Crossing *crossing) {
    const GardenView *view = crossing->view;
    int parents_around = 0;
    bool has_late_parent = false;
    double ripe_in = 0;
    for (const ParentGroup *group = crossing->groups; group < crossing->groups + crossing->count;
         group++) {
        parents_around += group->need.at_least;
        if (group->time == PARENT_SOWN_LATER) {
            has_late_parent = true;
        } else {
            ripe_in = fmax(ripe_in, ticks_until_parent(view->ageing, group));
        }
    }
    TimingSearch search = {.crossing = crossing,
                           .ageing = view->ageing,
                           .spots = SPOTS_TIMES_PARENTS / parents_around};
    if (!has_late_parent) {
        try_windows(&search, (Timing){.soil = view->soil}, view->gap);
    }
    GrowingWait one_gap;
    wait_for_the_coming_gap(view, &one_gap);
    try_wait(&search, &one_gap);
    // The other two soils tick as dirt does.
    static const Soil paces[] = {SOIL_DIRT, SOIL_FERTILIZER, SOIL_CLAY};
    for (int i = 0; i < COUNT_OF(paces); i++) {
        if (has_bit(view->ageing->soils, (int)paces[i])) {
            try_longer_waits(&search, paces[i], ripe_in);
        }
    }
    return search.best;
}
