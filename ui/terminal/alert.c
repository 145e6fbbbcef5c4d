#include "ui/terminal/alert.h"

#include <stdlib.h>
#include <string.h>

#include "model/base/text.h"

static bool variable_has(const char *name, const char *part) {
    const char *value = getenv(name);
    return value && strstr(value, part);
}

// Three commands do this. SSH passes on TERM and LC_TERMINAL, so those tell which.
void alert_send(const char *text, bool reads_commands, FILE *out) {
    char safe[512];
    text_copy_printable(safe, sizeof safe, slice_of(text));
    if (variable_has("TERM", "kitty")) {
        fprintf(out, "\033]99;;cookiescope: %s\033\\", safe);
    } else if (variable_has("LC_TERMINAL", "iTerm") && !getenv("TMUX")) {
        fprintf(out, "\033]9;cookiescope: %s\033\\", safe);
    } else if (reads_commands || variable_has("TERM", "rxvt-unicode")) {
        for (char *at = safe; (at = strchr(at, ';'));) {
            *at = ','; // it would end the field
        }
        fprintf(out, "\033]777;notify;cookiescope;%s\033\\", safe);
    }
    putc('\a', out);
    fflush(out);
}
