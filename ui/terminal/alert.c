#include "ui/terminal/alert.h"

#include <stdlib.h>
#include <string.h>

#include "model/base/text.h"

enum { TEXT_MAX = 512 };

static bool variable_has(const char *name, const char *part) {
    const char *value = getenv(name);
    return value && strstr(value, part);
}

// Three commands do this. SSH passes on TERM and LC_TERMINAL, so those tell which; inside tmux,
// only kitty's own variable is left of it. Empty if the terminal might print the command.
static void notification_for(char *text, bool reads_commands, char *out, size_t size) {
    if (variable_has("TERM", "kitty") || getenv("KITTY_WINDOW_ID")) {
        text_set(out, size, "\033]99;;cookiescope: %s\033\\", text);
    } else if (variable_has("LC_TERMINAL", "iTerm")) {
        text_set(out, size, "\033]9;cookiescope: %s\033\\", text);
    } else if (reads_commands || variable_has("TERM", "rxvt-unicode")) {
        for (char *at = text; (at = strchr(at, ';'));) {
            *at = ','; // it would end the field
        }
        text_set(out, size, "\033]777;notify;cookiescope;%s\033\\", text);
    }
}

// tmux drops a command that it does not know, unless it comes wrapped, with each Esc doubled.
static void send_through_tmux(const char *command, FILE *out) {
    fputs("\033Ptmux;", out);
    for (const char *at = command; *at; at++) {
        fputs(*at == '\033' ? "\033\033" : (char[]){*at, '\0'}, out);
    }
    fputs("\033\\", out);
}

void alert_send(const char *text, bool reads_commands, FILE *out) {
    char safe[TEXT_MAX];
    char command[2 * TEXT_MAX] = "";
    text_copy_printable(safe, sizeof safe, slice_of(text));
    notification_for(safe, reads_commands, command, sizeof command);
    if (command[0] && (getenv("TMUX") || variable_has("TERM", "tmux"))) {
        send_through_tmux(command, out);
    } else {
        fputs(command, out);
    }
    putc('\a', out);
    fflush(out);
}
