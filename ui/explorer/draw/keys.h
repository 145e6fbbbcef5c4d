// A key press: a Unicode character, or one of the keys that type none.
#pragma once

#include "model/base/text.h"

typedef int32_t Key;

enum {
    PRESS_NONE = 0,
    PRESS_TAB = '\t',
    PRESS_ENTER = '\r',
    PRESS_ESCAPE = 27,
    PRESS_BACKSPACE = 127,
    PRESS_UP = 0x110000,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_HOME,
    PRESS_END,
    PRESS_DELETE,
    PRESS_BACK_TAB,
    PRESS_SLIDE, // a click on a slider
};

#define PRESS_CONTROL(letter) ((letter) - 'a' + 1)

bool key_is_text(Key key);
// As help shows it: "Enter", "Space", "t".
Label key_label(Key key);
