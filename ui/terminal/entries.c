#include "ui/terminal/entries.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

typedef struct {
    const char *name;
    const char *compiled; // "b64:...", which ncurses takes in TERMINFO in place of a folder
} Entry;

#pragma GCC diagnostic ignored "-Woverlength-strings"
static const Entry BUILT_IN[] = {
#include "built_in_entries.inc" // from entries.cmake
    {NULL, NULL}};

// Asked before curses starts, so that a terminal that is refused is never touched.
static bool can_move_cursor(const char *name) {
    int error = 0;
    const bool can = setupterm(name, STDOUT_FILENO, &error) == OK && tigetstr("cup");
    if (cur_term) {
        del_curterm(cur_term);
    }
    return can;
}

static bool is_of_family(const char *name, const char *family) {
    const size_t length = strlen(family);
    return strncmp(name, family, length) == 0 && strchr("-.", name[length]); // or it ends there
}

// The longest name that fits: "screen-256color" for "screen-256color-bce".
static const Entry *nearest_built_in(const char *name) {
    static const char *const like_xterm[] = {"xterm-kitty", "xterm-ghostty", "alacritty", "foot",
                                             "wezterm",     "konsole",       "vte",       "st"};
    for (size_t i = 0; i < sizeof like_xterm / sizeof like_xterm[0]; i++) {
        if (is_of_family(name, like_xterm[i])) {
            name = "xterm-256color";
        }
    }
    const Entry *nearest = NULL;
    for (const Entry *entry = BUILT_IN; entry->name; entry++) {
        if (is_of_family(name, entry->name) &&
            (!nearest || strlen(entry->name) > strlen(nearest->name))) {
            nearest = entry;
        }
    }
    return nearest;
}

const char *entry_choose(const char *name) {
    if (!name[0] || can_move_cursor(name)) {
        return name[0] ? name : NULL;
    }
    const Entry *entry = nearest_built_in(name);
    const bool is_usable =
        entry && setenv("TERMINFO", entry->compiled, 1) == 0 && can_move_cursor(entry->name);
    return is_usable ? entry->name : NULL;
}
