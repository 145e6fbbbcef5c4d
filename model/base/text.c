#include "model/base/text.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static bool is_continuation(char byte) {
    return ((unsigned char)byte & 0xC0U) == 0x80U;
}

static size_t sequence_length(char first) {
    const unsigned char byte = (unsigned char)first;
    return byte >= 0xF0 ? 4 : byte >= 0xE0 ? 3 : byte >= 0xC0 ? 2 : 1;
}

static void drop_cut_character(char *text, size_t length) {
    size_t start = length;
    while (start > 0 && is_continuation(text[start - 1])) {
        start--;
    }
    if (start > 0 && start - 1 + sequence_length(text[start - 1]) > length) {
        text[start - 1] = '\0';
    }
}

// What does not fit ends in dots, so that nothing is cut short unmarked.
static void write_from(char *buffer, size_t size, size_t used, const char *format,
                       va_list arguments) {
    static const char mark[] = "...";
    const int wanted = vsnprintf(buffer + used, size - used, format, arguments);
    if (wanted <= 0 || used + (size_t)wanted < size || size < sizeof mark) {
        return;
    }
    buffer[size - sizeof mark] = '\0';
    drop_cut_character(buffer, size - sizeof mark);
    memcpy(buffer + strlen(buffer), mark, sizeof mark);
}

void text_set_from(char *buffer, size_t size, const char *format, va_list arguments) {
    write_from(buffer, size, 0, format, arguments);
}

void text_set(char *buffer, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_set_from(buffer, size, format, arguments);
    va_end(arguments);
}

void text_append(char *buffer, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_from(buffer, size, strlen(buffer), format, arguments);
    va_end(arguments);
}

Label label_of(const char *format, ...) {
    Label label = {""};
    va_list arguments;
    va_start(arguments, format);
    text_set_from(label.text, sizeof label.text, format, arguments);
    va_end(arguments);
    return label;
}

bool character_is_control(uint32_t character) {
    const bool reorders = (character >= 0x202A && character <= 0x202E) ||
                          (character >= 0x2066 && character <= 0x2069);
    return character < 0x20 || (character >= 0x7F && character < 0xA0) || reorders;
}

uint32_t utf8_take(Slice *text) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char first = (unsigned char)text->start[0];
    const size_t length = sequence_length(text->start[0]);
    uint32_t character = length == 1 ? first : first & (0xFFU >> (length + 1));
    bool whole = length <= text->length && !is_continuation(text->start[0]) && first < 0xF8;
    for (size_t i = 1; whole && i < length; i++) {
        whole = is_continuation(text->start[i]);
        character = character << 6 | ((unsigned char)text->start[i] & 0x3FU);
    }
    const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    whole = whole && character >= smallest[length] && character <= 0x10FFFF && !surrogate;
    text->start += whole ? length : 1;
    text->length -= whole ? length : 1;
    return whole ? character : REPLACEMENT_CHARACTER;
}

bool utf8_is_cut(Slice text) {
    bool is_cut = text.length < sequence_length(text.start[0]);
    for (size_t i = 1; is_cut && i < text.length; i++) {
        is_cut = is_continuation(text.start[i]);
    }
    return is_cut;
}

size_t utf8_encode(uint32_t character, char out[UTF8_MAX_BYTES]) {
    static const uint32_t lead[] = {0, 0, 0xC0, 0xE0, 0xF0};
    const size_t length = character < 0x80      ? 1
                          : character < 0x800   ? 2
                          : character < 0x10000 ? 3
                                                : 4;
    for (size_t i = length - 1; i > 0; i--) {
        out[i] = (char)(0x80U | (character & 0x3FU));
        character >>= 6;
    }
    out[0] = (char)(lead[length] | character);
    return length;
}

void text_copy_printable(char *buffer, size_t size, Slice source) {
    size_t used = 0;
    while (source.length > 0) {
        const uint32_t character = utf8_take(&source);
        char bytes[UTF8_MAX_BYTES];
        const size_t length =
            utf8_encode(character_is_control(character) ? REPLACEMENT_CHARACTER : character, bytes);
        if (used + length >= size) {
            break;
        }
        memcpy(buffer + used, bytes, length);
        used += length;
    }
    buffer[used] = '\0';
}

bool text_is_printable(const char *text) {
    for (Slice rest = slice_of(text); rest.length > 0;) {
        const size_t before = rest.length;
        const uint32_t character = utf8_take(&rest);
        const bool broken = character == REPLACEMENT_CHARACTER && before - rest.length == 1;
        if (broken || character_is_control(character)) {
            return false;
        }
    }
    return true;
}

bool problem_set(Problem *problem, const char *format, ...) {
    char raw[sizeof problem->message] = "";
    va_list arguments;
    va_start(arguments, format);
    text_set_from(raw, sizeof raw, format, arguments);
    va_end(arguments);
    // Messages quote the input, and the input may hold escape sequences.
    text_copy_printable(problem->message, sizeof problem->message, slice_of(raw));
    return false;
}

bool problem_locate(Problem *problem, const char *format, ...) {
    char where[256] = "";
    va_list arguments;
    va_start(arguments, format);
    text_set_from(where, sizeof where, format, arguments);
    va_end(arguments);
    return problem_set(problem, "%s: %s", where, problem->message);
}

void text_capitalise(char *text) {
    text[0] = (char)toupper((unsigned char)text[0]);
}
