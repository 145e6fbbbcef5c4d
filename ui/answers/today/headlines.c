#include "ui/answers/today/headlines.h"

#include "model/production/production.h"
#include "ui/answers/cookies/play_answers.h"
#include "ui/answers/explain/inquiry.h"
#include "ui/answers/garden/garden_answers.h"
#include "ui/answers/lumps/lump_tables.h"
#include "ui/answers/moves/production_words.h"
#include "ui/answers/today/next_route.h"

enum { ROUTE_RUNS = 30 };

const HeadlineInfo HEADLINES[HEADLINE_COUNT] = {
    {NULL, "Cookies a second", "With no buff, and no golden cookie on screen.", UNIT_COOKIES,
     false},
    {NULL, "Cookies a click", "With no buff, and no golden cookie on screen.", UNIT_COOKIES, false},
    {"cookies/best", "Cookies an hour",
     "From production, wrinklers, clicks at the rate chosen on Best, and every golden cookie.",
     UNIT_COOKIES, false},
    {"lumps/streak", "Lumps a day", "From the best streak of planned lumps.", UNIT_NUMBER, false},
    {"garden/route", "Time to all seeds",
     "The median of 30 simulated plays, so a small difference is chance.", UNIT_SECONDS, true},
    {"cookies/overlap", "Wait for an overlap",
     "The median wait until the buffs chosen on the Overlap page are up together.", UNIT_SECONDS,
     true},
    {"fate/ahead", "Next burst of spells",
     "What it multiplies clicks by, on top of Frenzy. It is the best within half a day of casting, "
     "or else the soonest.",
     UNIT_NUMBER, false},
    {"fate/ahead", "Wait for that burst", "For a player who casts whenever magic is full.",
     UNIT_SECONDS, true},
};

typedef struct {
    double working; // how far it has got, or -1 once it is done
    double value;   // NAN if this bakery has none
    double margin;  // within which a simulated one is known
} Reading;

static Reading reading_of(const Reply *reply, double value, double margin) {
    return (Reading){reply->state == REPLY_WORKING ? reply->fraction : -1, value, margin};
}

static const Reply *ask(Asker asker, Request request, const Answer *answer, const void *options) {
    request.answer = answer;
    request.options = options;
    return asker.ask(asker.context, request);
}

static Reading read_lumps(Asker asker, Request request) {
    LumpOptions options;
    asker_options(asker, TOPIC_LUMPS, &LUMP_STREAK_ANSWER, &options);
    options.query.goal = GOAL_LUMPS;
    const Reply *reply = ask(asker, request, &LUMP_STREAK_ANSWER, &options);
    const LumpStreak *streak = reply_result(reply);
    return reading_of(reply, streak && streak->count ? streak->lumps_a_day : NAN, 0);
}

static Reading read_seeds(Asker asker, Request request) {
    GardenOptions options;
    asker_options(asker, TOPIC_GARDEN, &GARDEN_ROUTE_ANSWER, &options);
    options.runs = ROUTE_RUNS;
    const Reply *reply = ask(asker, request, &GARDEN_ROUTE_ANSWER, &options);
    SeedRoute *const *route = reply_result(reply);
    if (!route || (*route)->unreachable) {
        return reading_of(reply, NAN, 0);
    }
    // The 95% interval of a median, from the spread between the 10th and 90th percentiles.
    const double margin = ((*route)->slow.hours - (*route)->quick.hours) / sqrt(ROUTE_RUNS);
    return reading_of(reply, (*route)->median.hours * SECONDS_PER_HOUR, margin * SECONDS_PER_HOUR);
}

static Reading read_income(Asker asker, Request request) {
    PlayOptions options;
    asker_options(asker, TOPIC_COOKIES, &GOLDEN_BEST_ANSWER, &options);
    options.goal.kind = COOKIE_GOAL_INCOME;
    options.parts = 0;
    const Reply *reply = ask(asker, request, &GOLDEN_BEST_ANSWER, &options);
    const SetUpRanking *ranking = reply_result(reply);
    if (!ranking) {
        return reading_of(reply, NAN, 0);
    }
    const GoalScore *score = &ranking->rows[ranking->present].result;
    const double income = income_an_hour(request.scenario, score);
    return reading_of(reply, income, income * score->score.margin / score->score.value);
}

static Reading read_overlap(Asker asker, Request request) {
    PlayOptions options;
    asker_options(asker, TOPIC_COOKIES, &GOLDEN_OVERLAP_ANSWER, &options);
    const Reply *reply = ask(asker, request, &GOLDEN_OVERLAP_ANSWER, &options);
    const OverlapResult *result = reply_result(reply);
    return result && result->overlap.verdict == OVERLAP_MEASURED
               ? reading_of(reply, result->overlap.median_wait.value,
                            result->overlap.median_wait.margin)
               : reading_of(reply, NAN, 0);
}

static void read_all(Asker asker, Request request, Reading readings[HEADLINE_COUNT]) {
    const RouteOptions options = next_route_options(asker);
    const Reply *ahead = ask(asker, request, &FATE_AHEAD_ANSWER, &options);
    const SpellRoute *route = next_route(ahead);
    const Production production = production_of(request.scenario);
    readings[HEADLINE_PRODUCTION] = (Reading){-1, production.per_second, 0};
    readings[HEADLINE_CLICK] = (Reading){-1, production.per_click, 0};
    readings[HEADLINE_LUMPS] = read_lumps(asker, request);
    readings[HEADLINE_SEEDS] = read_seeds(asker, request);
    readings[HEADLINE_INCOME] = read_income(asker, request);
    readings[HEADLINE_OVERLAP] = read_overlap(asker, request);
    readings[HEADLINE_ROUTE] = reading_of(ahead, route ? route->multiplier : NAN, 0);
    readings[HEADLINE_ROUTE_WAIT] =
        reading_of(ahead, route ? round(route->wait / 60) * 60 : NAN, 0);
}

static Label amount_label(Unit unit, double amount, bool is_narrow) {
    if (unit == UNIT_COOKIES || (unit == UNIT_NUMBER && amount >= 1e6)) {
        return is_narrow ? cookies_in_brief(amount) : format_cookies(amount);
    }
    return unit == UNIT_NUMBER ? format_number(amount) : unit_label(unit, amount);
}

static void add_difference(Table *table, const HeadlineInfo *info, Reading a, Reading b) {
    const double difference = b.value - a.value;
    const int trend = fabs(difference) > hypot(a.margin, b.margin) ? trend_of(b.value, a.value) : 0;
    if (isnan(difference) || trend == 0) {
        table_number(table, difference,
                     isnan(difference) ? ""
                     : difference == 0 ? "same"
                                       : "within chance")
            ->role = ROLE_DIM;
        return;
    }
    const bool is_better = (trend < 0) == info->less_is_better;
    const bool as_factor = info->unit != UNIT_SECONDS && a.value > 0;
    const Label amount = amount_label(info->unit, fabs(difference), true);
    const Label change = as_factor ? change_label(b.value / a.value)
                                   : label_of("%s%s", trend > 0 ? "+" : "−", amount.text);
    table_number(table, difference, change.text);
    table_text(table, "%s", is_better ? "better" : "worse")->role =
        is_better ? ROLE_GOOD : ROLE_BAD;
}

void headlines_table(Table *table, int64_t now, Asker asker, const Scenario *a, const Scenario *b,
                     bool is_narrow) {
    Reading readings[2][HEADLINE_COUNT];
    for (int side = 0; side < 2; side++) {
        read_all(asker, (Request){.scenario = side ? b : a, .now = now}, readings[side]);
    }
    table_columns(table, "Figure|>A: before|>B: now|>Change|B is");
    table->columns[3].csv_title = "B − A";
    for (int row = 0; row < HEADLINE_COUNT; row++) {
        table_row_for(table, row);
        table_text(table, "%s", HEADLINES[row].name);
        for (int side = 0; side < 2; side++) {
            const Reading reading = readings[side][row];
            table_number(table, reading.value,
                         reading.working >= 0
                             ? label_of("… %.0f%%", floor(reading.working * 100)).text
                         : isnan(reading.value)
                             ? "none"
                             : amount_label(HEADLINES[row].unit, reading.value, is_narrow).text);
        }
        add_difference(table, &HEADLINES[row], readings[0][row], readings[1][row]);
    }
}
