#include "ui/answers/seasons/hunts_answer.h"

#include <string.h>

#include "ui/answers/cookies/play_answers.h"
#include "ui/answers/moves/move_json.h"

#define LISTED_UP_TO 0.999 // the chance at which JSON's list of tries ends

static HuntQuery query_for(const Request *request, Hunt hunt) {
    return (HuntQuery){hunt, ((const HuntOptions *)request->options)->keeps_wrinklers};
}

static bool solve_times(const Request *request, void *result, Problem *problem) {
    (void)problem;
    for (Hunt hunt = 0; hunt < HUNT_COUNT; hunt++) {
        const Scenario in_season = scenario_in_season(request->scenario, hunt);
        ((Hunts *)result)->outlooks[hunt] = hunt_outlook(&in_season, query_for(request, hunt));
    }
    return true;
}

static bool solve(const Request *request, void *result, Problem *problem) {
    for (Hunt hunt = 0; hunt < HUNT_COUNT; hunt++) {
        const Scenario in_season = scenario_in_season(request->scenario, hunt);
        ((Hunts *)result)->best[hunt] = best_hunt_set_up(&in_season, query_for(request, hunt));
    }
    return solve_times(request, result, problem);
}

static void add_hours(Table *table, double seconds) {
    const double hours = seconds / SECONDS_PER_HOUR;
    table_number(table, hours, isfinite(hours) ? format_number(hours).text : "never");
}

static void hunts_table(Table *table, const Hunts *hunts) {
    table_columns(table, "Set|>Lack|A try|>New|>Mean|>50%|>90%|>Hours|>For 90%|>Last one");
    for (const HuntOutlook *outlook = hunts->outlooks; outlook < hunts->outlooks + HUNT_COUNT;
         outlook++) {
        const HuntRules *rules = &HUNTS[outlook->hunt];
        table_row(table);
        table_text(table, "%s", SEASONS[rules->season].name);
        table_count(table, items_count(outlook->missing));
        table_text(table, "%s", DROP_SOURCES[rules->source].key);
        table_chance(table, outlook->pace.roll[rules->source] * outlook->new_chance);
        table_amount(table, outlook->mean_tries);
        table_count(table, outlook->tries.half);
        table_count(table, outlook->tries.most);
        add_hours(table, outlook->seconds.half);
        add_hours(table, outlook->seconds.most);
        table_chance(table, last_item_share(outlook));
    }
}

void hunt_notes(Sheet *sheet, const Reply *reply, Hunt hunt) {
    const Scenario *scenario = reply->request.scenario;
    const Hunts *hunts = reply->result;
    const HuntOutlook *outlook = &hunts->outlooks[hunt];
    const HuntSetUp *best = &hunts->best[hunt];
    if (items_count(outlook->missing) == 0) {
        return;
    }
    sheet_note(sheet, "Lacking: %s.", lacking_words(scenario, hunt).text);
    sheet_note(sheet, "%s", next_try_words(outlook).text);
    sheet_note(sheet, "%s %s", hunt_set_up_words(scenario, outlook, best).text,
               given_up_words(scenario, &best->set_up).text)
        ->role = ROLE_STRONG;
    set_up_move_notes(sheet, &reply->request, &best->set_up);
    if (outlook->pace.roll[SOURCE_WRINKLER] > 0) {
        sheet_note(sheet, "The time is for popping each wrinkler as it starts to feed, which gives "
                          "up what wrinklers pay back.");
    }
}

static void hunts_sheet(const Reply *reply, Sheet *sheet) {
    const Hunts *hunts = reply->result;
    for (Hunt hunt = 0; hunt < HUNT_COUNT; hunt++) {
        sheet_note(sheet, "%s%s", hunt > 0 ? "\n" : "",
                   hunt_headline(reply->request.scenario, &hunts->outlooks[hunt]).text)
            ->role = ROLE_STRONG;
        hunt_notes(sheet, reply, hunt);
    }
    hunts_table(
        sheet_table(sheet, "Tries of that one kind to each full set, and hours for an even chance"),
        hunts);
    sheet_note(sheet, "For the upgrades that plants drop, see 'garden drops'.");
}

static void add_quantiles(cJSON *json, const char *key, Quantiles quantiles, double unit) {
    cJSON *object = json_add_object(json, key);
    json_add_number(object, "p50", quantiles.half / unit);
    json_add_number(object, "p90", quantiles.most / unit);
}

static void add_done_by_try(cJSON *json, const HuntOutlook *outlook) {
    const HuntRules *rules = &HUNTS[outlook->hunt];
    cJSON *list = json_add_array(json, "done_by_try");
    Unfinished unfinished = collection_unfinished(&rules->collection, outlook->missing);
    while (1 - unfinished.after[0] < LISTED_UP_TO) {
        unfinished_try(&unfinished, outlook->pace.roll[rules->source]);
        json_add_number(list, NULL, 1 - unfinished.after[0]);
    }
}

static void add_sources(cJSON *json, const HuntOutlook *outlook) {
    cJSON *sources = json_add_object(json, "sources");
    for (DropSource source = 0; source < SOURCE_COUNT; source++) {
        if (outlook->pace.roll[source] > 0) {
            cJSON *row = json_add_object(sources, DROP_SOURCES[source].key);
            json_add_number(row, "roll", outlook->pace.roll[source]);
            json_add_number(row, "new", outlook->pace.roll[source] * outlook->new_chance);
            json_add_number(row, "wait_seconds", outlook->pace.wait_seconds[source]);
        }
    }
}

static void add_best(cJSON *json, const Reply *reply, const HuntSetUp *best) {
    cJSON *object = json_add_object(json, "best");
    json_add_set_up(object, reply->request.scenario, &best->set_up, best->production_change);
    add_quantiles(object, "hours", best->seconds, SECONDS_PER_HOUR);
    Script script =
        set_up_script(reply->request.scenario, &best->set_up, request_start_time(&reply->request));
    json_add_moves(object, &script);
    json_add_followable(object, script.obstacle, reply->request.now);
    script_free(&script);
}

static void add_hunt(cJSON *seasons, const Reply *reply, Hunt hunt) {
    const Hunts *hunts = reply->result;
    const HuntOutlook *outlook = &hunts->outlooks[hunt];
    cJSON *json = json_add_object(seasons, SEASONS[HUNTS[hunt].season].key);
    json_add_number(json, "missing", items_count(outlook->missing));
    cJSON *lacking = json_add_array(json, "lacking");
    for (BitSet rest = hunt_lacks(reply->request.scenario, hunt); rest;) {
        json_add_text(lacking, NULL, HUNTS[hunt].item_names[take_member(&rest)]);
    }
    json_add_number(json, "roll", outlook->pace.roll[HUNTS[hunt].source]);
    json_add_number(json, "mean_tries", outlook->mean_tries);
    add_quantiles(json, "tries", outlook->tries, 1);
    add_quantiles(json, "hours", outlook->seconds, SECONDS_PER_HOUR);
    json_add_number(json, "last_item_share", last_item_share(outlook));
    if (hunt == HUNT_CHRISTMAS) {
        const SpawnWindow window = reindeer_window(reply->request.scenario);
        json_add_number(json, "min_frames", window.min_frames);
        json_add_number(json, "max_frames", window.max_frames);
    }
    add_sources(json, outlook);
    add_best(json, reply, &hunts->best[hunt]);
    add_done_by_try(json, outlook);
}

static void hunts_json(const Reply *reply, cJSON *json) {
    cJSON *seasons = json_add_object(json, "seasons");
    for (Hunt hunt = 0; hunt < HUNT_COUNT; hunt++) {
        add_hunt(seasons, reply, hunt);
    }
}

static void describe_hunt(const HuntOutlook *outlook, Figure *figure) {
    const HuntRules *rules = &HUNTS[outlook->hunt];
    TEXT_SET(figure->meaning, "A drop is one of the %d at random, found or not%s. ",
             items_count(rules->collection.all),
             rules->collection.draws_again ? ". Only one drop in ten is among the 8 rare eggs, and "
                                             "the game picks once more if you have the first"
                                           : "");
    if (items_count(outlook->missing) > 0) {
        TEXT_APPEND(figure->meaning,
                    "So %s of drops are new now. The set takes %s drops on average, %s of them "
                    "for the last %s. %s",
                    format_percent(outlook->new_chance, ROUGHLY).text,
                    format_number(outlook->draws.in_all).text,
                    format_number(outlook->draws.with_missing[1]).text, rules->item,
                    next_try_words(outlook).text);
    }
}

static void pose_hunt(const void *about, const Scenario *scenario, Subject *subject) {
    const HuntQuery query = *(const HuntQuery *)about;
    const HuntRules *rules = &HUNTS[query.hunt];
    const Scenario in_season = scenario_in_season(scenario, query.hunt);
    const HuntOutlook outlook = hunt_outlook(&in_season, query);
    Figure *figure = &subject->figure;
    subject->kind =
        outlook.seconds.most > 0 && outlook.span_seconds > 0 ? SUBJECT_WAIT : SUBJECT_PRODUCT;
    TEXT_SET(subject->title, "The time to an even chance of all the %s", rules->name);
    *figure =
        (Figure){.unit = UNIT_SECONDS,
                 .value = outlook.seconds.half,
                 .steps_title = label_of("The drop from one %s", DROP_SOURCES[rules->source].name),
                 .steps_unit = UNIT_CHANCE,
                 .steps = hunt_roll_steps(&in_season, query.hunt, rules->source),
                 .span = outlook.span_seconds};
    describe_hunt(&outlook, figure);
    _Static_assert(sizeof figure->over_by == sizeof outlook.done_by, "the curves have one size");
    memcpy(figure->over_by, outlook.done_by, sizeof figure->over_by);
}

Question hunt_question(HuntQuery query) {
    return QUESTION(pose_hunt, asked_about(OUTCOME_DEFAULT), query);
}

// The present season's, or else Easter's.
static bool ask(const Request *request, Question *question, Problem *problem) {
    (void)problem;
    const Hunt hunt = hunt_of_season(request->scenario->season);
    *question = hunt_question(query_for(request, hunt == HUNT_COUNT ? HUNT_EASTER : hunt));
    return true;
}

static const Field FLAGS[] = {KEEP_WRINKLERS_FIELD(HuntOptions, keeps_wrinklers)};

const Answer DROPS_ANSWER = {.name = "drops",
                             .summary = "How long to the last egg, and the other seasons' drops",
                             ANSWER_OPTIONS(HuntOptions, FLAGS),
                             .result_size = sizeof(Hunts),
                             .is_slow = true,
                             .solve = solve,
                             .sheet = hunts_sheet,
                             .json = hunts_json,
                             .ask = ask};

const Answer HUNT_TIMES_ANSWER = {.name = "hunt times",
                                  ANSWER_OPTIONS(HuntOptions, FLAGS),
                                  .result_size = sizeof(Hunts),
                                  .solve = solve_times};
