// The app around the panes: the baseline, overrides, waiting keys, places and stored state.
#include <stdlib.h>
#include <string.h>

#include "model/bakery/save.h"
#include "tests/support/command.h"
#include "tests/support/driver.h"
#include "ui/answers/lumps/lump_tables.h"
#include "ui/explorer/app/asking.h"
#include "ui/explorer/app/history.h"
#include "ui/explorer/app/pages.h"
#include "ui/explorer/draw/widgets.h"
#include "ui/explorer/explain/explain_view.h"
#include "ui/explorer/panes/panes.h"

#define assert_lacks(text, part) assert_null(strstr(text, part))

TEST(a_pin_holds_the_baseline_over_several_changes) {
    Driver *driver = driver_start();
    const Phase first = app_scenario(driver->app)->phase;
    driver_keys(driver, "pp");
    assert_int_equal(app_baseline(driver->app)->phase, first + 1);
    driver_keys(driver, "uu=ppP");
    assert_int_equal(app_baseline(driver->app)->phase, first);
    assert_true(app_go(driver->app, "lumps/odds"));
    assert_contains(driver_settled(driver), "meaty 8.6% → 17%");
    driver_keys(driver, "P");
    assert_lacks(driver_settled(driver), "→"); // against the last change it would be marked
    driver_free(driver);
}

static Soil soil_after_the_file_has(Driver *driver, const char *soil) {
    const Label file = label_of(
        "{\"format\": \"cookiescope-scenario\", \"version\": 1, \"settings\": {\"soil\": \"%s\"}}",
        soil);
    Problem problem;
    driver->file = file.text;
    if (!app_watched_path(driver->app)[0]) {
        assert_true(app_open(driver->app, slice_of(file.text), "watched.json", &problem));
    }
    app_reload(driver->app);
    driver->file = NULL;
    return app_scenario(driver->app)->soil;
}

TEST(an_override_holds_until_it_is_turned_back) {
    Driver *driver = driver_start();
    assert_int_equal(soil_after_the_file_has(driver, "dirt"), SOIL_DIRT);
    driver_keys(driver, "s");
    assert_int_equal(soil_after_the_file_has(driver, "clay"), SOIL_FERTILIZER);
    driver_keys(driver, "s");
    assert_int_equal(soil_after_the_file_has(driver, "pebbles"), SOIL_PEBBLES);
    driver_free(driver);
}

// A pane whose Enter needs an answer that is slow until the test says otherwise.
static _Atomic bool may_finish;
static _Atomic int solved;
static Label pressed;

static bool solve_slowly(const Request *request, void *result, Problem *problem) {
    (void)result;
    (void)problem;
    solved++;
    while (!may_finish && progress_report(request->progress, 0)) {
    }
    return true;
}

static const Answer SLOW = {.name = "slow", .is_slow = true, .solve = solve_slowly};

static void draw_slow(App *app, void *state, Area area) {
    (void)state;
    reply_await(app_ask(app, &SLOW, NULL), area, "Searching");
}

HANDLER(use_result,
        TEXT_APPEND(pressed.text, "%s", reply_result(app_ask(app, &SLOW, NULL)) ? "E" : ""))
HANDLER(note_key, TEXT_APPEND(pressed.text, "z"))

static bool ask_slow(App *app, void *state, Question *question) {
    (void)state;
    app_ask(app, &SLOW, NULL);
    *question = lump_fall_question();
    return true;
}

static Driver *slow_driver(void) {
    static const Action actions[] = {{PRESS_ENTER, NULL, "", use_result, NULL},
                                     {'z', NULL, "", note_key, NULL}};
    static const View view = {.name = "Slow",
                              .actions = ACTION_TABLE(actions),
                              .covers_pane = true,
                              .draw = draw_slow,
                              .ask = ask_slow};
    Driver *driver = driver_start();
    may_finish = false;
    solved = 0;
    pressed.text[0] = '\0';
    app_push(driver->app, &view);
    assert_contains(driver_frame(driver), "Searching");
    return driver;
}

TEST(keys_typed_ahead_act_on_the_result_in_order) {
    Driver *driver = slow_driver();
    driver_keys(driver, "d\rz");
    assert_contains(driver_frame(driver), "Enter will follow");
    assert_string_equal(pressed.text, "");
    may_finish = true;
    driver_settled(driver);
    assert_string_equal(pressed.text, "Ez");
    assert_int_equal(solved, 1); // d did not start it again
    driver_free(driver);
}

TEST(explain_pressed_early_opens_once_the_result_is_there) {
    Driver *driver = slow_driver();
    driver_keys(driver, "e");
    assert_lacks(driver_frame(driver), "Stevia");
    may_finish = true;
    assert_contains(driver_settled(driver), "Stevia");
    driver_free(driver);
}

TEST(a_later_key_takes_a_waiting_one_back) {
    Driver *driver = slow_driver();
    driver_keys(driver, "\r");
    driver_frame(driver);
    driver_keys(driver, "z");
    assert_string_equal(pressed.text, "z");
    may_finish = true;
    driver_settled(driver);
    assert_string_equal(pressed.text, "z");
    driver_free(driver);
}

TEST(every_page_opens_by_name_fits_its_tabs_and_says_what_it_shows) {
    Driver *driver = driver_start();
    for (const Pane *pane = PANES.rows; pane < PANES.rows + PANES.count; pane++) {
        const PageTable pages = pane->view->pages;
        for (const Page *page = pages.rows; page < pages.rows + pages.names.count; page++) {
            const Label place = label_of("%s/%s", pane->key, page->key);
            assert_true(app_go(driver->app, place.text));
            assert_string_equal(app_place(driver->app).text, place.text);
            const char *text = driver_frame(driver);
            assert_contains(text, pages.rows[0].name);
            assert_contains(text, pages.rows[pages.names.count - 1].name);
            assert_contains(text, label_of("[%s]", page->name).text);
            driver_keys(driver, "?");
            assert_contains(driver_frame(driver),
                            label_of("%s: %s", page->name, page->question).text);
            driver_keys(driver, "?");
        }
    }
    assert_false(app_go(driver->app, "garden/cellar"));
    assert_false(app_go(driver->app, "cellar"));
    driver_free(driver);
}

TEST(help_defines_the_words_on_screen) {
    Driver *driver = driver_start();
    app_go(driver->app, "fate/combos");
    driver_settled(driver);
    driver_keys(driver, "?");
    assert_contains(driver_frame(driver), "Away: how many spells");
    assert_lacks(driver->text, "free skip: ");
    driver_free(driver);
}

static void assert_recalls(const char *path, const char *place) {
    Driver *driver = driver_start();
    Problem problem;
    char *text = read_file(path);
    cJSON *memory = json_parse(slice_of(text), &problem);
    memory_migrate(memory);
    assert_true(app_recall(driver->app, memory, &problem));
    assert_contains(app_place(driver->app).text, place);
    assert_int_equal(app_digits(driver->app), DIGITS_ONE_IN);
    cJSON_Delete(memory);
    free(text);
    driver_free(driver);
}

TEST(stored_state_of_each_version_opens_on_its_pane) {
    assert_recalls(TEST_DATA "/version-1/state.json", "cookies/");
    assert_recalls(TEST_DATA "/version-2/state.json", "lumps/odds");
    assert_recalls(TEST_DATA "/version-3/state.json", "cookies/timing");
}

TEST(version_3_keeps_the_option_of_the_pane_that_was_called_today) {
    Driver *driver = driver_start();
    Problem problem;
    char *text = read_file(TEST_DATA "/version-3/state.json");
    cJSON *memory = json_parse(slice_of(text), &problem);
    memory_migrate(memory);
    assert_true(app_recall(driver->app, memory, &problem));
    assert_true(app_go(driver->app, "today/agenda"));
    driver_keys(driver, "N");
    assert_contains(driver_frame(driver), "Alerts are off");
    cJSON_Delete(memory);
    free(text);
    driver_free(driver);
}

TEST(each_released_address_opens_the_page_that_took_it_in) {
    static const char *const cases[][2] = {{"today/compare", "today/bakery"},
                                           {"garden/growth", "garden/plot"},
                                           {"garden/simulate", "garden/plot"},
                                           {"garden/route", "garden/seeds"},
                                           {"garden/drops", "today/drops"},
                                           {"cookies/odds", "cookies/chain"},
                                           {"cookies/phases", "cookies/chain"},
                                           {"cookies/spawn", "cookies/timing"},
                                           {"cookies/wait", "cookies/timing"},
                                           {"cookies/overlap?effects=frenzy", "cookies/timing"},
                                           {"cookies/bank", "cookies/worth"},
                                           {"cookies/links", "cookies/worth"},
                                           {"cookies/orbs", "cookies/worth"},
                                           {"fate/route?rows=5", "fate/combo"},
                                           {"fate/ahead", "fate/combo"},
                                           {"fate/combos?gap=1", "fate/combo"},
                                           {"fate/cases", "fate/odds"},
                                           {"lumps/plans?want=golden", "lumps/plan"},
                                           {"lumps/golden", "lumps/plan"},
                                           {"lumps/summary", "lumps/plan"},
                                           {"lumps/check", "lumps/plan"},
                                           {"lab/matrix", "lab/sandbox"},
                                           {"garden/drops?target=bakeberry", "today/drops"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Driver *driver = driver_open(cases[i][0], "");
        assert_string_equal(app_place(driver->app).text, cases[i][1]);
        driver_free(driver);
    }
}

TEST(state_from_before_production_was_known_keeps_its_figure) {
    Driver *driver = driver_start();
    Problem problem;
    char *text = read_file(TEST_DATA "/version-2/with-production.json");
    cJSON *memory = json_parse(slice_of(text), &problem);
    memory_migrate(memory);
    assert_true(app_recall(driver->app, memory, &problem));
    assert_int_equal(app_scenario(driver->app)->soil, SOIL_CLAY);
    assert_true(app_open_address(driver->app, "today/compare", &problem));
    assert_contains(driver_frame(driver), "given as 339.4 quadrillion");
    assert_contains(driver->text, "keeps its own production");
    cJSON *stored = app_memory(driver->app);
    const cJSON *best = json_member(json_member(stored, "preferences"), "Cookies");
    assert_string_equal(json_member(best, "click-share")->valuestring, "auto");
    assert_string_equal(json_member(best, "goal")->valuestring, "overlap");
    assert_int_equal(cJSON_GetArraySize(json_member(best, "change")), 5);
    cJSON_Delete(stored);
    cJSON_Delete(memory);
    free(text);
    driver_free(driver);
}

TEST(a_full_history_drops_its_oldest_moments) {
    History history = {0};
    for (int source = 0; source < HISTORY_DEPTH + 5; source++) {
        history_push(&history, &(Moment){.source = source});
    }
    for (int source = HISTORY_DEPTH + 4; source >= 5; source--) {
        assert_int_equal(history_now(&history)->source, source);
        assert_int_equal(history_step(&history, -1), source > 5);
    }
    history_free(&history);
}

TEST(a_change_after_an_undo_leaves_nothing_to_redo) {
    Driver *driver = driver_start();
    driver_keys(driver, "ssuupU");
    assert_contains(driver_frame(driver), "Nothing to redo");
    driver_free(driver);
}

static char *open_save(Driver *driver, const char *name) {
    Problem problem;
    char *text = read_file(label_of(TEST_DATA "/saves/%s.txt", name).text);
    driver->file = text;
    assert_true(app_open(driver->app, slice_of(text), "watched.txt", &problem));
    return text;
}

static void set(Driver *driver, const char *key, const char *value) {
    Scenario scenario = *app_scenario(driver->app);
    Problem problem;
    assert_true(settings_set(&scenario, key, value, &problem));
    app_change(driver->app, &scenario);
}

TEST(the_discrepancy_outlasts_a_change_of_save) {
    Driver *driver = driver_start();
    set(driver, "discrepancy", "2");
    set(driver, "wrinklers", "7");
    free(open_save(driver, "2.058-early"));
    assert_int_equal(app_scenario(driver->app)->discrepancy, 2);
    assert_int_equal(app_scenario(driver->app)->wrinklers, 0);
    driver_free(driver);
}

TEST(a_half_written_save_is_waited_out) {
    Driver *driver = driver_start();
    free(open_save(driver, "2.058-early"));
    char *bytes = read_file(TEST_DATA "/saves/2.058-late.txt");
    char *text = save_unwrap(slice_of(bytes));
    char *last_section = strrchr(text, '|');
    driver->file = text;
    *last_section = '\0';
    app_reload(driver->app);
    assert_int_equal(app_scenario(driver->app)->tower_level, 0);
    *last_section = '|';
    app_reload(driver->app);
    assert_true(app_scenario(driver->app)->tower_level > 0);
    free(text);
    free(bytes);
    driver_free(driver);
}

static int64_t count_after_the_file_has(Driver *driver, int count) {
    const Label file = label_of("{\"format\": \"cookiescope-scenario\", \"version\": 1, "
                                "\"settings\": {\"spells-cast\": %d}}",
                                count);
    Problem problem;
    driver->file = file.text;
    if (!app_watched_path(driver->app)[0]) {
        assert_true(app_open(driver->app, slice_of(file.text), "watched.json", &problem));
    }
    app_reload(driver->app);
    driver->file = NULL;
    return app_scenario(driver->app)->spells_cast;
}

TEST(a_count_set_by_hand_gives_way_once_the_game_has_caught_up) {
    Driver *driver = driver_start();
    count_after_the_file_has(driver, 10);
    set(driver, "spells-cast", "13");
    assert_int_equal(count_after_the_file_has(driver, 12), 13);
    assert_int_equal(count_after_the_file_has(driver, 14), 14);
    driver_free(driver);
}

TEST(a_click_goes_to_what_lies_on_top) {
    Hotspots spots = {NULL, 0};
    Canvas canvas = {.hotspots = &spots};
    const Area area = canvas_reset(&canvas, 10, 10);
    area_on_click(area, (Click){.key = 'a'});
    area_on_click(area_part(area, 2, 2, 2, 2), (Click){.key = 'b'});
    assert_int_equal(click_at(&spots, 3, 3)->key, 'b');
    assert_int_equal(click_at(&spots, 4, 3)->key, 'a');
    assert_null(click_at(&spots, 10, 3));
    free(spots.all);
    canvas_free(&canvas);
}

TEST(a_paragraph_that_does_not_fit_ends_in_a_mark) {
    Canvas canvas = {0};
    draw_paragraph(canvas_reset(&canvas, 7, 2), ROLE_TEXT, "one two and six");
    assert_int_equal(canvas.cells[13].character, 'x');
    draw_paragraph(canvas_reset(&canvas, 7, 2), ROLE_TEXT, "one two and six more");
    assert_int_equal(canvas.cells[13].character, U'…');
    canvas_free(&canvas);
}

static bool is_shared(Key key) {
    for (int i = 0; shared_key_at(i); i++) {
        if (shared_key_at(i)->key == key) {
            return true;
        }
    }
    return false;
}

static void assert_keys_agree(ActionTable these, ActionTable those) {
    for (const Action *a = these.rows; a < these.rows + these.count; a++) {
        for (const Action *b = those.rows; b < those.rows + those.count; b++) {
            if (a->key == b->key && !is_shared(a->key) && strcmp(a->help, b->help) != 0) {
                fail_msg("%s means both \"%s\" and \"%s\"", key_label(a->key).text, a->help,
                         b->help);
            }
        }
    }
}

TEST(a_key_has_one_meaning) {
    ActionTable tables[16] = {GLOBAL_ACTIONS, EXPLAIN_VIEW.actions};
    int count = 2;
    for (int pane = 0; pane < PANES.count; pane++) {
        tables[count++] = PANES.rows[pane].view->actions;
    }
    for (int i = 0; i < count * count; i++) {
        assert_keys_agree(tables[i / count], tables[i % count]);
    }
}

TEST(the_toggle_line_names_the_change_and_why_it_moves_nothing) {
    static const char *const cases[][3] = {
        {"lumps/odds", "s", "Dirt: no change, as soil does not touch sugar lumps; production −27%"},
        {"fate/odds", "s", "Dirt: no change, as soil does not touch spells"},
        {"cookies/chain", "s", "Dirt: no change, as soil acts on cookies only through some plants"},
        {"garden/plot", "p", "Displeased: no change, as the phase does not touch the garden"},
        {"garden/plot", "ss", "Fertilizer: a tick takes 3 min, not 5; usual wait"},
        {"garden/plot", "sS", "Wood chips: three tries a tick, not one;"},
        {"garden/plot", "acurve<Enter>",
         "Without Dragon's Curve: no change; Supreme Intellect is the garden's aura"},
        {"fate/odds", "asupreme<Enter><Enter>", "Supreme Intellect: backfire 15% →"},
        {"fate/odds", "p", "the phase does not touch what Fate gives"},
        {"fate/odds", "R", "Rules of 2.052: no change, as the two versions agree here"},
        {"fate/forecast", "n",
         "Christmas: no change, as this season shifts the casts like the last"},
        {"today/bakery", "p", "the phase acts only through wrinklers"},
        {"today/agenda", "=sp", "Your changes: "},
        {"today/agenda", "=", "Pinned"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Driver *driver = driver_open(cases[i][0], "");
        assert_keys_give(driver, cases[i][1], cases[i][2]);
        driver_free(driver);
    }
}

TEST(a_copied_command_spells_out_a_bakery_whose_file_has_gone) {
    Driver *driver = driver_start();
    Problem problem;
    char *save = read_file(TEST_DATA "/saves/2.058-early.txt");
    assert_true(app_open(driver->app, slice_of(save), "gone.txt", &problem));
    driver_keys(driver, "Y");
    char *command = app_take_copied(driver->app);
    assert_contains(command, " --grandmas ");
    assert_null(strstr(command, "gone.txt"));
    free(command);
    free(save);
    driver_free(driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_copied_command_spells_out_a_bakery_whose_file_has_gone),
        cmocka_unit_test(a_pin_holds_the_baseline_over_several_changes),
        cmocka_unit_test(an_override_holds_until_it_is_turned_back),
        cmocka_unit_test(keys_typed_ahead_act_on_the_result_in_order),
        cmocka_unit_test(explain_pressed_early_opens_once_the_result_is_there),
        cmocka_unit_test(a_later_key_takes_a_waiting_one_back),
        cmocka_unit_test(every_page_opens_by_name_fits_its_tabs_and_says_what_it_shows),
        cmocka_unit_test(help_defines_the_words_on_screen),
        cmocka_unit_test(stored_state_of_each_version_opens_on_its_pane),
        cmocka_unit_test(version_3_keeps_the_option_of_the_pane_that_was_called_today),
        cmocka_unit_test(each_released_address_opens_the_page_that_took_it_in),
        cmocka_unit_test(state_from_before_production_was_known_keeps_its_figure),
        cmocka_unit_test(a_full_history_drops_its_oldest_moments),
        cmocka_unit_test(a_change_after_an_undo_leaves_nothing_to_redo),
        cmocka_unit_test(the_discrepancy_outlasts_a_change_of_save),
        cmocka_unit_test(a_half_written_save_is_waited_out),
        cmocka_unit_test(a_count_set_by_hand_gives_way_once_the_game_has_caught_up),
        cmocka_unit_test(a_click_goes_to_what_lies_on_top),
        cmocka_unit_test(a_paragraph_that_does_not_fit_ends_in_a_mark),
        cmocka_unit_test(a_key_has_one_meaning),
        cmocka_unit_test(the_toggle_line_names_the_change_and_why_it_moves_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
