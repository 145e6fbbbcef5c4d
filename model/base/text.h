// Bounded UTF-8 text: nothing here overruns a buffer or cuts a character in half, and a formatted
// text that does not fit ends in "...".
#pragma once

#include <stdarg.h>

#include "model/base/basics.h"

enum { REPLACEMENT_CHARACTER = 0xFFFD, UTF8_MAX_BYTES = 4 };

// A short text returned by value, so that formatters can be used inside a printf call.
typedef struct {
    char text[128];
} Label;

// Why an input was refused, in a sentence fit to show as it is.
typedef struct {
    char message[1024];
} Problem;

// A part of a longer text. It is not terminated.
typedef struct {
    const char *start;
    size_t length;
} Slice;

PRINTF_LIKE(3) void text_set(char *buffer, size_t size, const char *format, ...);
PRINTF_LIKE(3) void text_append(char *buffer, size_t size, const char *format, ...);
void text_set_from(char *buffer, size_t size, const char *format, va_list arguments);
#define TEXT_SET(array, ...) text_set(array, sizeof(array), __VA_ARGS__)
#define TEXT_APPEND(array, ...) text_append(array, sizeof(array), __VA_ARGS__)

PRINTF_LIKE(1) Label label_of(const char *format, ...);

// Copies outside text, with control characters and broken bytes replaced by U+FFFD.
void text_copy_printable(char *buffer, size_t size, Slice source);
bool text_is_printable(const char *text);

// Both return false, so that a reader can `return problem_set(...)`.
PRINTF_LIKE(2) bool problem_set(Problem *problem, const char *format, ...);
// Puts "<where>: " before the message.
PRINTF_LIKE(2) bool problem_locate(Problem *problem, const char *format, ...);

// Takes one character off a non-empty slice; a broken byte gives U+FFFD.
uint32_t utf8_take(Slice *text);
// Whether a non-empty slice is the start of one character and no more.
bool utf8_is_cut(Slice text);
size_t utf8_encode(uint32_t character, char out[UTF8_MAX_BYTES]);
bool character_is_control(uint32_t character);

// A file's bytes as UTF-8 without a byte-order mark, converted if they were UTF-16. Free it.
NEVER_NULL char *text_from_file_bytes(Slice bytes);

Slice slice_of(const char *text);
Slice slice_trim(Slice slice);
bool slice_equals(Slice slice, const char *text);
bool slice_starts_with(Slice slice, const char *start);
// The offset of `part`, or the slice's length if it is not there.
size_t slice_find(Slice slice, const char *part);
// Takes the part before the next separator. False once the last part has been taken.
bool slice_take_part(Slice *rest, char separator, Slice *part);
// The part at `index`; empty if there are too few.
Slice slice_part(Slice whole, char separator, int index);
// The start of a slice, safe and short enough to quote in a message.
Label slice_label(Slice slice);
// Reads a decimal number that fills the slice. NaN and the infinities are numbers here.
bool slice_to_number(Slice slice, double *number);

// Of its first letter, in place.
void text_capitalise(char *text);
