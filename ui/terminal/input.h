// Turns a terminal's bytes into events. Curses reads a byte at a time, which makes a large paste
// slow and cannot tell it from typing; this sees each burst whole.
//
// A slow link may cut a burst anywhere, so nothing is handed on while more bytes could change what
// it is. That goes for a lone Esc too: the explorer only draws what it will do, at once, and does
// it when the next byte or a long silence shows that it was the key.
#pragma once

#include "ui/explorer/explorer.h"
#include "ui/terminal/keymap.h"

// How the bytes after a waiting Esc came.
typedef enum {
    ARRIVED_TOGETHER,
    ARRIVED_LATER,
    ARRIVED_SINGLY, // later and one at a time, as fingers would send them
} Arrival;

// Starts zeroed.
typedef struct {
    Keymap keymap;
    bool expects_text; // set it while a prompt is open: a long line is then typing, not a paste

    char *bytes;
    size_t length;
    size_t capacity;
    size_t taken;
    int quiet_ms; // the silence that has been waited out since the last bytes
    Arrival arrival;
    bool is_typing; // the burst has been judged to be keys

    size_t searched;       // of an open marked paste, how far there is no end marker
    bool is_interrupted;   // that paste stalled, and then a single key came
    size_t resumable_save; // the bytes before `taken` that were pasted as a save with no end
} InputBuffer;

typedef enum { PASTE_FLOWS, PASTE_STALLED, PASTE_DROPPED } PasteNews;

// Past twice the size of the largest save, a paste's middle is dropped; it is refused anyway.
void input_add(InputBuffer *input, Slice bytes);
// Takes the next event; false when there is none. A paste's text lasts until the next input_add.
bool input_take(InputBuffer *input, Event *event);
// After taking all events: how long to wait for more before calling input_settle; 0 is for ever.
int input_patience_ms(InputBuffer *input);
PasteNews input_settle(InputBuffer *input);
// Whether an Esc is waiting that is probably the key.
bool input_holds_escape(const InputBuffer *input);
void input_free(InputBuffer *input);
