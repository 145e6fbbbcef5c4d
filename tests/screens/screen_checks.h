// Assertions on a running explorer. Each waits for the screen, never for a time.
#pragma once

#include <string.h>

#include "tests/support/command.h"
#include "tests/support/screen.h"

#define assert_shows(screen, text) check_screen(screen, text, true, __FILE__, __LINE__)
#define assert_clears(screen, text) check_screen(screen, text, false, __FILE__, __LINE__)
// Presses keys, and expects a text to follow.
#define assert_keys_show(screen, keys, text) check_keys(screen, keys, text, __FILE__, __LINE__)

static inline void check_screen(Screen *screen, const char *text, bool present, const char *file,
                                int line) {
    if (!screen_await(screen, text, present)) {
        print_error("\"%s\" is %s:\n%s\n", text, present ? "not on the screen" : "still there",
                    screen_text(screen));
        screen_free(screen);
        _fail(file, line);
    }
}

// A text that is there already would pass whatever the keys did.
static inline void check_keys(Screen *screen, const char *keys, const char *text, const char *file,
                              int line) {
    while (screen_read(screen, 0)) {
    }
    if (strstr(screen_text(screen), text)) {
        print_error("\"%s\" is on the screen before its keys:\n%s\n", text, screen_text(screen));
        screen_free(screen);
        _fail(file, line);
        return;
    }
    screen_keys(screen, keys);
    check_screen(screen, text, true, file, line);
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
