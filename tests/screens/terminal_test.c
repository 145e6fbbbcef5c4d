// Terminals of every kind, and everything that can happen to one.
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include "tests/screens/screen_checks.h"

#define LEAVES_SCREEN "\033[?1049l"

static bool is_ascii(const char *text) {
    while (*text > 0 && *text < 127) {
        text++;
    }
    return !*text;
}

TEST(each_terminal_gets_what_it_can_show) {
    static const struct {
        const char *environment;
        const char *arguments;
        const char *sent;
        const char *never;
        bool ascii;
    } cases[] = {
        {"TERM=xterm-256color", "", "38;5;", "\033[33m", false},
        {"TERM=tmux-256color", "", "38;5;", "\033[33m", false},
        {"TERM=xterm-16color", "", "\033[33m", "38;5;", false},
        {"TERM=screen", "", "\033[33m", "38;5;", false},
        {"TERM=linux", "", "\033[33m", "✓", false},
        {"TERM=vt100 LC_ALL=C", "", ";7m", "\033[33m", true},
        {"TERM=screen-256color-not-installed", "", "38;5;", "\033[33m", false},
        {"TERM=xterm-not-installed", "", "\033[33m", "38;5;", false},
        {"NO_COLOR=1", "", ";7m", "38;5;", false},
        {"LC_ALL=C", "", "38;5;", "\033[33m", true},
        {"LINES=10 COLUMNS=20", "--ascii --no-mouse", "38;5;", "?1000h", true},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Screen *screen = explorer_with(
            (ScreenOptions){.arguments = cases[i].arguments, .environment = cases[i].environment});
        assert_shows(screen, "q quit");
        assert_keys_show(screen, "4", "Plan 1 of 69");
        assert_contains(screen->raw, cases[i].sent);
        assert_null(strstr(screen->raw, cases[i].never));
        assert_int_equal(is_ascii(screen->raw), cases[i].ascii);
        quit(screen);
    }
}

TEST(a_terminal_that_cannot_draw_gets_one_line) {
    static const ScreenOptions cases[] = {{.environment = "TERM=dumb"},
                                          {.environment = "TERM=no-such"},
                                          {.environment = "TERM="},
                                          {.arguments = "</dev/null"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Screen *screen = screen_start(cases[i]);
        assert_int_equal(WEXITSTATUS(screen_end(screen, false)), 2);
        assert_contains(screen->raw, "see cookiescope --help");
        screen_free(screen);
    }
}

TEST(any_size_is_survived) {
    Screen *screen = explorer("--open garden");
    screen_resize(screen, 40, 10);
    assert_shows(screen, "Too small: 40 x 10");
    const size_t before = screen->raw_length;
    screen_resize(screen, 2, 1); // libvterm itself needs two columns; the fuzz targets draw at one
    assert_true(screen_await_raw(screen, before, "\033[2J"));
    screen_resize(screen, 400, 120);
    assert_shows(screen, "When each kind is ripe");
    screen_resize(screen, 60, 16);
    assert_keys_show(screen, "2", "Frenzy");
    quit(screen);
}

TEST(the_mouse_clicks_and_scrolls) {
    Screen *screen = explorer("");
    assert_keys_show(screen, "\033[<0;46;1M\033[<0;46;1m", "[3 Fate]");
    assert_keys_show(screen, "\033[<65;10;10M", "With 1340 spells cast");
    assert_keys_show(screen, "\033[<0;20;18M", "With 1343 spells cast");
    quit(screen);
}

static void assert_restored(Screen *screen, size_t from) {
    struct termios modes;
    assert_true(screen_await_raw(screen, from, LEAVES_SCREEN));
    assert_contains(screen->raw + from, "\033[?1000l");
    assert_contains(screen->raw + from, "\033[?2004l");
    assert_int_equal(tcgetattr(screen->pty, &modes), 0);
    assert_true((modes.c_lflag & ECHO) && (modes.c_lflag & ICANON));
}

TEST(every_way_out_restores_the_terminal) {
    for (int way = 0; way < 3; way++) {
        Screen *screen = explorer("");
        const size_t running = screen->raw_length;
        if (way == 2) {
            kill(screen->pid, SIGTERM);
        } else {
            screen_keys(screen, way == 0 ? "q" : "\003");
        }
        const int status = screen_end(screen, false);
        assert_true(way == 0 ? status == 0 : WTERMSIG(status) == (way == 1 ? SIGINT : SIGTERM));
        assert_restored(screen, running);
        screen_free(screen);
    }
}

TEST(it_suspends_and_resumes_under_a_shell) {
    Screen *screen = explorer_with(
        (ScreenOptions){.command = "set -m; '" TEST_PROGRAM "'; echo at the shell; read line; fg"});
    assert_keys_show(screen, "2", "[2 Cookies]");
    const size_t running = screen->raw_length;
    assert_keys_show(screen, "\032", "at the shell");
    assert_restored(screen, running);
    assert_keys_show(screen, "<Enter>", "[2 Cookies]");
    assert_keys_show(screen, "3", "[3 Fate]");
    quit(screen);
}

TEST(a_dropped_connection_ends_it_even_with_hangups_ignored) {
    Screen *screen =
        explorer_with((ScreenOptions){.command = "trap '' HUP; exec '" TEST_PROGRAM "'"});
    close(screen->pty);
    screen->pty = -1;
    const int status = screen_end(screen, false);
    assert_false(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    screen_free(screen);
}

// A save after 100 kB of chatter that is full of keys, q among them.
static char *long_paste(void) {
    enum { CHATTER = 100000, SIZE = 2 * CHATTER };
    char *save = read_file(TEST_DATA "/saves/2.052-late.txt");
    char *text = allocate(SIZE, 1);
    for (int i = 0; i < CHATTER; i++) {
        text[i] = "so quiet, 2 pals are up 4 a jump\r"[i % 33];
    }
    text_append(text, SIZE, "\r%s", save);
    free(save);
    return text;
}

TEST(a_long_paste_opens_and_is_never_run_as_keys) {
    char *text = long_paste();
    for (int bracketed = 0; bracketed < 2; bracketed++) {
        Screen *screen = explorer("");
        if (bracketed) {
            paste(screen, text);
        } else {
            screen_send(screen, slice_of(text));
        }
        assert_shows(screen, "version 2.052");
        assert_shows(screen, "[0 Home]");
        assert_true(screen->raw_length < 20000);
        quit(screen);
    }
    free(text);
}

TEST(a_bad_paste_names_the_cause_and_changes_nothing) {
    Screen *screen = explorer("--soil clay");
    char *cut = read_file(TEST_DATA "/saves/bad-cut-short.txt");
    paste(screen, cut);
    free(cut);
    assert_shows(screen, "cut");
    paste(screen, ". . thumcorn\033]0;title\007 . . .");
    assert_shows(screen, "row");
    assert_null(strstr(screen->raw, "\033]0;"));
    assert_shows(screen, "s Clay");
    quit(screen);
}

TEST(a_wide_name_lines_up) {
    Screen *screen = explorer_with((ScreenOptions){.width = 90});
    paste(screen, "{\"format\": \"cookiescope-scenario\", \"version\": 1, \"settings\": {}, "
                  "\"save\": {\"bakery\": \"菓子屋\"}}");
    assert_shows(screen, "菓子屋 bakery");
    VTermScreenCell cell;
    vterm_screen_get_cell(vterm_obtain_screen(screen->terminal), (VTermPos){0, 88}, &cell);
    assert_int_equal(cell.chars[0], 'y');
    quit(screen);
}

TEST(every_combining_mark_is_drawn) {
    Screen *screen = explorer("");
    assert_keys_show(screen, "wที่นี่か\u3099", "ที่นี่か\u3099_");
    assert_keys_show(screen, "<Left><Left>X", "ที่Xนี่か\u3099");
    screen_keys(screen, "<Esc>");
    quit(screen);
}

TEST(copying_goes_through_the_terminal) {
    Screen *screen = explorer("--plot empty --open garden");
    screen_keys(screen, "y");
    assert_true(screen_await_raw(screen, 0, "\033]52;c;VGhlIHBsb3Qg")); // "The plot "
    quit(screen);
}

TEST(nothing_is_copied_to_a_terminal_that_would_print_it) {
    static const char *const terminals[] = {"TERM=linux", "TERM=vt100", "TERM=screen; unset TMUX"};
    for (int i = 0; i < COUNT_OF(terminals); i++) {
        Screen *screen = explorer_with((ScreenOptions){.environment = terminals[i]});
        assert_keys_show(screen, "Y", "No clipboard here. The command:");
        assert_null(strstr(screen->raw, "\033]52"));
        quit(screen);
    }
}

TEST(an_escape_that_proves_to_be_an_arrow_loses_no_typing) {
    Screen *screen = explorer("");
    assert_keys_show(screen, "wmy-plan", "my-plan");
    screen_keys(screen, "<Esc>");
    assert_clears(screen, "my-plan");
    assert_keys_show(screen, "[D", "my-plan");
    assert_keys_show(screen, "X", "my-plaXn");
    screen_keys(screen, "<Esc>");
    assert_clears(screen, "my-plaXn");
    quit(screen);
}

TEST(a_long_file_name_typed_at_once_keeps_its_enter) {
    Screen *screen = explorer("--open garden/plot");
    assert_keys_show(screen, "w", "scenario.json");
    assert_keys_show(screen, "~/the quick brown fox jumps.json<Enter>", "Wrote ~/the quick");
    assert_keys_show(screen, "x~/over-the-lazy-dog-again.csv<Enter>", "Wrote ~/over-the");
    quit(screen);
}

TEST(keys_work_with_the_save_on_standard_input) {
    Screen *screen = explorer("--save - <saves/2.052-late.txt");
    assert_shows(screen, "r 2.052");
    assert_keys_show(screen, "2", "[2 Cookies]");
    quit(screen);
}

TEST(the_games_save_key_does_not_freeze_the_screen) {
    Screen *screen = explorer("");
    assert_keys_show(screen, "\023", "the game's save is never written");
    assert_keys_show(screen, "s", "s Dirt");
    quit(screen);
}

TEST(a_utf8_locale_that_the_machine_lacks_still_draws_in_unicode) {
    Screen *screen =
        explorer_with((ScreenOptions){.environment = "LC_ALL= LC_CTYPE= LANG=xx_XX.UTF-8"});
    assert_shows(screen, "╭");
    quit(screen);
    screen = explorer_with((ScreenOptions){.environment = "LC_ALL=xx_XX.ISO-8859-1 LANG=C.UTF-8"});
    assert_shows(screen, "+ > Garden");
    quit(screen);
}

TEST(a_long_command_shows_how_long_it_needs) {
    Screen *screen = screen_start(
        (ScreenOptions){.arguments = "garden route --game-runs off --visit-minutes 5"});
    assert_shows(screen, "Working:");
    assert_shows(screen, " left");
    screen_end(screen, true);
    screen_free(screen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_terminal_gets_what_it_can_show),
        cmocka_unit_test(a_terminal_that_cannot_draw_gets_one_line),
        cmocka_unit_test(any_size_is_survived),
        cmocka_unit_test(the_mouse_clicks_and_scrolls),
        cmocka_unit_test(every_way_out_restores_the_terminal),
        cmocka_unit_test(it_suspends_and_resumes_under_a_shell),
        cmocka_unit_test(a_dropped_connection_ends_it_even_with_hangups_ignored),
        cmocka_unit_test(a_long_paste_opens_and_is_never_run_as_keys),
        cmocka_unit_test(a_bad_paste_names_the_cause_and_changes_nothing),
        cmocka_unit_test(a_wide_name_lines_up),
        cmocka_unit_test(every_combining_mark_is_drawn),
        cmocka_unit_test(copying_goes_through_the_terminal),
        cmocka_unit_test(nothing_is_copied_to_a_terminal_that_would_print_it),
        cmocka_unit_test(an_escape_that_proves_to_be_an_arrow_loses_no_typing),
        cmocka_unit_test(a_long_file_name_typed_at_once_keeps_its_enter),
        cmocka_unit_test(keys_work_with_the_save_on_standard_input),
        cmocka_unit_test(the_games_save_key_does_not_freeze_the_screen),
        cmocka_unit_test(a_utf8_locale_that_the_machine_lacks_still_draws_in_unicode),
        cmocka_unit_test(a_long_command_shows_how_long_it_needs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
