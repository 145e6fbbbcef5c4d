// The real program in a pseudo-terminal, read through libvterm: keys in, screen out.
#pragma once

#include <sys/types.h>
#include <vterm.h>

#include "model/base/text.h"

typedef struct {
    const char *arguments;   // as for a shell, after the program and its fixed clock
    const char *environment; // "TERM=vt100 NO_COLOR=1"
    const char *command;     // run in place of the program, if given
    const char *home;        // a fresh temporary folder if NULL
    int width;               // 80 x 24 if 0
    int height;
} ScreenOptions;

typedef struct {
    pid_t pid;
    int pty;
    int width;
    int height;
    VTerm *terminal;
    char *text;
    char *raw; // every byte so far
    size_t raw_length;
    char home[256];
    bool owns_home;
} Screen;

Screen *screen_start(ScreenOptions options);
// Waits for the process, first killing it if `kill_it`. Returns its wait status.
int screen_end(Screen *screen, bool kill_it);
void screen_free(Screen *screen);

// Text, with named keys as in "2<Down><Enter>". Wait on the screen after an <Esc>.
void screen_keys(Screen *screen, const char *keys);
void screen_send(Screen *screen, Slice bytes);
void screen_resize(Screen *screen, int width, int height);

// Takes in output for at most `ms`; false if none came.
bool screen_read(Screen *screen, int ms);
const char *screen_text(Screen *screen);
// Reads until `text` is on the screen, or is gone from it; false after a long timeout.
bool screen_await(Screen *screen, const char *text, bool present);
// The same for the raw output from byte `from` on.
bool screen_await_raw(Screen *screen, size_t from, const char *bytes);

void temporary_folder(char path[256]);
void remove_folder(const char *path);
