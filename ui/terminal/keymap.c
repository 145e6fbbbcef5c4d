#include "ui/terminal/keymap.h"

#include <curses.h>
#include <string.h>
#include <term.h>

static Key key_of(const char *capability) {
    static const struct {
        const char *capability;
        Key key;
    } used[] = {
        {"kcuu1", PRESS_UP},      {"kcud1", PRESS_DOWN},  {"kcub1", PRESS_LEFT},
        {"kcuf1", PRESS_RIGHT},   {"kpp", PRESS_PAGE_UP}, {"knp", PRESS_PAGE_DOWN},
        {"khome", PRESS_HOME},    {"kend", PRESS_END},    {"kdch1", PRESS_DELETE},
        {"kcbt", PRESS_BACK_TAB}, {"kent", PRESS_ENTER},
    };
    for (int i = 0; i < COUNT_OF(used); i++) {
        if (strcmp(capability, used[i].capability) == 0) {
            return used[i].key;
        }
    }
    return PRESS_NONE;
}

static void add(Keymap *keymap, const char *capability) {
    // kmous is only how a mouse report starts.
    const bool is_key = capability[0] == 'k' && strcmp(capability, "kmous") != 0;
    const char *bytes = is_key ? tigetstr(capability) : NULL;
    if (bytes && (intptr_t)bytes != -1 && bytes[0] == PRESS_ESCAPE && bytes[1] &&
        strlen(bytes) < KEY_STRING_SIZE && keymap->count < KEYMAP_SIZE) {
        KeyString *string = &keymap->strings[keymap->count];
        keymap->count++;
        TEXT_SET(string->bytes, "%s", bytes);
        string->key = key_of(capability);
    }
}

void keymap_read(Keymap *keymap, const char *name) {
    keymap->count = 0;
    keymap->alt_doubles_escape = strstr(name, "rxvt") || strstr(name, "putty");
    for (int i = 0; strnames[i]; i++) {
        add(keymap, strnames[i]);
    }
    // Most modified keys are extensions, whose names only the entry itself knows.
    const TERMTYPE *entry = (const TERMTYPE *)cur_term;
    for (int i = 0; i < entry->ext_Strings; i++) {
        add(keymap, entry->ext_Names[entry->ext_Booleans + entry->ext_Numbers + i]);
    }
}
