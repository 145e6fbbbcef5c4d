// Reads one character, key or mouse report off a terminal's bytes.
#pragma once

#include "ui/explorer/explorer.h"
#include "ui/terminal/keymap.h"

typedef enum {
    TOKEN_EVENT,
    TOKEN_UNUSED,  // sent by terminals, and stands for nothing here
    TOKEN_STRANGE, // starts as a sequence does, but is none that a keyboard is known to send
    TOKEN_CUT,     // the bytes end inside it
} TokenKind;

typedef struct {
    TokenKind kind;
    size_t length; // never 0
    Event event;
} Token;

// The first token of a non-empty slice. An Esc at the very end is TOKEN_CUT.
Token token_read(const Keymap *keymap, Slice bytes);
