#include "model/seasons/hunt.h"

#include <math.h>

#include "model/production/idling.h"

#define EVEN_CHANCE 0.5
#define MOST_CHANCE 0.9
#define CURVE_END_CHANCE 0.99

Scenario scenario_in_season(const Scenario *scenario, Hunt hunt) {
    Scenario in_season = *scenario;
    in_season.season = HUNTS[hunt].season;
    return in_season;
}

HuntPace hunt_pace(const Scenario *in_season, HuntQuery query) {
    const bool pops_for_eggs = query.hunt == HUNT_EASTER && !query.keeps_wrinklers;
    HuntPace pace = {.wait_seconds = {INFINITY, INFINITY, INFINITY}};
    for (DropSource source = 0; source < SOURCE_COUNT; source++) {
        if (source == HUNTS[query.hunt].source || (source == SOURCE_WRINKLER && pops_for_eggs)) {
            pace.roll[source] = hunt_roll_steps(in_season, query.hunt, source).value;
            pace.wait_seconds[source] = source_wait_seconds(in_season, source);
            pace.draws_a_second += pace.roll[source] / pace.wait_seconds[source];
        }
    }
    return pace;
}

static Quantiles tries_for(Unfinished unfinished, double roll) {
    Quantiles tries = {0, 0};
    while (1 - unfinished.after[0] < MOST_CHANCE) {
        tries.half += 1 - unfinished.after[0] < EVEN_CHANCE;
        tries.most++;
        unfinished_try(&unfinished, roll);
    }
    return tries;
}

// The count of draws by then strays by about its square root, and the span allows for twice that.
static double span_for(const Unfinished *unfinished, const HuntPace *pace) {
    int draws = 1;
    while (1 - unfinished->after[draws] < CURVE_END_CHANCE) {
        draws++;
    }
    return (draws + 2 * sqrt(draws) + 2) / pace->draws_a_second;
}

static double seconds_at_point(const HuntOutlook *outlook, double point) {
    return outlook->span_seconds * point / (HUNT_CURVE_POINTS - 1);
}

static void fill_curve(Unfinished unfinished, HuntOutlook *outlook) {
    const HuntPace *pace = &outlook->pace;
    const DropSource timed = outlook->hunt == HUNT_CHRISTMAS ? SOURCE_REINDEER : SOURCE_COOKIE;
    int timed_tries = 0;
    for (int point = 0; point < HUNT_CURVE_POINTS; point++) {
        const double seconds = seconds_at_point(outlook, point);
        for (; timed_tries + 1 <= seconds / pace->wait_seconds[timed]; timed_tries++) {
            unfinished_try(&unfinished, pace->roll[timed]);
        }
        const double wrinklers = seconds / pace->wait_seconds[SOURCE_WRINKLER];
        outlook->done_by[point] =
            1 - unfinished_after_about(&unfinished, wrinklers * pace->roll[SOURCE_WRINKLER]);
    }
}

static double seconds_for(const HuntOutlook *outlook, double chance) {
    const double *done_by = outlook->done_by;
    int point = 0;
    while (point < HUNT_CURVE_POINTS - 1 && done_by[point] < chance) {
        point++;
    }
    if (point == 0 || done_by[point] < chance) {
        return point == 0 ? 0 : INFINITY;
    }
    const double overshoot = (done_by[point] - chance) / (done_by[point] - done_by[point - 1]);
    return seconds_at_point(outlook, point - overshoot);
}

HuntOutlook hunt_outlook(const Scenario *in_season, HuntQuery query) {
    const HuntRules *rules = &HUNTS[query.hunt];
    HuntOutlook outlook = {query.hunt, hunt_missing(in_season, query.hunt),
                           .pace = hunt_pace(in_season, query)};
    const double roll = outlook.pace.roll[rules->source];
    outlook.new_chance = collection_new_chance(&rules->collection, outlook.missing);
    outlook.draws = collection_mean_draws(&rules->collection, outlook.missing);
    outlook.mean_tries = outlook.draws.in_all / roll;

    Unfinished unfinished = collection_unfinished(&rules->collection, outlook.missing);
    outlook.tries = tries_for(unfinished, roll);
    if (outlook.pace.draws_a_second > 0) {
        outlook.span_seconds = span_for(&unfinished, &outlook.pace);
    }
    for (int i = 0; i < min_int(in_season->wrinklers, wrinklers_most(in_season)); i++) {
        unfinished_try(&unfinished, outlook.pace.roll[SOURCE_WRINKLER]);
    }
    fill_curve(unfinished, &outlook);
    outlook.seconds =
        (Quantiles){seconds_for(&outlook, EVEN_CHANCE), seconds_for(&outlook, MOST_CHANCE)};
    return outlook;
}

double last_item_share(const HuntOutlook *outlook) {
    return outlook->draws.in_all > 0 ? outlook->draws.with_missing[1] / outlook->draws.in_all : 0;
}
