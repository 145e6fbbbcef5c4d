// Opening, watching, remembering and writing, with nothing lost on the way.
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "src/files/files.h"
#include "tests/screens/screen_checks.h"

typedef struct {
    char path[256];
    Label state;
} Home;

static Home new_home(const char *state) {
    Home home;
    Problem problem;
    temporary_folder(home.path);
    home.state = label_of("%s/.local/state/cookiescope/state.json", home.path);
    if (state) {
        assert_true(folder_make(label_of("%s/.local/state/cookiescope", home.path).text, &problem));
        write_file(home.state.text, state);
    }
    return home;
}

static Screen *explorer_at(const Home *home, const char *arguments) {
    return explorer_with((ScreenOptions){.arguments = arguments, .home = home->path});
}

static void assert_file_has(const char *path, const char *part) {
    char *text = read_file(path);
    assert_contains(text, part);
    free(text);
}

TEST(the_last_run_is_remembered_but_not_by_commands) {
    const Home home = new_home(NULL);
    Screen *screen = explorer_at(&home, "saves/2.052-late.txt --soil dirt");
    assert_keys_show(screen, "ss5vv", "Steps");
    assert_keys_show(screen, "iadd Gem<Enter>", "Gem ");
    quit(screen);
    screen = explorer_at(&home, "");
    assert_shows(screen, "s Clay");
    assert_shows(screen, "r 2.052");
    assert_keys_show(screen, "5vv", "Add Gem");
    quit(screen);
    screen = screen_start((ScreenOptions){.arguments = "show --csv", .home = home.path});
    assert_true(screen_await_raw(screen, 0, "soil,Wood chips"));
    screen_free(screen);
    remove_folder(home.path);
}

TEST(a_version_1_state_opens_whole) {
    char *stored = read_file(TEST_DATA "/version-1/state.json");
    const Home home = new_home(stored);
    free(stored);
    Screen *screen = explorer_at(&home, "");
    assert_shows(screen, "[2 Cookies]");
    assert_shows(screen, "s Clay");
    assert_shows(screen, "1 in ");
    assert_keys_show(screen, "1vv", "for Gildmillet");
    assert_keys_show(screen, "5vv", "Add Gem");
    quit(screen);
    remove_folder(home.path);
}

TEST(a_damaged_or_newer_state_is_reported_and_kept) {
    Home home = new_home("{\"format\": \"cookiescope-st");
    Screen *screen = explorer_at(&home, "");
    assert_shows(screen, "is damaged");
    quit(screen);
    assert_file_has(label_of("%s.damaged-1", home.state.text).text, "cookiescope-st");
    remove_folder(home.path);
    home = new_home("{\"format\": \"cookiescope-state\", \"version\": 99}");
    screen = explorer_at(&home, "");
    assert_shows(screen, "newer");
    assert_keys_show(screen, "s", "s Dirt");
    quit(screen);
    assert_file_has(home.state.text, "99}");
    remove_folder(home.path);
}

TEST(a_home_that_takes_no_writes_is_a_warning) {
    static const ScreenOptions cases[] = {
        {.home = "/dev/null"}, {.command = "ulimit -f 0; exec '" TEST_PROGRAM "' --no-tour"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Screen *screen = explorer_with(cases[i]);
        assert_keys_show(screen, "s", "will not be remembered");
        assert_keys_show(screen, "s", "s Fertilizer");
        quit(screen);
    }
}

TEST(two_explorers_keep_each_others_changes) {
    const Home home = new_home(NULL);
    Screen *first = explorer_at(&home, "");
    Screen *second = explorer_at(&home, "");
    assert_keys_show(first, "s", "s Dirt");
    assert_keys_show(second, "1tgild<Enter>", "Gildmillet");
    quit(first);
    quit(second);
    assert_file_has(home.state.text, "\"dirt\"");
    assert_file_has(home.state.text, "\"gildmillet\"");
    remove_folder(home.path);
}

TEST(a_rewritten_save_is_followed_and_a_half_written_one_waited_out) {
    const Home home = new_home(NULL);
    const Label path = label_of("%s/save.txt", home.path);
    char *first = read_file(TEST_DATA "/saves/2.052-late.txt");
    char *second = read_file(TEST_DATA "/saves/2.058-late.txt");
    write_file(path.text, first);
    Screen *screen = explorer_at(&home, label_of("%s --soil dirt", path.text).text);
    assert_keys_show(screen, "3jj", "spells cast, it");
    const size_t half = strlen(second) / 2;
    const char held = second[half];
    second[half] = '\0';
    write_file(path.text, second);
    assert_keys_show(screen, "S", "s Wood chips");
    assert_shows(screen, "r 2.052");
    second[half] = held;
    write_file(path.text, second);
    assert_shows(screen, "r 2.058");
    assert_shows(screen, "s Wood chips");
    assert_shows(screen, "[Forecast]");
    quit(screen);
    assert_file_has(path.text, second);
    free(first);
    free(second);
    remove_folder(home.path);
}

TEST(the_browser_opens_a_save_and_offers_steams) {
    const Home home = new_home(NULL);
    Problem problem;
    char folder[512];
    char path[512];
    TEXT_SET(folder, "%s/.local/share/Steam/steamapps/common/Cookie Clicker/resources/app/save",
             home.path);
    TEXT_SET(path, "%s/save.cki", folder);
    assert_true(folder_make(folder, &problem));
    char *save = read_file(TEST_DATA "/saves/2.052-late.txt");
    write_file(path, save);
    free(save);
    Screen *screen = explorer_at(&home, "--steam");
    assert_shows(screen, "r 2.052");
    assert_keys_show(screen, "o", "Steam");
    assert_keys_show(screen, "saves<Enter>", "data/saves");
    assert_keys_show(screen, "058-late<Enter>", "version 2.058");
    quit(screen);
    remove_folder(home.path);
}

TEST(scenarios_and_tables_are_written_but_never_over_a_save) {
    const Home home = new_home(NULL);
    const Label save = label_of("%s/s.txt", home.path);
    char *text = read_file(TEST_DATA "/saves/2.052-late.txt");
    write_file(save.text, text);
    Screen *screen = explorer_at(&home, "--soil pebbles");
    assert_keys_show(screen, "w~/a.json<Enter>", "Wrote");
    assert_prints(label_of("show --scenario %s/a.json", home.path).text, "Pebbles");
    assert_keys_show(screen, "2x~/t.csv<Enter>", "t.csv");
    assert_keys_show(screen, "x~/t.json<Enter>", "Wrote ~/t.json");
    assert_file_has(label_of("%s/t.csv", home.path).text, "Frenzy,0.29");
    assert_file_has(label_of("%s/t.json", home.path).text, "\"Long run\"");
    assert_keys_show(screen, "w~/s.txt<Enter><Enter>", "game save");
    screen_free(screen);
    assert_file_has(save.text, text);
    free(text);
    remove_folder(home.path);
}

TEST(a_save_inside_braces_opens_when_pasted_even_in_the_sandbox) {
    char *save = read_file(TEST_DATA "/saves/2.052-late.txt");
    const size_t size = strlen(save) + 64;
    char *text = allocate(size, 1);
    for (int is_chat = 0; is_chat < 2; is_chat++) {
        text_set(text, size, is_chat ? "{mod} Ann: %s" : "{\"CookieClickerGame\": \"%s\"}", save);
        Screen *screen = explorer("");
        assert_keys_show(screen, is_chat ? "5vv" : "5", is_chat ? "Steps" : "[5 Lab]");
        paste(screen, text);
        assert_shows(screen, "version 2.052");
        quit(screen);
    }
    free(text);
    free(save);
}

TEST(no_file_name_holds_the_screen) {
    const Home home = new_home(NULL);
    assert_int_equal(mkfifo(label_of("%s/pipe", home.path).text, 0600), 0);
    Screen *screen = explorer_with(
        (ScreenOptions){.command = "cd \"$HOME\"; exec '" TEST_PROGRAM "'", .home = home.path});
    assert_keys_show(screen, "w-<Enter>", "Wrote -.");
    assert_keys_show(screen, "w-<Enter>", "That file exists");
    assert_keys_show(screen, "<Enter>", "Wrote -.");
    assert_keys_show(screen, "wpipe<Enter>", "cannot write pipe: it is not a regular file");
    assert_keys_show(screen, "<Esc>opipe<Enter>", "pipe: it is not a regular file.");
    assert_keys_show(screen, "\025-<Enter>", "Opened the scenario");
    quit(screen);
    remove_folder(home.path);
}

TEST(the_browser_prefers_the_name_as_typed) {
    const Home home = new_home(NULL);
    char *save = read_file(TEST_DATA "/saves/2.052-late.txt");
    write_file(label_of("%s/save.txt", home.path).text, save);
    write_file(label_of("%s/Save.txt", home.path).text, "newer, and first in the alphabet");
    free(save);
    Screen *screen = explorer_at(&home, "");
    assert_keys_show(screen, "o~<Enter>", "Save.txt");
    assert_keys_show(screen, "save.txt<Enter>", "version 2.052");
    quit(screen);
    remove_folder(home.path);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_last_run_is_remembered_but_not_by_commands),
        cmocka_unit_test(a_version_1_state_opens_whole),
        cmocka_unit_test(a_damaged_or_newer_state_is_reported_and_kept),
        cmocka_unit_test(a_home_that_takes_no_writes_is_a_warning),
        cmocka_unit_test(two_explorers_keep_each_others_changes),
        cmocka_unit_test(a_rewritten_save_is_followed_and_a_half_written_one_waited_out),
        cmocka_unit_test(the_browser_opens_a_save_and_offers_steams),
        cmocka_unit_test(scenarios_and_tables_are_written_but_never_over_a_save),
        cmocka_unit_test(a_save_inside_braces_opens_when_pasted_even_in_the_sandbox),
        cmocka_unit_test(no_file_name_holds_the_screen),
        cmocka_unit_test(the_browser_prefers_the_name_as_typed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
