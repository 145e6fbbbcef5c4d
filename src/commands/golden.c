#include <stdlib.h>

#include "src/commands/command.h"
#include "ui/answers/cookies/cookie_tables.h"

typedef struct {
    int last; // an effect, or NO_ITEM
} GoldenOptions;

static const Field FLAGS[] = {
    {FIELD("last", FIELD_CUSTOM, GoldenOptions, last), .form = &LAST_EFFECT_FORM,
     .words = &EFFECT_WORDS, .fallback = "none",
     .help = "The last cookie's effect, for the column of what comes next"},
};

static int last_of(const Request *request) {
    return ((const GoldenOptions *)request->options)->last;
}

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

static void add_spawn(cJSON *json, const Scenario *scenario) {
    const SpawnWindow window = spawn_window(scenario);
    if (!window.happens) {
        json_add_null(json, "spawn");
        return;
    }
    const SpawnTimes times = spawn_times(&window);
    cJSON *spawn = json_add_object(json, "spawn");
    json_add_number(spawn, "min_frames", window.min_frames);
    json_add_number(spawn, "max_frames", window.max_frames);
    json_add_number(spawn, "mean_seconds", times.mean_seconds);
    json_add_number(spawn, "median_seconds", times.seconds_at[50]);
    cJSON *modifiers = json_add_object(spawn, "modifiers");
    for (int i = 0; i < window.modifier_count; i++) {
        json_add_number(modifiers, window.modifiers[i].name, window.modifiers[i].factor);
    }
}

static bool run_golden(const Request *request, Answer *answer, Problem *problem) {
    (void)problem;
    const Scenario *scenario = request->scenario;
    const bool has_spawn = scenario_traits(scenario)->modern_cookies;
    Chain *chain = cookie_chain(scenario);
    add_chain(answer->json, chain);
    sheet_note(&answer->sheet, "%s. Base is the chance before the no-repeat rule.",
               cookie_mix_label(scenario).text);
    cookie_odds_table(sheet_table(&answer->sheet, "%s", ""), scenario, last_of(request));
    cookie_matrix_table(
        sheet_table(&answer->sheet, "The next cookie (across), by the last one (down)"), scenario,
        false);
    free(chain);
    if (has_spawn) {
        add_spawn(answer->json, scenario);
        spawn_report(&answer->sheet, scenario);
    }
    return true;
}

static bool ask_golden(const Request *request, Question *question, Problem *problem) {
    (void)problem;
    const AskKind kind = request_gave(request, "last") ? ASK_NEXT : ASK_LONG_RUN;
    *question = cookie_question((Asked){kind, OUTCOME_DEFAULT, last_of(request)}, CURRENT_PHASE);
    return true;
}

void golden_commands(CommandList *list) {
    commands_add(list, (Command){.name = "golden",
                                 .summary = "Golden and wrath cookies: effects, and spawn time",
                                 .flags = FIELD_TABLE(FLAGS),
                                 .options_size = sizeof(GoldenOptions),
                                 .run = run_golden,
                                 .ask = ask_golden});
}
