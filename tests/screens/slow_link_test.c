// The input decoder on a link that cuts and stalls, against a clock of the test's own.
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "tests/support/command.h"
#include "ui/terminal/input.h"

// Last, since they define a macro for every capability.
#include <curses.h>
#include <term.h>

enum { LONGEST_GAP_MS = 2000, FOR_GOOD_MS = 60000 };
static const int GAPS_MS[] = {0, 50, LONGEST_GAP_MS};

typedef struct {
    InputBuffer input;
    char events[512]; // as "Esc [ paste(12) "
    PasteNews news;
} Link;

static void take_events(Link *link) {
    for (Event event; input_take(&link->input, &event);) {
        const Label label = event.kind == EVENT_KEY ? key_label(event.key)
                            : event.kind == EVENT_PASTE
                                ? label_of("paste(%zu)", event.text.length)
                                : label_of("mouse(%d,%d)", event.x, event.y);
        TEXT_APPEND(link->events, "%s ", label.text);
    }
}

// The bytes arrive, and then nothing for `silence_ms`.
static void deliver(Link *link, Slice bytes, int silence_ms) {
    input_add(&link->input, bytes);
    take_events(link);
    for (int wait; (wait = input_patience_ms(&link->input)) > 0 && wait <= silence_ms;) {
        silence_ms -= wait;
        link->news = input_settle(&link->input);
        take_events(link);
    }
}

static void assert_events(Link *link, const char *events) {
    assert_string_equal(link->events, events);
    link->events[0] = '\0';
}

static void use_terminal(Link *link, const char *name) {
    int error = 0;
    assert_int_equal(setupterm(name, STDOUT_FILENO, &error), OK);
    keymap_read(&link->input.keymap, name);
    del_curterm(cur_term);
}

// At each cut and each gap, and then a byte at a time. The `j` shows that nothing is left waiting.
static void assert_at_every_cut(Link *link, const char *bytes, const char *events) {
    const size_t length = strlen(bytes);
    const Label expected = label_of("%sj ", events);
    for (int gap = 0; gap < COUNT_OF(GAPS_MS); gap++) {
        for (size_t cut = 1; cut < length; cut++) {
            deliver(link, (Slice){bytes, cut}, GAPS_MS[gap]);
            deliver(link, slice_of(bytes + cut), 100);
            deliver(link, slice_of("j"), 0);
            assert_events(link, expected.text);
        }
        for (size_t at = 0; at < length; at++) {
            deliver(link, (Slice){bytes + at, 1}, at + 1 < length ? GAPS_MS[gap] : 100);
        }
        deliver(link, slice_of("j"), 0);
        assert_events(link, expected.text);
    }
}

TEST(every_key_of_the_common_terminals_survives_every_cut) {
    static const char *const names[] = {"xterm",   "xterm-256color", "tmux-256color", "screen",
                                        "linux",   "rxvt",           "rxvt-unicode",  "putty",
                                        "konsole", "vte-256color",   "st-256color",   "alacritty",
                                        "nsterm",  "ms-terminal",    "Eterm",         "cons25",
                                        "sun",     "vt220",          "vt100",         "vt52"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Link link = {.events = ""};
        use_terminal(&link, names[i]);
        assert_true(link.input.keymap.count >= 15);
        for (int key = 0; key < link.input.keymap.count; key++) {
            const KeyString *listed = &link.input.keymap.strings[key];
            deliver(&link, slice_of(listed->bytes), 0);
            const Label whole = label_of("%s", link.events);
            link.events[0] = '\0';
            if (listed->key) {
                assert_string_equal(whole.text, label_of("%s ", key_label(listed->key).text).text);
            }
            // Nothing, or one key that types nothing.
            assert_contains("↑ |↓ |← |→ |PgUp |PgDn |Home |End |Del |Shift-Tab |Enter ",
                            whole.text);
            assert_at_every_cut(&link, listed->bytes, whole.text);
        }
        input_free(&link.input);
    }
}

TEST(each_sequence_means_the_same_wherever_it_is_cut) {
    static const char *const cases[][3] = {
        {"xterm", "\033[C", "→ "},
        {"xterm", "\033[1;5D", "← "},
        {"xterm", "\033[3;2~", ""},
        {"xterm", "\033[3$", ""},
        {"xterm", "\033[97;5u", ""},
        {"xterm", "\033[[A", ""},
        {"xterm", "\033[<0;38;2M\033[<0;38;2m", "mouse(37,1) "},
        {"xterm", "\033[<65;1;1M", "mouse(0,1) "},
        {"xterm", "\033[M \xF0q", "mouse(207,80) "},
        {"xterm", "\033[200~q[C\033[201~", "paste(3) "},
        {"xterm", "菓", "菓 "},
        {"rxvt", "\033[3$", ""},
        {"rxvt", "\033Oa", ""}, // Ctrl-Up, an extension to terminfo
        {"linux", "\033\t", "Shift-Tab "},
        {"putty", "\033[A", "↑ "}, // which its entry lists as "scroll back"
        {"cons25", "\033[G", "PgDn "},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Link link = {.events = ""};
        use_terminal(&link, cases[i][0]);
        assert_at_every_cut(&link, cases[i][1], cases[i][2]);
        input_free(&link.input);
    }
}

TEST(a_lone_escape_shows_at_once_and_runs_when_it_is_certain) {
    Link link = {.events = ""};
    deliver(&link, slice_of("s\033"), 50);
    assert_true(input_holds_escape(&link.input));
    assert_events(&link, "s ");
    deliver(&link, slice_of("q"), 0);
    assert_false(input_holds_escape(&link.input));
    assert_events(&link, "Esc q ");
    deliver(&link, slice_of("\033"), 300);
    deliver(&link, slice_of("\033[B"), 0);
    assert_events(&link, "Esc ↓ ");
    deliver(&link, slice_of("\033"), FOR_GOOD_MS);
    assert_events(&link, "Esc ");
    input_free(&link.input);
}

TEST(keys_typed_after_an_escape_are_not_swallowed) {
    static const char *const cases[][2] = {
        {"[", "Esc [ "},       {"O", "Esc O "},       {"[s", "Esc [ s "},      {"[]", "Esc [ ] "},
        {"[[[", "Esc [ [ [ "}, {"[2j", "Esc [ 2 j "}, {"[\r", "Esc [ Enter "}, {"b", "Esc b "}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Link link = {.events = ""};
        deliver(&link, slice_of("\033"), 200);
        for (const char *key = cases[i][0]; *key; key++) {
            assert_true(input_holds_escape(&link.input));
            deliver(&link, (Slice){key, 1}, key[1] ? 200 : FOR_GOOD_MS);
        }
        assert_events(&link, cases[i][1]);
        input_free(&link.input);
    }
}

TEST(a_sequence_that_never_ends_and_alt_out_of_habit_run_nothing) {
    static const char *const cases[] = {"\033[", "\033[<0;3", "\xE8\x8F", "\033b", "\033\177"};
    Link link = {.events = ""};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        deliver(&link, slice_of(cases[i]), FOR_GOOD_MS);
        deliver(&link, slice_of("j"), 0);
        assert_events(&link, "j ");
    }
    use_terminal(&link, "rxvt");
    deliver(&link, slice_of("\033\033[D"), 0);
    assert_events(&link, "← ");
    input_free(&link.input);
}

TEST(a_marked_paste_that_stalls_resumes_or_is_dropped_whole) {
    Link link = {.events = ""};
    deliver(&link, slice_of("\033[200~first"), FOR_GOOD_MS);
    assert_int_equal(link.news, PASTE_STALLED);
    deliver(&link, slice_of("quit\033[201~j"), 0);
    assert_events(&link, "paste(9) j ");
    deliver(&link, slice_of("\033[200~first"), FOR_GOOD_MS);
    deliver(&link, slice_of("\033"), FOR_GOOD_MS);
    assert_int_equal(link.news, PASTE_DROPPED);
    deliver(&link, slice_of("j"), 0);
    assert_events(&link, "j ");
    input_free(&link.input);
}

TEST(an_unmarked_save_or_scenario_that_stalls_arrives_whole) {
    static const char *const files[] = {TEST_DATA "/saves/2.052-late.txt",
                                        TEST_DATA "/version-1/scenario.json"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        char *text = read_file(files[i]);
        const Slice whole = slice_trim(slice_of(text));
        const size_t cuts[] = {2, 5, 300, whole.length - 7, whole.length - 3, whole.length - 1};
        for (int cut = 0; cut < COUNT_OF(cuts); cut++) {
            Link link = {.events = ""};
            deliver(&link, (Slice){text, cuts[cut]}, LONGEST_GAP_MS);
            deliver(&link, (Slice){text + cuts[cut], whole.length - cuts[cut]}, 100);
            assert_events(&link, label_of("paste(%zu) ", whole.length).text);
            input_free(&link.input);
        }
        free(text);
    }
}

TEST(an_unmarked_save_resumes_after_any_stall_unless_something_else_comes) {
    static const char *const cases[][2] = {{"%21END%21", "paste(12) paste(21) "},
                                           {"Mi4wNTJ8fA%21END%21", "paste(12) paste(19) "},
                                           {"2j", "paste(12) 2 j "}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Link link = {.events = ""};
        deliver(&link, slice_of("Mi4wNTJ8fDE3"), FOR_GOOD_MS);
        deliver(&link, slice_of(cases[i][0]), 100);
        assert_events(&link, cases[i][1]);
        input_free(&link.input);
    }
}

TEST(a_long_line_is_typing_only_in_a_prompt) {
    Link link = {.events = ""};
    deliver(&link, slice_of("the-quick-brown-fox-jumps.json\r"), 100);
    assert_events(&link, "paste(31) ");
    deliver(&link, slice_of("Where-no-prompt-opens-after.json\r"), 100);
    assert_events(&link, "W paste(32) ");
    link.input.expects_text = true;
    deliver(&link, slice_of("the-quick-brown-fox-jumps.json\r"), 100);
    assert_contains(link.events, "j s o n Enter ");
    link.events[0] = '\0';
    deliver(&link, slice_of(". . . . . .\r. . . . . .\r. . . . . .\r"), 100);
    assert_events(&link, "paste(36) ");
    input_free(&link.input);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_of_the_common_terminals_survives_every_cut),
        cmocka_unit_test(each_sequence_means_the_same_wherever_it_is_cut),
        cmocka_unit_test(a_lone_escape_shows_at_once_and_runs_when_it_is_certain),
        cmocka_unit_test(keys_typed_after_an_escape_are_not_swallowed),
        cmocka_unit_test(a_sequence_that_never_ends_and_alt_out_of_habit_run_nothing),
        cmocka_unit_test(a_marked_paste_that_stalls_resumes_or_is_dropped_whole),
        cmocka_unit_test(an_unmarked_save_or_scenario_that_stalls_arrives_whole),
        cmocka_unit_test(an_unmarked_save_resumes_after_any_stall_unless_something_else_comes),
        cmocka_unit_test(a_long_line_is_typing_only_in_a_prompt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
