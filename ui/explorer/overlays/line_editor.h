// One line of typed text with a caret.
#pragma once

#include "model/base/field.h"
#include "ui/explorer/draw/clicks.h"

typedef struct {
    char text[FIELD_TEXT_MAX];
    size_t caret;  // in bytes
    bool selected; // typing replaces the text; moving keeps it
} LineEditor;

void line_editor_set(LineEditor *editor, const char *text);
// Typing, Backspace, Delete and Ctrl-U. True if it used the key.
bool line_editor_type(LineEditor *editor, Key key);
// Left, Right, Home and End. True if it used the key.
bool line_editor_move(LineEditor *editor, Key key);
// False, and nothing inserted, if the text is too long for a line.
bool line_editor_paste(LineEditor *editor, Slice text);
void line_editor_draw(const LineEditor *editor, Area line);
