// A set of small numbers, for when the 64 of a BitSet are too few. `(WideSet){0}` is empty.
#pragma once

#include <string.h>

#include "model/base/basics.h"

enum { WIDE_SET_MAX = 1024, WORD_BITS = 64, WIDE_SET_WORDS = WIDE_SET_MAX / WORD_BITS };

typedef struct {
    BitSet words[WIDE_SET_WORDS];
} WideSet;

static inline bool set_has(const WideSet *set, int member) {
    return has_bit(set->words[member / WORD_BITS], member % WORD_BITS);
}

static inline void set_add(WideSet *set, int member) {
    set->words[member / WORD_BITS] |= bit_of(member % WORD_BITS);
}

static inline void set_remove(WideSet *set, int member) {
    set->words[member / WORD_BITS] &= ~bit_of(member % WORD_BITS);
}

static inline bool set_equal(WideSet a, WideSet b) {
    return memcmp(a.words, b.words, sizeof a.words) == 0;
}

static inline bool set_is_empty(WideSet set) {
    return set_equal(set, (WideSet){0});
}

static inline WideSet set_union(WideSet a, WideSet b) {
    for (int i = 0; i < WIDE_SET_WORDS; i++) {
        a.words[i] |= b.words[i];
    }
    return a;
}

static inline WideSet set_intersection(WideSet a, WideSet b) {
    for (int i = 0; i < WIDE_SET_WORDS; i++) {
        a.words[i] &= b.words[i];
    }
    return a;
}

static inline WideSet set_without(WideSet set, WideSet removed) {
    for (int i = 0; i < WIDE_SET_WORDS; i++) {
        set.words[i] &= ~removed.words[i];
    }
    return set;
}
