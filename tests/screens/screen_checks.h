// Assertions on a running explorer. Each waits for the screen, never for a time.
#pragma once

#include "tests/support/command.h"
#include "tests/support/screen.h"

#define assert_shows(screen, text) check_screen(screen, text, true, __FILE__, __LINE__)
#define assert_clears(screen, text) check_screen(screen, text, false, __FILE__, __LINE__)
// Presses keys, and expects a text to follow.
#define assert_keys_show(screen, keys, text) (screen_keys(screen, keys), assert_shows(screen, text))

static inline void check_screen(Screen *screen, const char *text, bool present, const char *file,
                                int line) {
    if (!screen_await(screen, text, present)) {
        print_error("\"%s\" is %s:\n%s\n", text, present ? "not on the screen" : "still there",
                    screen_text(screen));
        screen_free(screen);
        _fail(file, line);
    }
}

static inline Screen *explorer_with(ScreenOptions options) {
    Screen *screen = screen_start(options);
    assert_shows(screen, "5 Lab");
    return screen;
}

static inline Screen *explorer(const char *arguments) {
    return explorer_with((ScreenOptions){.arguments = arguments});
}

// A clean exit is also how the sanitizers say that they found nothing.
static inline void quit(Screen *screen) {
    screen_keys(screen, "1q");
    assert_int_equal(screen_end(screen, false), 0);
    screen_free(screen);
}

static inline void paste(Screen *screen, const char *text) {
    screen_send(screen, slice_of("\033[200~"));
    screen_send(screen, slice_of(text));
    screen_send(screen, slice_of("\033[201~"));
}
