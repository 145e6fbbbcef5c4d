#include "ui/explorer/draw/keys.h"

bool key_is_text(Key key) {
    return key > 0 && key < PRESS_UP && !character_is_control((uint32_t)key);
}

Label key_label(Key key) {
    static const struct {
        Key key;
        const char *name;
    } named[] = {
        {' ', "Space"},          {PRESS_TAB, "Tab"},        {PRESS_ENTER, "Enter"},
        {PRESS_ESCAPE, "Esc"},   {PRESS_BACKSPACE, "Bksp"}, {PRESS_UP, "↑"},
        {PRESS_DOWN, "↓"},       {PRESS_LEFT, "←"},         {PRESS_RIGHT, "→"},
        {PRESS_PAGE_UP, "PgUp"}, {PRESS_PAGE_DOWN, "PgDn"}, {PRESS_HOME, "Home"},
        {PRESS_END, "End"},      {PRESS_DELETE, "Del"},     {PRESS_BACK_TAB, "Shift-Tab"},
        {PRESS_SLIDE, "Click"},
    };
    for (int i = 0; i < COUNT_OF(named); i++) {
        if (named[i].key == key) {
            return label_of("%s", named[i].name);
        }
    }
    if (key < ' ') {
        return label_of("Ctrl-%c", key + 'A' - 1);
    }
    Label label = {""};
    utf8_encode((uint32_t)key, label.text);
    return label;
}
