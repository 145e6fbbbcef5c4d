#include "tests/support/fuzz_targets.h"

#include <stdlib.h>
#include <string.h>

#include "model/bakery/save.h"
#include "src/explorer/threads.h"
#include "tests/support/check.h"
#include "ui/answers/json/pool_json.h"
#include "ui/answers/json/scenario_json.h"
#include "ui/terminal/input.h"

static void insist(bool holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "does not hold: %s\n", what);
        abort();
    }
}

static void insist_on_round_trip(const Scenario *scenario) {
    Scenario read = scenario_defaults(TEST_NOW);
    Problem problem = {"the scenario reads back the same"};
    char *text = json_into_text(scenario_to_json(scenario));
    insist(scenario_from_bytes(slice_of(text), &read, &problem) &&
               !settings_differ(scenario, &read),
           problem.message);
    free(text);
}

static void insist_on_reason(const Problem *problem) {
    insist(problem->message[0] && text_is_printable(problem->message),
           "a refusal has a printable reason");
}

static void fuzz_save(Slice bytes) {
    Save save = {.scenario = scenario_defaults(TEST_NOW)};
    Problem problem = {""};
    if (save_read(bytes, &save, &problem)) {
        insist_on_round_trip(&save.scenario);
    } else {
        insist_on_reason(&problem);
    }
}

static void fuzz_plot(Slice bytes) {
    Scenario scenario = scenario_defaults(TEST_NOW);
    Problem problem = {""};
    char *text = text_from_file_bytes(bytes);
    if (plot_parse(text, false, &scenario.plot, &problem)) {
        insist_on_round_trip(&scenario);
    } else {
        insist_on_reason(&problem);
    }
    free(text);
}

static void fuzz_scenario(Slice bytes) {
    Scenario scenario = scenario_defaults(TEST_NOW);
    Problem problem = {""};
    if (scenario_from_bytes(bytes, &scenario, &problem)) {
        insist_on_round_trip(&scenario);
    } else {
        insist_on_reason(&problem);
    }
}

static void fuzz_pool(Slice bytes) {
    Rule rule;
    Rule again;
    Problem problem = {""};
    if (!pool_from_bytes(bytes, &rule, &problem)) {
        insist_on_reason(&problem);
        return;
    }
    const int last = rule.item_count - 1;
    const Odds odds = rule_odds(&rule, last);
    insist(fabs(odds_of(&odds, OUTCOME_ANY) + odds.nothing - 1) < 1e-9, "the odds sum to 1");
    char *text = json_into_text(pool_to_json(&rule));
    insist(pool_from_bytes(slice_of(text), &again, &problem) &&
               rule_odds(&again, last).nothing == odds.nothing,
           "the pool reads back the same");
    free(text);
}

static int64_t fixed_clock(void *context) {
    (void)context;
    return TEST_NOW;
}

static bool read_nothing(const char *path, size_t limit, Slice *bytes, Problem *problem) {
    (void)limit;
    (void)bytes;
    return problem_set(problem, "cannot read %s", path);
}

static bool write_nothing(const char *path, Slice bytes, Problem *problem) {
    return bytes.length % 2 || problem_set(problem, "cannot write %s", path);
}

static WriteCheck exists_at_times(const char *path, Problem *problem) {
    problem_set(problem, "%s exists", path);
    return strlen(path) % 2 ? WRITE_ASK_FIRST : WRITE_FREE;
}

static bool list_nothing(const char *path, Folder *folder, Problem *problem) {
    (void)folder;
    return problem_set(problem, "cannot list %s", path);
}

static bool find_no_save(char path[PATH_SIZE]) {
    path[0] = '\0';
    return false;
}

static void draw_and_check(App *app, int width, int height) {
    const Canvas *canvas = app_draw(app, width, height);
    for (int i = 0; i < width * height; i++) {
        insist(!canvas->cells[i].character || !character_is_control(canvas->cells[i].character),
               "no control character is drawn");
    }
}

static void insist_on_memory(const App *app, const Host *host) {
    Problem problem = {""};
    char *text = json_into_text(app_memory(app));
    cJSON *memory = json_parse(slice_of(text), &problem);
    App *next_run = app_create(host);
    insist(memory && app_recall(next_run, memory, &problem), problem.message);
    app_destroy(next_run);
    cJSON_Delete(memory);
    free(text);
}

const Host FILELESS_HOST = {.now = fixed_clock,
                            .workers = &THREADS,
                            .read = read_nothing,
                            .write = write_nothing,
                            .check_write = exists_at_times,
                            .list = list_nothing,
                            .find_steam_save = find_no_save};

void fuzz_keys(Slice bytes) {
    App *app = app_create(&FILELESS_HOST);
    int size[2] = {80, 24};
    InputBuffer input = {0};
    for (Slice burst; slice_take_part(&bytes, '\0', &burst);) {
        if (burst.length >= 3 && (uint8_t)burst.start[0] == 0xFF) {
            size[0] = 1 + (uint8_t)(burst.start[1] - 1) * 399 / 254;
            size[1] = 1 + (uint8_t)(burst.start[2] - 1) % 120;
            continue;
        }
        input_add(&input, burst);
        do {
            input_settle(&input);
            for (Event event; input_take(&input, &event);) {
                app_handle(app, &event);
                input.expects_text = app_takes_text(app);
            }
        } while (input_patience_ms(&input) > 0);
        draw_and_check(app, size[0], size[1]);
    }
    insist_on_memory(app, &FILELESS_HOST);
    input_free(&input);
    app_destroy(app);
}

const FuzzTarget FUZZ_TARGETS[FUZZ_TARGET_COUNT] = {{"save", fuzz_save},
                                                    {"plot", fuzz_plot},
                                                    {"scenario", fuzz_scenario},
                                                    {"pool", fuzz_pool},
                                                    {"keys", fuzz_keys}};
