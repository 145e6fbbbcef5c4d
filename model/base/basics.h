// Small things that every module needs.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

// The value of a macro as a string.
#define TEXT_OF(macro) QUOTED(macro)
#define QUOTED(value) #value

#ifdef __GNUC__
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#define NEVER_NULL __attribute__((returns_nonnull))
#else
#define PRINTF_LIKE(format_at)
#define NEVER_NULL
#endif

enum { MS_PER_SECOND = 1000, MS_PER_MINUTE = 60000, MS_PER_HOUR = 3600000, MS_PER_DAY = 86400000 };
enum { SECONDS_PER_MINUTE = 60, SECONDS_PER_HOUR = 3600, SECONDS_PER_DAY = 86400 };

// A set of up to 64 members of one enum.
typedef uint64_t BitSet;

static inline BitSet bit_of(int member) {
    return (BitSet)1 << member;
}

static inline bool has_bit(BitSet set, int member) {
    return (set >> member) & 1U;
}

static inline int count_members(BitSet set) {
    set -= set >> 1 & 0x5555555555555555U;
    set = (set & 0x3333333333333333U) + (set >> 2 & 0x3333333333333333U);
    return (int)(((set + (set >> 4)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56);
}

// Removes the lowest member of a non-empty set and returns it.
static inline int take_member(BitSet *set) {
#ifdef __GNUC__
    const int member = __builtin_ctzll(*set);
#else
    const int member = count_members(~*set & (*set - 1));
#endif
    *set &= *set - 1;
    return member;
}

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

// `low` wins when the range is empty, so that a cursor in an empty list rests at 0.
static inline int clamp_int(int value, int low, int high) {
    return max_int(low, min_int(value, high));
}

// The remainder that stays in 0 .. count - 1 for negative values too.
static inline int wrap_int(int value, int count) {
    return (value % count + count) % count;
}

// Zeroed memory, released with free(). Every size in the program is bounded by a stated limit,
// so running out is not something a caller could mend: these abort instead of returning NULL.
NEVER_NULL void *allocate(size_t count, size_t size);
NEVER_NULL void *allocate_copy(const void *source, size_t size);
// Resizes an array. Added elements are not zeroed.
NEVER_NULL void *reallocate(void *array, size_t count, size_t size);
