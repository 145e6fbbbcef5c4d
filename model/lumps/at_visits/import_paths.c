#include "model/lumps/at_visits/import_paths.h"

#include <math.h>
#include <stdlib.h>

#include "model/base/sort.h"

// A fall's worth of paths. It holds every pace from the start, and about one birth in 400 is
// golden.
enum { PATHS_MAX = 12000 };
// Paces that fall this close together are taken to close the game alike.
enum { ALIKE_MS = 2 * MS_PER_MINUTE };
enum { SWEEP_BATCH = 256 };

int first_harvests(const ImportStart *start, double fall, int falls) {
    const int fallen = lump_harvests_at(&start->game.scenario, fall, (int64_t)start->game.clock);
    return start->game.lump_fell ? max_int(fallen, 1) + falls - 1 : falls;
}

static bool is_the_start(const ImportPath *path) {
    return path->imports == 0;
}

static Closure closure_after(const ImportOutlook *outlook, const ImportPath *from, double fall,
                             int harvests) {
    const Scenario *scenario = &outlook->start->game.scenario;
    const int64_t born = (int64_t)from->born;
    const Span window = {born + (int64_t)(harvests * fall),
                         born + (int64_t)((harvests + 1) * fall)};
    // So long a plan closes the game for days, beside which the hours to a visit hardly count.
    if (outlook->falls > IMPORTS_MAX && !is_the_start(from)) {
        return (Closure){born + (int64_t)fall, window.from};
    }
    LocalTime time = outlook->start->place;
    time.ms = is_the_start(from) ? (int64_t)outlook->start->game.clock : born;
    time.ms = time_to_export(scenario, time, export_deadline(scenario, born, fall));
    return (Closure){time.ms, time_to_import(scenario, time, window)};
}

// A fallen lump can be loaded only as the save is. A growing one must not fall during the changes.
static bool can_begin_with(const ImportStart *start, const AllowedPace *pace) {
    const Scenario *scenario = &start->game.scenario;
    if (start->game.lump_fell) {
        return lump_pace_is_kept(scenario, pace->pace);
    }
    return (double)scenario->lump_time + pace->fall > start->game.clock;
}

static void add_paths_from(const ImportOutlook *outlook, const ImportPath *from, int falls,
                           ImportPaths *paths) {
    const ImportStart *start = outlook->start;
    Closure closure = {0};
    double closure_fall = -INFINITY;
    for (int i = 0; i < outlook->paces->count && paths->count < PATHS_MAX; i++) {
        const AllowedPace *pace = &outlook->paces->list[i];
        if (is_the_start(from) && !can_begin_with(start, pace)) {
            continue;
        }
        const int harvests = is_the_start(from) ? first_harvests(start, pace->fall, falls) : falls;
        if (pace->fall > closure_fall + ALIKE_MS) {
            closure = closure_after(outlook, from, pace->fall, harvests);
            closure_fall = pace->fall;
        }
        const double hours = closure_seconds(closure) / SECONDS_PER_HOUR;
        const double burden =
            hours * closure_weight(start->place, closure) + (double)pace->effort / EFFORT_CHANGE;
        ImportPath path = *from;
        path.born =
            lump_born((int64_t)from->born, start->game.scenario.discrepancy, harvests, pace->fall);
        path.closed_hours += (float)hours;
        path.imports++;
        path.power = (uint8_t)pace->pace.power;
        if (is_the_start(from)) {
            path.first_pace = (int16_t)i;
            path.first_falls = (int16_t)falls;
        }
        // A bakery that is set up for it already has most likely begun on it.
        path.weight += is_the_start(from) && pace->effort == 0 ? 0 : (float)burden;
        if (path.closed_hours <= outlook->most_closed_hours) {
            paths->list[paths->count] = path;
            paths->count++;
        }
    }
}

static int by_weight(const void *left, const void *right) {
    const ImportPath *a = left;
    const ImportPath *b = right;
    if (a->weight != b->weight) {
        return a->weight < b->weight ? -1 : 1;
    }
    return a->born != b->born ? (a->born > b->born) - (a->born < b->born)
                              : a->first_pace - b->first_pace;
}

static bool is_same_birth(const ImportPath *a, const ImportPath *b) {
    return a->born == b->born && a->power == b->power;
}

static int by_birth(const void *left, const void *right) {
    const ImportPath *a = left;
    const ImportPath *b = right;
    if (is_same_birth(a, b)) {
        return by_weight(a, b);
    }
    return a->born != b->born ? (a->born > b->born) - (a->born < b->born) : a->power - b->power;
}

static void keep_lightest_to_each_birth(ImportPaths *paths) {
    sort_stably(paths->list, (size_t)paths->count, sizeof *paths->list, by_birth);
    int kept = 0;
    for (int i = 0; i < paths->count; i++) {
        if (kept == 0 || !is_same_birth(&paths->list[i], &paths->list[kept - 1])) {
            paths->list[kept] = paths->list[i];
            kept++;
        }
    }
    paths->count = kept;
}

// An import that waits out several falls closes the game for all but the first of them.
static ImportPaths paths_to_next_fall(const ImportOutlook *outlook) {
    ImportPaths paths = {allocate(PATHS_MAX, sizeof(ImportPath)), 0};
    const double fastest_hours = outlook->paces->list[0].fall / MS_PER_HOUR;
    for (int falls = 1; falls <= outlook->falls; falls++) {
        const ImportPaths *earlier = &outlook->after[outlook->falls - falls];
        for (int i = 0; i < earlier->count; i++) {
            const ImportPath *from = &earlier->list[i];
            const double at_least = from->closed_hours + (falls - 1) * fastest_hours;
            if (from->imports < outlook->most_imports && at_least <= outlook->most_closed_hours) {
                add_paths_from(outlook, from, falls, &paths);
            }
        }
    }
    keep_lightest_to_each_birth(&paths);
    sort_stably(paths.list, (size_t)paths.count, sizeof *paths.list, by_weight);
    return paths;
}

static void keep_wanted(const Scenario *scenario, LumpType type, BitSet phases,
                        ImportPaths *paths) {
    int kept = 0;
    for (int first = 0; first < paths->count; first += SWEEP_BATCH) {
        const int count = min_int(SWEEP_BATCH, paths->count - first);
        LumpBirth births[SWEEP_BATCH] = {0};
        LumpOutcome outcomes[SWEEP_BATCH];
        for (int i = 0; i < count; i++) {
            births[i] = (LumpBirth){paths->list[first + i].born, paths->list[first + i].power};
        }
        lump_sweep(scenario, births, count, outcomes);
        for (int i = 0; i < count; i++) {
            if (lump_outcome_phases(outcomes[i], type) & phases) {
                paths->list[kept] = paths->list[first + i];
                kept++;
            }
        }
    }
    paths->count = kept;
}

static ImportPaths copy_of_first(const ImportPath *list, int count) {
    return (ImportPaths){count ? allocate_copy(list, (size_t)count * sizeof *list) : NULL, count};
}

ImportPaths outlook_extend(ImportOutlook *outlook, LumpType type, BitSet phases) {
    const Scenario *scenario = &outlook->start->game.scenario;
    if (outlook->falls == 0) {
        outlook->after[0] = copy_of_first(&(ImportPath){.born = (double)scenario->lump_time}, 1);
    }
    outlook->falls++;
    ImportPaths paths = paths_to_next_fall(outlook);
    const int room = PATHS_MAX / outlook->paces->count;
    outlook->after[outlook->falls] = copy_of_first(paths.list, min_int(paths.count, room));
    keep_wanted(scenario, type, phases, &paths);
    return paths;
}

void outlook_free(ImportOutlook *outlook) {
    for (int falls = 0; falls <= outlook->falls; falls++) {
        free(outlook->after[falls].list);
    }
}
