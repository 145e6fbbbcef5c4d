#include "ui/answers/today/headlines.h"

#include <stdlib.h>

#include "model/production/production.h"
#include "ui/answers/explain/inquiry.h"
#include "ui/answers/moves/production_words.h"

#define AT_REST "With no buff, and no golden cookie on screen."

const HeadlineInfo HEADLINES[HEADLINE_COUNT] = {
    [HEADLINE_PRODUCTION] = {.name = "Cookies a second", .meaning = AT_REST, .unit = UNIT_COOKIES},
    [HEADLINE_CLICK] = {.name = "Cookies a click", .meaning = AT_REST, .unit = UNIT_COOKIES},
    [HEADLINE_INCOME] = {.place = "cookies/best",
                         .name = "Cookies an hour",
                         .meaning =
                             "From production, wrinklers, your clicks and every golden cookie.",
                         .unit = UNIT_COOKIES},
    [HEADLINE_OVERLAP] =
        {.place = "cookies/timing",
         .name = "Wait for an overlap",
         .meaning = "The usual wait until the buffs chosen on the Timing page are up together.",
         .unit = UNIT_SECONDS,
         .less_is_better = true},
    [HEADLINE_COMBO] = {.place = "fate/combo",
                        .name = "Next combo",
                        .meaning = "What it multiplies clicks by, on top of Frenzy. It is the best "
                                   "within half a day of casting, or else the soonest."},
    [HEADLINE_COMBO_WAIT] = {.place = "fate/combo",
                             .name = "Wait for that combo",
                             .meaning = "For a player who casts whenever magic is full.",
                             .unit = UNIT_SECONDS,
                             .less_is_better = true},
    [HEADLINE_LUMPS] = {.place = "lumps/streak",
                        .name = "Lumps a day",
                        .meaning = "From the best streak of planned lumps."},
    [HEADLINE_SEEDS] =
        {.place = "garden/seeds",
         .name = "Time to all seeds",
         .meaning = "The middle one of many simulated plays, so a small difference is chance.",
         .unit = UNIT_SECONDS,
         .less_is_better = true},
};

static const HeadlineFigure NONE = {.is_there = true, .value = NAN};

typedef struct {
    const Request *request;
    Headlines *headlines;
    Progress progress; // the request's own; its context is this
} Gathering;

static HeadlineFigure figure_of(double value, double margin) {
    return (HeadlineFigure){.is_there = true, .value = value, .margin = margin};
}

static void set_figure(const Gathering *gathering, Headline headline, HeadlineFigure figure) {
    gathering->headlines->of[headline] = figure;
    request_show((void *)gathering->request, gathering->headlines);
}

static bool pass_on_progress(void *gathering, double fraction) {
    return progress_report(((Gathering *)gathering)->request->progress, fraction);
}

static Request request_for(const Gathering *gathering, const Answer *answer, const void *options) {
    return (Request){.answer = answer,
                     .scenario = gathering->request->scenario,
                     .options = options,
                     .now = gathering->request->now,
                     .progress = &gathering->progress};
}

static void gather_income(const Gathering *gathering, PlayOptions options) {
    options.goal.kind = COOKIE_GOAL_INCOME;
    options.parts = 0;
    const Request request = request_for(gathering, &GOLDEN_BEST_ANSWER, &options);
    Reply reply = reply_to(&request);
    const SetUpRanking *ranking = reply_result(&reply);
    HeadlineFigure figure = NONE;
    if (ranking) {
        const GoalScore *score = &ranking->rows[ranking->present].result;
        const double income = income_an_hour(request.scenario, score);
        figure = figure_of(income, income * score->score.margin / score->score.value);
    }
    set_figure(gathering, HEADLINE_INCOME, figure);
    reply_free(&reply);
}

static void gather_overlap(const Gathering *gathering, PlayOptions options) {
    const Request request = request_for(gathering, &GOLDEN_OVERLAP_ANSWER, &options);
    Reply reply = reply_to(&request);
    const OverlapResult *result = reply_result(&reply);
    HeadlineFigure figure = NONE;
    if (result && result->overlap.verdict == OVERLAP_MEASURED) {
        figure = figure_of(result->overlap.median_wait.value, result->overlap.median_wait.margin);
    }
    set_figure(gathering, HEADLINE_OVERLAP, figure);
    reply_free(&reply);
}

static void gather_combo(const Gathering *gathering, RouteOptions options) {
    const Request request = request_for(gathering, &FATE_AHEAD_ANSWER, &options);
    Reply reply = reply_to(&request);
    const SpellRoute *route = next_route(&reply);
    const double minutes = route ? round(route->wait / SECONDS_PER_MINUTE) : NAN;
    set_figure(gathering, HEADLINE_COMBO, route ? figure_of(route->multiplier, 0) : NONE);
    set_figure(gathering, HEADLINE_COMBO_WAIT, figure_of(minutes * SECONDS_PER_MINUTE, 0));
    reply_free(&reply);
}

static void gather_lumps(const Gathering *gathering, LumpOptions options) {
    options.query.goal = GOAL_LUMPS;
    const Request request = request_for(gathering, &LUMP_STREAK_ANSWER, &options);
    Reply reply = reply_to(&request);
    const LumpStreak *streak = reply_result(&reply);
    set_figure(gathering, HEADLINE_LUMPS,
               streak && streak->count ? figure_of(streak->lumps_a_day, 0) : NONE);
    reply_free(&reply);
}

static void take_seed_route(const Progress *progress, const void *so_far) {
    const SeedRoute *route = so_far;
    // The 95% interval of a median, from the spread between the 10th and 90th percentiles.
    const double margin = route->runs > 1
                              ? (route->slow.hours - route->quick.hours) / sqrt(route->runs)
                              : route->median.hours;
    const HeadlineFigure figure =
        figure_of(route->median.hours * SECONDS_PER_HOUR, margin * SECONDS_PER_HOUR);
    set_figure(progress->context, HEADLINE_SEEDS, route->unreachable ? NONE : figure);
}

static void gather_seeds(const Gathering *gathering, GardenOptions options) {
    options.runs = SEED_ROUTE_PLAYS;
    Request request = request_for(gathering, &GARDEN_ROUTE_ANSWER, &options);
    request.show = take_seed_route;
    Reply reply = reply_to(&request);
    if (reply_result(&reply)) {
        take_seed_route(&gathering->progress, reply.result);
    } else {
        set_figure(gathering, HEADLINE_SEEDS, NONE);
    }
    reply_free(&reply);
}

static bool solve(const Request *request, void *result, Problem *problem) {
    (void)problem;
    PaneChoices *choices = pane_choices_of(request);
    Gathering gathering = {.request = request, .headlines = result};
    gathering.progress = (Progress){pass_on_progress, &gathering};
    const Production production = production_of(request->scenario);
    set_figure(&gathering, HEADLINE_PRODUCTION, figure_of(production.per_second, 0));
    set_figure(&gathering, HEADLINE_CLICK, figure_of(production.per_click, 0));
    gather_income(&gathering, choices->cookies);
    gather_overlap(&gathering, choices->cookies);
    gather_combo(&gathering, next_route_options(choices));
    gather_lumps(&gathering, choices->lumps);
    gather_seeds(&gathering, choices->garden);
    free(choices);
    return true;
}

const Answer HEADLINES_ANSWER = {
    .name = "the main figures", .result_size = sizeof(Headlines), .is_slow = true, .solve = solve};

static Label amount_label(Unit unit, double amount) {
    return unit == UNIT_SECONDS ? format_duration(amount)
           : amount < 100       ? format_number(amount)
                                : format_cookies(amount);
}

static void add_figure(Table *table, Unit unit, HeadlineFigure figure) {
    if (!figure.is_there) {
        table_number(table, NAN, "working…")->role = ROLE_DIM;
    } else if (isnan(figure.value)) {
        table_number(table, NAN, "none");
    } else {
        table_number(table, figure.value, amount_label(unit, figure.value).text);
    }
}

static void add_difference(Table *table, const HeadlineInfo *info, HeadlineFigure before,
                           HeadlineFigure now) {
    const double difference = now.value - before.value;
    if (!before.is_there || !now.is_there || isnan(difference)) {
        table_number(table, NAN, "");
        return;
    }
    if (fabs(difference) <= hypot(before.margin, now.margin) ||
        trend_of(now.value, before.value) == 0) {
        table_number(table, difference, difference == 0 ? "same" : "much the same")->role =
            ROLE_DIM;
        return;
    }
    const bool is_better = (difference < 0) == info->less_is_better;
    const Label amount = amount_label(info->unit, fabs(difference));
    const Label change = info->unit != UNIT_SECONDS && before.value > 0
                             ? change_label(now.value / before.value)
                             : label_of("%s%s", difference > 0 ? "+" : "−", amount.text);
    table_number(table, difference, change.text)->role = is_better ? ROLE_GOOD : ROLE_BAD;
    table_text(table, "%s", is_better ? "better" : "worse")->role =
        is_better ? ROLE_GOOD : ROLE_BAD;
}

void headlines_table(Table *table, const Headlines *before, const Headlines *now) {
    static const Headlines nothing_yet = {0};
    const Headlines *a = before ? before : &nothing_yet;
    const Headlines *b = now ? now : &nothing_yet;
    table_columns(table, "Figure|>A: before|>B: now|>Change|B is");
    table->columns[3].csv_title = "B − A";
    table->columns[4].spare = 1;
    for (int row = 0; row < HEADLINE_COUNT; row++) {
        table_row_for(table, row);
        table_text(table, "%s", HEADLINES[row].name);
        add_figure(table, HEADLINES[row].unit, a->of[row]);
        add_figure(table, HEADLINES[row].unit, b->of[row]);
        add_difference(table, &HEADLINES[row], a->of[row], b->of[row]);
    }
}
