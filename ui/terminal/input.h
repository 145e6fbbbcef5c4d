// Turns a terminal's bytes into events. Curses reads a byte at a time, which makes a large paste
// slow and cannot tell it from typing; this sees each burst whole.
#pragma once

#include "ui/explorer/explorer.h"

// Starts zeroed.
typedef struct {
    char *bytes;
    size_t length;
    size_t capacity;
    size_t taken;
    size_t searched; // of an open bracketed paste, how far there is no end marker
    bool is_settled; // no more is coming for now, so what is there is whole
    bool is_typing;  // the burst has been judged to be keys
} InputBuffer;

// Past twice the size of the largest save, a paste's middle is dropped; it is refused anyway.
void input_add(InputBuffer *input, Slice bytes);
// How long to wait for more before calling input_settle; 0 if what is there can be taken now.
int input_patience_ms(InputBuffer *input);
void input_settle(InputBuffer *input);
// Takes the next event; false when there is none. A paste's text lasts until the next input_add.
bool input_take(InputBuffer *input, Event *event);
void input_free(InputBuffer *input);

// Reads one key, click or escape sequence off a non-empty slice. False if it stands for no event.
bool sequence_take(Slice *bytes, Event *event);
// Whether the bytes stop in the middle of a sequence or of a character.
bool sequence_is_cut(Slice bytes);
