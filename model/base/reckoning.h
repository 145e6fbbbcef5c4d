// A sum that remembers its steps, so that the number and its explanation are one calculation.
#pragma once

#include "model/base/text.h"

enum { TERMS_MAX = 48 };

typedef enum {
    TERM_START,
    TERM_TIMES,
    TERM_OVER,
    TERM_PLUS,
    TERM_MINUS,
    TERM_FROM,
    TERM_POWER
} TermKind;

typedef struct {
    TermKind kind; // TERM_FROM takes the value so far from the amount
    char name[60];
    double amount;
    double so_far;
} Term;

// Starts zeroed.
typedef struct {
    double value;
    int count;
    Term terms[TERMS_MAX];
} Reckoning;

// Whether its amount is a plain number, of which 1 changes nothing.
static inline bool term_is_factor(TermKind kind) {
    return kind == TERM_TIMES || kind == TERM_OVER || kind == TERM_POWER;
}

// Applies a step, and keeps it unless it changes nothing.
void reckon(Reckoning *reckoning, TermKind kind, double amount, const char *name);
