#include <stdlib.h>

#include "ui/answers/cookies/cookie_tables.h"

static bool parse_last(void *record, const char *text, Problem *problem) {
    if (list_is_none(text)) {
        *(int *)record = NO_ITEM;
        return true;
    }
    return vocabulary_parse(&EFFECT_WORDS, slice_of(text), record, problem);
}

static void format_last(const void *record, char *out, size_t size) {
    const int last = *(const int *)record;
    text_set(out, size, "%s", last == NO_ITEM ? "none" : EFFECTS[last].key);
}

const FieldForm LAST_EFFECT_FORM = {parse_last, format_last, "EFFECT", false};

static const Name FIGURES[] = {{"effect", "effect"}, {"spawn-time", "spawn time"}};
static const Vocabulary FIGURE_WORDS = VOCABULARY(FIGURES);

static const Field FLAGS[] = {
    LAST_EFFECT_FIELD,
    {FIELD("figure", FIELD_CHOICE, GoldenOptions, figure), .words = &FIGURE_WORDS,
     .help = "What --explain takes apart"},
};

static void add_chain(cJSON *json, const Chain *chain) {
    cJSON *transition = json_add_object(json, "transition");
    json_add_odds(transition, "none", &EFFECT_WORDS, chain->first.of);
    for (int last = 0; last < EFFECT_COUNT; last++) {
        if (chain_reaches(chain, last)) {
            json_add_odds(transition, EFFECTS[last].key, &EFFECT_WORDS, chain->after[last].of);
        }
    }
    json_add_odds(json, "stationary", &EFFECT_WORDS, chain->long_run.of);
}

static void add_wait(cJSON *json, const Golden *golden, CookieColour last) {
    const SpawnWindow *window = &golden->windows[last];
    json_add_number(json, "min_frames", window->min_frames);
    json_add_number(json, "max_frames", window->max_frames);
    json_add_number(json, "mean_seconds", golden->after[last].mean_seconds);
    json_add_number(json, "median_seconds", golden->after[last].seconds_at[50]);
    cJSON *modifiers = json_add_object(json, "modifiers");
    for (int i = 0; i < window->modifiers.count; i++) {
        json_add_number(modifiers, window->modifiers.all[i].name, window->modifiers.all[i].factor);
    }
}

// Its own members are for the wait after a golden cookie, or after a load.
static void add_spawn(cJSON *json, const Golden *golden) {
    if (!golden->windows[COOKIE_GOLDEN].happens) {
        json_add_null(json, "spawn");
        return;
    }
    cJSON *spawn = json_add_object(json, "spawn");
    add_wait(spawn, golden, COOKIE_GOLDEN);
    add_wait(json_add_object(spawn, "after_wrath"), golden, COOKIE_WRATH);
    cJSON *overall = json_add_object(spawn, "overall");
    json_add_number(overall, "mean_seconds", golden->times.mean_seconds);
    json_add_number(overall, "median_seconds", golden->times.seconds_at[50]);
}

static bool solve(const Request *request, void *result, Problem *problem) {
    (void)problem;
    Golden *golden = result;
    cookie_rule(request->scenario, &golden->rule);
    golden->chain = chain_of(&golden->rule);
    for (CookieColour colour = 0; colour < COOKIE_COLOURS; colour++) {
        Rule rule;
        cookie_rule_of(request->scenario, colour, &rule);
        golden->by_colour[colour] =
            rule_odds(&rule, ((const GoldenOptions *)request->options)->last);
    }
    for (CookieColour last = 0; last < COOKIE_COLOURS; last++) {
        golden->windows[last] = spawn_window_after(request->scenario, last);
        golden->after[last] = spawn_times(&golden->windows[last]);
    }
    golden->times = spawn_times_overall(request->scenario);
    return true;
}

static void release(void *result) {
    free(((Golden *)result)->chain);
}

static void golden_json(const Reply *reply, cJSON *json) {
    add_chain(json, ((const Golden *)reply->result)->chain);
    if (scenario_traits(reply->request.scenario)->modern_cookies) {
        add_spawn(json, reply->result);
    }
}

static void golden_sheet(const Reply *reply, Sheet *sheet) {
    cookie_warning_note(sheet, reply->request.scenario);
    sheet_note(sheet, "%s", odds_words(reply).text);
    sheet_note(sheet, "%s. Base is the chance before the no-repeat rule.",
               cookie_mix_label(reply->request.scenario).text);
    cookie_odds_table(sheet_table(sheet, "%s", ""), reply);
    cookie_matrix_table(sheet_table(sheet, "The next cookie (across), by the last one (down)"),
                        reply);
    if (scenario_traits(reply->request.scenario)->modern_cookies) {
        spawn_report(sheet, reply);
    }
}

static bool ask(const Request *request, Question *question, Problem *problem) {
    (void)problem;
    const GoldenOptions *options = request->options;
    const AskKind kind = request_gave(request, "last") ? ASK_NEXT : ASK_LONG_RUN;
    *question = options->figure == GOLDEN_SPAWN_TIME
                    ? spawn_question(COOKIE_COLOURS)
                    : cookie_question((Asked){kind, OUTCOME_DEFAULT, options->last});
    return true;
}

const Answer GOLDEN_ANSWER = {.name = "golden",
                              .summary = "Golden and wrath cookies: effects, and spawn time",
                              ANSWER_OPTIONS(GoldenOptions, FLAGS),
                              .result_size = sizeof(Golden),
                              .solve = solve,
                              .release = release,
                              .sheet = golden_sheet,
                              .json = golden_json,
                              .ask = ask};
