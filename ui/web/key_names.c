#include "ui/web/key_names.h"

static const struct {
    const char *name;
    Key key;
} NAMED[] = {
    {"ArrowUp", PRESS_UP},
    {"ArrowDown", PRESS_DOWN},
    {"ArrowLeft", PRESS_LEFT},
    {"ArrowRight", PRESS_RIGHT},
    {"PageUp", PRESS_PAGE_UP},
    {"PageDown", PRESS_PAGE_DOWN},
    {"Home", PRESS_HOME},
    {"End", PRESS_END},
    {"Enter", PRESS_ENTER},
    {"Escape", PRESS_ESCAPE},
    {"Backspace", PRESS_BACKSPACE},
    {"Delete", PRESS_DELETE},
    {"Tab", PRESS_TAB},
};

Key key_named(const char *name, bool has_shift, bool has_control) {
    Slice rest = slice_of(name);
    if (has_control) {
        // The game saves on Ctrl-S, and Ctrl-U clears a prompt. The browser keeps the others.
        const bool is_ours = slice_equals(rest, "s") || slice_equals(rest, "u");
        return is_ours ? PRESS_CONTROL(name[0]) : PRESS_NONE;
    }
    if (has_shift && slice_equals(rest, "Tab")) {
        return PRESS_BACK_TAB;
    }
    for (int i = 0; i < COUNT_OF(NAMED); i++) {
        if (slice_equals(rest, NAMED[i].name)) {
            return NAMED[i].key;
        }
    }
    const Key character = rest.length > 0 ? (Key)utf8_take(&rest) : PRESS_NONE;
    return rest.length == 0 ? character : PRESS_NONE;
}
