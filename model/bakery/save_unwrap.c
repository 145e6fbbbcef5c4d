// Finds a save inside quotes, chat messages and line wrapping, and undoes its encodings.
#include <stdlib.h>
#include <string.h>

#include "model/bakery/save.h"

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

// Every save starts with its version and an empty section: "2.052||".
static bool starts_save(const char *text) {
    enum { LONGEST_VERSION = 9 };
    size_t length = 0;
    while (length < LONGEST_VERSION && (is_digit(text[length]) || text[length] == '.')) {
        length++;
    }
    return is_digit(text[0]) && text[length] == '|' && text[length + 1] == '|';
}

static const char *find_decoded(const char *text) {
    for (const char *at = text; *at; at++) {
        if (starts_save(at)) {
            return at;
        }
    }
    return NULL;
}

static int digit_value(const char *digits, char character) {
    const char *found = character ? strchr(digits, character) : NULL;
    return found ? (int)(found - digits) : -1;
}

static int hex_value(char character) {
    return digit_value("0123456789abcdef", (char)(character >= 'A' ? character | 0x20 : character));
}

// Blanks go first, because wrapping can fall in the middle of "%21". '>' marks a quoted reply.
static void drop_blanks(char *text) {
    char *out = text;
    for (const char *at = text; *at; at++) {
        if (at[0] == '\xC2' && at[1] == '\xA0') {
            at++;
        } else if (!strchr(" \t\r\n>", *at)) {
            *out++ = *at;
        }
    }
    *out = '\0';
}

static void unescape(char *text) {
    char *out = text;
    for (const char *at = text; *at; at++) {
        const int high = *at == '%' ? hex_value(at[1]) : -1;
        const int low = high > 0 ? hex_value(at[2]) : -1;
        *out++ = (char)(low >= 0 ? high * 16 + low : *at);
        at += low >= 0 ? 2 : 0;
    }
    *out = '\0';
}

// Decodes up to the first character that is not base64, or until `out` is full.
static void decode_base64(const char *text, char *out, size_t size) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    size_t used = 0;
    uint32_t held = 0;
    int bits = 0;
    for (; used + 1 < size && digit_value(digits, *text) >= 0; text++) {
        held = held << 6 | (uint32_t)digit_value(digits, *text);
        bits += 6;
        if (bits >= 8) {
            bits -= 8;
            const char byte = (char)(held >> bits & 0xFFU);
            out[used++] = (char)(byte ? byte : ' ');
        }
    }
    out[used] = '\0';
}

static const char *find_encoded(const char *text) {
    // The versions 0 to 3 all encode to a leading 'M'.
    for (const char *at = strchr(text, 'M'); at; at = strchr(at + 1, 'M')) {
        char head[16] = "";
        decode_base64(at, head, sizeof head);
        if (starts_save(head)) {
            return at;
        }
    }
    return NULL;
}

char *save_unwrap(Slice bytes) {
    char *text = text_from_file_bytes(bytes);
    const size_t size = strlen(text) + 1;
    char *save = allocate(size, 1);
    const char *decoded = find_decoded(text);
    if (decoded) {
        // Line ends in a decoded save can only come from wrapping.
        for (char *out = save; *decoded; decoded++) {
            *out = (char)(*decoded == '\n' || *decoded == '\r' ? '\0' : *decoded);
            out += *out != '\0';
        }
    } else {
        drop_blanks(text);
        unescape(text);
        const char *encoded = find_encoded(text);
        decode_base64(encoded ? encoded : "", save, size);
    }
    free(text);
    if (!save[0]) {
        free(save);
        return NULL;
    }
    return save;
}
