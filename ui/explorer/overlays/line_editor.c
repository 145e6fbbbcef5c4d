#include "ui/explorer/overlays/line_editor.h"

#include <string.h>

void line_editor_set(LineEditor *editor, const char *text) {
    TEXT_SET(editor->text, "%s", text);
    editor->caret = strlen(editor->text);
    editor->selected = editor->caret > 0;
}

static bool is_inside_a_character(char byte) {
    return ((unsigned char)byte & 0xC0U) == 0x80U;
}

static size_t step_back(const char *text, size_t at) {
    while (at > 0) {
        at--;
        if (!is_inside_a_character(text[at])) {
            break;
        }
    }
    return at;
}

static size_t step_on(const char *text, size_t at) {
    while (text[at]) {
        at++;
        if (!is_inside_a_character(text[at])) {
            break;
        }
    }
    return at;
}

static void splice(LineEditor *editor, size_t from, size_t to, Slice with) {
    const size_t length = strlen(editor->text);
    if (editor->selected) {
        from = 0;
    }
    if (editor->selected) {
        to = length;
    }
    if (length - (to - from) + with.length < sizeof editor->text) {
        memmove(editor->text + from + with.length, editor->text + to, length - to + 1);
        memcpy(editor->text + from, with.start, with.length);
        editor->caret = from + with.length;
        editor->selected = false;
    }
}

bool line_editor_type(LineEditor *editor, Key key) {
    const size_t caret = editor->caret;
    char bytes[UTF8_MAX_BYTES] = "";
    if (key_is_text(key)) {
        splice(editor, caret, caret, (Slice){bytes, utf8_encode((uint32_t)key, bytes)});
    } else if (key == PRESS_BACKSPACE) {
        editor->selected = false;
        splice(editor, step_back(editor->text, caret), caret, slice_of(""));
    } else if (key == PRESS_DELETE) {
        splice(editor, caret, step_on(editor->text, caret), slice_of(""));
    } else if (key == PRESS_CONTROL('u')) {
        line_editor_set(editor, "");
    } else {
        return false;
    }
    return true;
}

// A combining mark has no cell of its own in which the caret could be seen.
static void step_over_marks(LineEditor *editor, size_t (*step)(const char *text, size_t at)) {
    Slice rest;
    do {
        editor->caret = step(editor->text, editor->caret);
        rest = slice_of(editor->text + editor->caret);
    } while (editor->caret > 0 && rest.length > 0 && glyph_width(utf8_take(&rest)) == 0);
}

bool line_editor_move(LineEditor *editor, Key key) {
    if (key == PRESS_LEFT || key == PRESS_RIGHT) {
        step_over_marks(editor, key == PRESS_LEFT ? step_back : step_on);
    } else if (key == PRESS_HOME || key == PRESS_CONTROL('a')) {
        editor->caret = 0;
    } else if (key == PRESS_END || key == PRESS_CONTROL('e')) {
        editor->caret = strlen(editor->text);
    } else {
        return false;
    }
    editor->selected = false;
    return true;
}

bool line_editor_paste(LineEditor *editor, Slice text) {
    text = slice_trim(text);
    if (text.length + strlen(editor->text) >= sizeof editor->text / 2) {
        return false;
    }
    char printable[sizeof editor->text];
    text_copy_printable(printable, sizeof printable, text);
    splice(editor, editor->caret, editor->caret, slice_of(printable));
    return true;
}

void line_editor_draw(const LineEditor *editor, Area line) {
    int before_caret = 0;
    for (Slice rest = {editor->text, editor->caret}; rest.length > 0;) {
        before_caret += glyph_width(utf8_take(&rest));
    }
    int x = min_int(0, line.width - 2 - before_caret);
    const char *caret = editor->text + editor->caret;
    for (Slice rest = slice_of(editor->text); rest.length > 0;) {
        const bool marked = editor->selected || rest.start == caret;
        x += area_put(line, x, 0, utf8_take(&rest), marked ? ROLE_SELECTED : ROLE_STRONG);
    }
    if (!*caret) {
        area_put(line, x, 0, '_', ROLE_KEY);
    }
}
