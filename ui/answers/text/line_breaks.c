#include "ui/answers/text/line_breaks.h"

#include <ctype.h>
#include <string.h>

static Slice word_at(Slice text, size_t start) {
    size_t end = start;
    while (end < text.length && text.start[end] != ' ' && text.start[end] != '\n') {
        end++;
    }
    return (Slice){text.start + start, end - start};
}

static bool is_unit(Slice word) {
    static const char *const units[] = {"ms", "s", "min", "h", "d"};
    while (word.length > 0 && ispunct((unsigned char)word.start[word.length - 1])) {
        word.length--;
    }
    for (int i = 0; i < COUNT_OF(units); i++) {
        if (slice_equals(word, units[i])) {
            return true;
        }
    }
    return slice_find(word, "illion") < word.length;
}

static bool belong_together(Slice word, Slice next) {
    if (word.length == 0 || next.length == 0) {
        return false;
    }
    const bool is_day_and_time = word.length == strlen("Tue") &&
                                 isupper((unsigned char)word.start[0]) &&
                                 next.length >= strlen("07:16") && next.start[2] == ':';
    if (is_day_and_time) {
        return true;
    }
    const bool is_larger_unit =
        slice_equals(word, "d") || slice_equals(word, "h") || slice_equals(word, "min");
    if (is_larger_unit || slice_equals(word, "×") || slice_equals(word, "(×")) {
        return isdigit((unsigned char)next.start[0]);
    }
    return isdigit((unsigned char)word.start[word.length - 1]) && is_unit(next);
}

size_t unbroken_length(Slice text) {
    Slice word = word_at(text, 0);
    size_t length = word.length;
    while (length < text.length && text.start[length] == ' ') {
        const Slice next = word_at(text, length + 1);
        if (!belong_together(word, next)) {
            break;
        }
        length += 1 + next.length;
        word = next;
    }
    return length;
}
