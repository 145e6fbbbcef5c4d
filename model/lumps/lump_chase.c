#include "model/lumps/lump_chase.h"

#include <stdlib.h>

#include "model/base/sort.h"
#include "model/lumps/lump_steps.h"
#include "model/lumps/reachable_paces.h"

// Of different births. About one in 300 is golden, so bad luck alone never reaches the limit.
enum { BIRTHS_MAX = 1 << 14, SEEN_SLOTS = 2 * BIRTHS_MAX, NO_PARENT = -1 };

typedef struct {
    double born;
    int parent; // the birth before it, among those kept
    int reachable;
    int harvests;
    int loads; // up to and with this one
} Birth;

typedef struct {
    const Playthrough *start;
    LumpMeans means;
    BitSet required;
    ReachablePaces first; // for the growing lump
    ReachablePaces later; // for every other, fastest first
    Birth *queue;         // a heap, soonest on top
    int queued;
    int capacity;
    Birth *kept; // those to go on from
    int kept_count;
    LumpBirth rolled; // the latest, which many sequences in a row come to
    LumpOutcome outcome;
    uint16_t *seen; // a hash table of kept births by their ms; each is its index plus one
} Chase;

static bool is_sooner(const Birth *a, const Birth *b) {
    return a->born != b->born ? a->born < b->born : a->loads < b->loads;
}

static const ReachablePace *pace_of(const Chase *chase, const Birth *birth) {
    return &(birth->parent == NO_PARENT ? chase->first : chase->later).list[birth->reachable];
}

static void push(Chase *chase, int parent, int reachable, int harvests) {
    const Scenario *scenario = &chase->start->scenario;
    const Birth *before = parent == NO_PARENT ? NULL : &chase->kept[parent];
    Birth birth = {0, parent, reachable, harvests, before ? before->loads + 1 : 1};
    birth.born = lump_born(before ? (int64_t)before->born : scenario->lump_time,
                           scenario->discrepancy, harvests, pace_of(chase, &birth)->fall);
    if (birth.born > chase->start->clock + (double)LUMP_WAIT_MAX * MS_PER_DAY) {
        return;
    }
    if (chase->queued == chase->capacity) {
        chase->capacity = 2 * chase->capacity + 256;
        chase->queue = reallocate(chase->queue, (size_t)chase->capacity, sizeof birth);
    }
    int at = chase->queued;
    chase->queued++;
    for (; at > 0 && is_sooner(&birth, &chase->queue[(at - 1) / 2]); at = (at - 1) / 2) {
        chase->queue[at] = chase->queue[(at - 1) / 2];
    }
    chase->queue[at] = birth;
}

static Birth pop(Chase *chase) {
    Birth *queue = chase->queue;
    const Birth soonest = queue[0];
    chase->queued--;
    const Birth last = queue[chase->queued];
    int at = 0;
    for (int child = 1; child < chase->queued; at = child, child = 2 * at + 1) {
        child += child + 1 < chase->queued && is_sooner(&queue[child + 1], &queue[child]);
        if (!is_sooner(&queue[child], &last)) {
            break;
        }
        queue[at] = queue[child];
    }
    queue[at] = last;
    return soonest;
}

// False if its ms has been reached before with no more loads.
static bool keep(Chase *chase, const Birth *birth) {
    uint64_t slot = (uint64_t)birth->born * UINT64_C(0x9E3779B97F4A7C15) >> 32;
    for (; chase->seen[slot %= SEEN_SLOTS]; slot++) {
        const Birth *other = &chase->kept[chase->seen[slot] - 1];
        if ((int64_t)other->born == (int64_t)birth->born && other->loads <= birth->loads) {
            return false;
        }
    }
    chase->kept[chase->kept_count] = *birth;
    chase->kept_count++;
    chase->seen[slot] = (uint16_t)chase->kept_count;
    return true;
}

// Each birth queues only those that come next after it, which keeps the queue short.
static void queue_followers(Chase *chase, Birth birth) {
    if (birth.parent == NO_PARENT || birth.reachable == 0) {
        push(chase, birth.parent, birth.reachable, birth.harvests + 1);
    }
    if (birth.parent != NO_PARENT && birth.reachable + 1 < chase->later.count) {
        push(chase, birth.parent, birth.reachable + 1, birth.harvests);
    }
    if (birth.loads < STREAK_MAX && chase->later.count > 0 && keep(chase, &birth)) {
        push(chase, chase->kept_count - 1, 0, 1);
    }
}

static LumpOutcome outcome_of(Chase *chase, const Birth *birth) {
    const unsigned power = pace_of(chase, birth)->pace.power;
    if (birth->born != chase->rolled.born || power != chase->rolled.power) {
        chase->rolled = (LumpBirth){birth->born, power};
        lump_sweep(&chase->start->scenario, &chase->rolled, 1, &chase->outcome);
    }
    return chase->outcome;
}

// A lump on the way is taken as it comes, in the phase that needs no step.
static void add_steps(Chase *chase, const Birth *birth, bool is_last, LumpStreak *streak) {
    if (birth->parent != NO_PARENT) {
        add_steps(chase, &chase->kept[birth->parent], false, streak);
    }
    const LumpPace pace = pace_of(chase, birth)->pace;
    const LumpMeans means = lump_means(&streak->end.scenario);
    const bool grandmaless = means.grandmas_matter && pace.shortening == 0;
    const Phase phase = streak->end.lump_fell ? means.current.phase
                        : grandmaless         ? PHASE_APPEASED
                                              : lump_settled_phase(&means);
    lump_streak_add(streak, chase->required, pace, birth->harvests,
                    is_last ? LUMP_GOLDEN : (LumpType)outcome_of(chase, birth).in_phase[phase]);
}

static bool ends_golden(Chase *chase, const Birth *birth, LumpStreak *streak) {
    const BitSet golden = lump_outcome_phases(outcome_of(chase, birth), LUMP_GOLDEN);
    if (!golden ||
        !lump_ways(&chase->means, pace_of(chase, birth)->pace, golden, chase->required).count) {
        return false;
    }
    *streak = (LumpStreak){.end = *chase->start};
    add_steps(chase, birth, true, streak);
    return lump_streak_obstacle(streak).kind == OBSTACLE_NONE && !streak->steps[0].sets_clock;
}

static int by_fall(const void *left, const void *right) {
    const ReachablePace *a = left;
    const ReachablePace *b = right;
    return a->fall != b->fall ? (a->fall > b->fall) - (a->fall < b->fall)
                              : (int)a->pace.power - (int)b->pace.power;
}

// With `as_it_is`, only the pace that the bakery has: a fallen lump can be loaded no other way.
static ReachablePaces likely_paces(const Chase *chase, int64_t now, bool as_it_is) {
    const Scenario *scenario = &chase->start->scenario;
    ReachablePaces paces =
        reachable_paces(scenario, &chase->means, as_it_is ? 0 : chase->required, now);
    int kept = 0;
    for (int r = 0; r < paces.count; r++) {
        const ReachablePace reachable = paces.list[r];
        if (as_it_is ? lump_pace_is_kept(scenario, reachable.pace)
                     : lump_likely_phases(&chase->means, reachable.pace, chase->required) != 0) {
            paces.list[kept] = reachable;
            kept++;
        }
    }
    paces.count = kept;
    return paces;
}

LumpStreak lump_chase(const Playthrough *start, const LumpQuery *query, const Progress *progress) {
    Chase chase = {.start = start,
                   .means = lump_means(&start->scenario),
                   .required = lump_query_conditions(query, DEMAND_REQUIRE),
                   .kept = allocate(BIRTHS_MAX, sizeof(Birth)),
                   .seen = allocate(SEEN_SLOTS, sizeof(uint16_t))};
    chase.first = likely_paces(&chase, (int64_t)start->clock, start->lump_fell != 0);
    chase.later = likely_paces(&chase, 0, false);
    sort_stably(chase.later.list, (size_t)chase.later.count, sizeof(ReachablePace), by_fall);
    for (int r = 0; r < chase.first.count; r++) {
        push(&chase, NO_PARENT, r, chase.first.list[r].harvests);
    }
    LumpStreak streak;
    bool found = false;
    while (!found && chase.queued > 0 && chase.kept_count < BIRTHS_MAX &&
           progress_report(progress, (double)chase.kept_count / BIRTHS_MAX)) {
        const Birth birth = pop(&chase);
        found = ends_golden(&chase, &birth, &streak);
        queue_followers(&chase, birth);
    }
    free(chase.first.list);
    free(chase.later.list);
    free(chase.queue);
    free(chase.kept);
    free(chase.seen);
    if (!found) {
        return (LumpStreak){.end = *start};
    }
    const double days =
        (double)(streak.end.scenario.lump_time - start->scenario.lump_time) / MS_PER_DAY;
    streak.lumps_a_day = streak.lumps / days;
    return streak;
}
