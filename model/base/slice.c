#include <stdlib.h>
#include <string.h>

#include "model/base/text.h"

Slice slice_of(const char *text) {
    return (Slice){text, strlen(text)};
}

static bool is_blank(char byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

Slice slice_trim(Slice slice) {
    while (slice.length > 0 && is_blank(slice.start[0])) {
        slice.start++;
        slice.length--;
    }
    while (slice.length > 0 && is_blank(slice.start[slice.length - 1])) {
        slice.length--;
    }
    return slice;
}

bool slice_equals(Slice slice, const char *text) {
    return slice.length == strlen(text) && memcmp(slice.start, text, slice.length) == 0;
}

bool slice_starts_with(Slice slice, const char *start) {
    return slice.length >= strlen(start) && memcmp(slice.start, start, strlen(start)) == 0;
}

size_t slice_find(Slice slice, const char *part) {
    const size_t length = strlen(part);
    for (size_t at = 0; at + length <= slice.length; at++) {
        if (slice.start[at] == part[0] && memcmp(slice.start + at, part, length) == 0) {
            return at;
        }
    }
    return slice.length;
}

bool slice_take_part(Slice *rest, char separator, Slice *part) {
    if (!rest->start) {
        return false;
    }
    const char *end = memchr(rest->start, separator, rest->length);
    *part = (Slice){rest->start, end ? (size_t)(end - rest->start) : rest->length};
    *rest = end ? (Slice){end + 1, rest->length - part->length - 1} : (Slice){NULL, 0};
    return true;
}

Slice slice_part(Slice whole, char separator, int index) {
    Slice part = {"", 0};
    for (int i = 0; i <= index; i++) {
        if (!slice_take_part(&whole, separator, &part)) {
            return (Slice){"", 0};
        }
    }
    return part;
}

Label slice_label(Slice slice) {
    enum { QUOTED_BYTES = 48 };
    Label label = {""};
    text_copy_printable(label.text, QUOTED_BYTES, slice);
    if (slice.length >= QUOTED_BYTES) {
        TEXT_APPEND(label.text, "...");
    }
    return label;
}

bool slice_to_number(Slice slice, double *number) {
    char digits[400];
    slice = slice_trim(slice);
    if (slice.length == 0 || slice.length >= sizeof digits) {
        return false;
    }
    memcpy(digits, slice.start, slice.length);
    digits[slice.length] = '\0';
    char *end = NULL;
    *number = strtod(digits, &end);
    return end == digits + slice.length && !strpbrk(digits, "xX");
}
