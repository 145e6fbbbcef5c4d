#include "ui/terminal/terminal.h"

#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>
#include <wchar.h>

#include "ui/terminal/alert.h"
#include "ui/terminal/entries.h"
#include "ui/terminal/palette.h"

// Last, since it defines a macro for every capability, `columns` and `lines` among them.
#include <term.h>

struct Terminal {
    SCREEN *screen;
    TerminalOptions options;
    bool knows_modes;
    bool has_clipboard;
    Look looks[ROLE_COUNT];
};

// A terminal that does not know OSC 52 may print it, or hang as the Linux console does. Few
// entries list it, so some terminals are known by name. GNU screen prints the end of a long one,
// and shares its names with tmux.
static bool has_clipboard(const char *name) {
    static const char *const known[] = {"xterm",   "tmux",  "alacritty", "foot",       "wezterm",
                                        "konsole", "iterm", "iTerm",     "ms-terminal"};
    if (strncmp(name, "screen", 6) == 0) {
        return getenv("TMUX");
    }
    const char *listed = tigetstr("Ms");
    bool has = listed && (intptr_t)listed != -1;
    for (int i = 0; i < COUNT_OF(known); i++) {
        has = has || strncmp(name, known[i], strlen(known[i])) == 0;
    }
    return has;
}

// Marked pastes and mouse reports. A terminal that lacks a mode ignores the request for it.
static void switch_modes(const Terminal *terminal, char state) {
    if (terminal->knows_modes) {
        printf("\033[?2004%c", state);
    }
    if (terminal->knows_modes && terminal->options.use_mouse) {
        printf("\033[?1000%c\033[?1006%c", state, state);
    }
    fflush(stdout);
}

// Ctrl-S is the game's key for saving, and by default it stops all output until Ctrl-Q.
static void ignore_flow_control(FILE *keyboard) {
    struct termios modes;
    if (tcgetattr(fileno(keyboard), &modes) == 0) {
        modes.c_iflag &= ~(tcflag_t)IXON;
        tcsetattr(fileno(keyboard), TCSANOW, &modes);
        def_prog_mode();
    }
}

Terminal *terminal_open(FILE *keyboard, TerminalOptions options, Keymap *keymap, Problem *problem) {
    // Exported, these would pin the size for good.
    unsetenv("LINES");
    unsetenv("COLUMNS");
    const char *given = getenv("TERM");
    const char *name = given ? given : "";
    const char *entry = entry_choose(name);
    SCREEN *screen = entry ? newterm(entry, stdout, keyboard) : NULL;
    if (!screen) {
        problem_set(problem, "the explorer cannot draw on TERM=%s", name);
        return NULL;
    }
    keymap_read(keymap, name);
    Terminal *terminal = allocate(1, sizeof *terminal);
    *terminal = (Terminal){.screen = screen,
                           .options = options,
                           .knows_modes = strncmp(tigetstr("cup"), "\033[", 2) == 0,
                           .has_clipboard = has_clipboard(name)};
    if (options.charset == CHARSET_UNICODE && strncmp(name, "linux", 5) == 0) {
        terminal->options.charset = CHARSET_CONSOLE;
    }
    cbreak();
    noecho();
    nonl();
    ignore_flow_control(keyboard);
    typeahead(-1);
    leaveok(stdscr, TRUE);
    idlok(stdscr, TRUE);
    curs_set(0);
    palette_start(terminal->looks, options.use_colour);
    // Until it has been through endwin once, ncurses flushes at every cursor move, and over SSH
    // each flush is a packet.
    endwin();
    doupdate();
    switch_modes(terminal, 'h');
    return terminal;
}

void terminal_pause(Terminal *terminal) {
    switch_modes(terminal, 'l');
    endwin();
}

void terminal_resume(Terminal *terminal) {
    doupdate();
    switch_modes(terminal, 'h');
    terminal_forget(terminal);
}

void terminal_close(Terminal *terminal) {
    terminal_pause(terminal);
    delscreen(terminal->screen);
    free(terminal);
}

void terminal_forget(Terminal *terminal) {
    (void)terminal;
    clearok(curscr, TRUE);
}

void terminal_measure(Terminal *terminal, int *width, int *height) {
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0) {
        const int down = min_int(size.ws_row, LARGEST_SIDE);
        const int across = min_int(size.ws_col, LARGEST_SIDE);
        if (is_term_resized(down, across)) {
            resize_term(down, across);
            terminal_forget(terminal);
        }
    }
    getmaxyx(stdscr, *height, *width);
}

static void put_cell(const Terminal *terminal, const CanvasCell *cell, int x, int y) {
    const Charset charset = terminal->options.charset;
    const Look look = terminal->looks[cell->role];
    const uint32_t character = glyph_in(charset, cell->character ? cell->character : '?');
    wchar_t text[1 + CELL_MARKS + 1] = {
        (wchar_t)(wcwidth((wchar_t)character) < 0 ? '?' : character)};
    for (int i = 0; charset != CHARSET_ASCII && i < CELL_MARKS; i++) {
        text[1 + i] = (wchar_t)cell->marks[i];
    }
    cchar_t drawn;
    setcchar(&drawn, text, look.attributes, look.pair, NULL);
    mvadd_wch(y, x, &drawn);
}

// A blank shows no foreground colour, so taking its neighbour's saves two changes of colour.
static CanvasCell cheapest_form(const CanvasCell *cell, int x, int width) {
    const bool is_bare = cell->character == ' ' && !cell->marks[0] && cell->role != ROLE_SELECTED &&
                         cell->role < ROLE_HEAT_1;
    const bool is_between = x > 0 && x + 1 < width && cell[1].character != ' ' &&
                            cell[-1].character != ' ' && cell[-1].role == cell[1].role &&
                            cell[1].role != ROLE_SELECTED && cell[1].role < ROLE_HEAT_1;
    return is_bare ? (CanvasCell){.character = ' ', .role = is_between ? cell[1].role : ROLE_TEXT}
                   : *cell;
}

void terminal_show(Terminal *terminal, const Canvas *canvas) {
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            const CanvasCell cell =
                cheapest_form(&canvas->cells[y * canvas->width + x], x, canvas->width);
            if (cell.character || terminal->options.charset == CHARSET_ASCII) {
                put_cell(terminal, &cell, x, y);
            }
        }
    }
    refresh();
}

bool terminal_can_copy(const Terminal *terminal) {
    return terminal->has_clipboard;
}

void terminal_copy(const char *text) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const size_t length = strlen(text);
    fputs("\033]52;c;", stdout);
    for (size_t at = 0; at < length; at += 3) {
        uint32_t group = 0;
        for (size_t i = 0; i < 3; i++) {
            group = group << 8 | (at + i < length ? (unsigned char)text[at + i] : 0U);
        }
        for (size_t i = 0; i < 4; i++) {
            putchar(at + i <= length ? digits[group >> (18 - 6 * i) & 63U] : '=');
        }
    }
    putchar('\a');
    fflush(stdout);
}

void terminal_alert(const Terminal *terminal, const char *text) {
    alert_send(text, terminal->has_clipboard, stdout);
}
