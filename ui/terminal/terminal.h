// The screen. This folder is the only code that calls curses.
#pragma once

#include <stdio.h>

#include "ui/answers/picture/canvas.h"
#include "ui/terminal/keymap.h"

typedef struct Terminal Terminal;

typedef struct {
    Charset charset;
    bool use_colour;
    bool use_mouse;
} TerminalOptions;

// NULL if TERM is unknown or cannot move its cursor. Install signal handlers first: curses then
// leaves those signals alone. Fills `keymap` with the terminal's keys.
Terminal *terminal_open(FILE *keyboard, TerminalOptions options, Keymap *keymap, Problem *problem);
// Puts everything back as it was found.
void terminal_close(Terminal *terminal);
// Hands the terminal back for a while (Ctrl-Z), and takes it again.
void terminal_pause(Terminal *terminal);
void terminal_resume(Terminal *terminal);

// Follows the window's size and returns it.
void terminal_measure(Terminal *terminal, int *width, int *height);
// Sends only the cells that changed.
void terminal_show(Terminal *terminal, const Canvas *canvas);
// Makes the next frame send everything.
void terminal_forget(Terminal *terminal);
// OSC 52, which also reaches the clipboard from the far end of an SSH connection.
// False, with nothing sent, if the terminal is not known to understand it.
bool terminal_copy(const Terminal *terminal, const char *text);
void terminal_alert(const Terminal *terminal, const char *text);
