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
// Whether the terminal is known to read the command that fills its clipboard.
bool terminal_can_copy(const Terminal *terminal);
void terminal_copy(const char *text);
void terminal_alert(const Terminal *terminal, const char *text);
