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
// Inside a JSON string, line ends and slashes may come after a backslash.
static void drop_blanks(char *text) {
    char *out = text;
    for (const char *at = text; *at; at++) {
        const bool is_escaped_line_end = at[0] == '\\' && (at[1] == 'n' || at[1] == 'r');
        if (is_escaped_line_end || (at[0] == '\xC2' && at[1] == '\xA0')) {
            at++;
        } else if (!strchr(" \t\r\n>\\", *at)) {
            *out = *at;
            out++;
        }
    }
    *out = '\0';
}

static void unescape(char *text) {
    char *out = text;
    for (const char *at = text; *at; at++) {
        const int high = *at == '%' ? hex_value(at[1]) : -1;
        const int low = high > 0 ? hex_value(at[2]) : -1;
        *out = (char)(low >= 0 ? high * 16 + low : *at);
        out++;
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
            out[used] = (char)(byte ? byte : ' ');
            used++;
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

// The mobile game exports JSON, in base64.
static bool is_mobile_json(const char *text) {
    return strstr(text, "\"runStart\"") && strstr(text, "\"lastVersion\"");
}

// Base64 of any length may hold a save's first bytes by chance, so what starts first decides.
static const char *find_either_encoded(const char *text, char *scratch, size_t size) {
    const char *save = find_encoded(text);
    const char *json = strstr(text, "eyJ");
    if (json && (!save || json < save)) {
        decode_base64(json, scratch, size);
        return is_mobile_json(scratch) ? json : save;
    }
    return save;
}

// The first save in `text`, which is changed. Empty if there is none.
static char *first_save(char *text) {
    const size_t size = strlen(text) + 1;
    char *save = allocate(size, 1);
    const char *decoded = find_decoded(text);
    if (decoded) {
        // Line ends in a decoded save can only come from wrapping.
        for (char *out = save; *decoded; decoded++) {
            *out = (char)(*decoded == '\n' || *decoded == '\r' ? '\0' : *decoded);
            out += *out != '\0';
        }
    } else if (is_mobile_json(text) && !find_encoded(text)) {
        memcpy(save, text, size);
    } else {
        drop_blanks(text);
        unescape(text);
        const char *encoded = find_either_encoded(text, save, size);
        decode_base64(encoded ? encoded : "", save, size);
    }
    return save;
}

// A dump of the browser's storage also holds the beta's save and old ones, under longer keys.
static char *skip_to_live_save(char *text) {
    static const char key[] = "CookieClickerGame";
    for (char *at = strstr(text, key); at; at = strstr(at + 1, key)) {
        char *value = at + strlen(key);
        char head[80] = "";
        memcpy(head, value, strnlen(value, sizeof head - 1));
        const bool is_longer_key = is_digit(*value) || (*value >= 'A' && *value <= 'Z') ||
                                   (*value >= 'a' && *value <= 'z');
        if (!is_longer_key && (find_decoded(head) || find_encoded(head))) {
            return value;
        }
    }
    return text;
}

static char *unwrap(Slice bytes) {
    char *text = text_from_file_bytes(bytes);
    char *save = first_save(skip_to_live_save(text));
    free(text);
    return save;
}

char *save_unwrap(Slice bytes) {
    char *save = unwrap(bytes);
    if (!starts_save(save)) {
        free(save);
        return NULL;
    }
    return save;
}

SaveKind save_kind(Slice bytes) {
    enum { LAST_NEEDED_SECTION = 7 };
    char *save = unwrap(bytes);
    int bars = 0;
    for (const char *at = strchr(save, '|'); at; at = strchr(at + 1, '|')) {
        bars++;
    }
    const SaveKind kind = !save[0]                      ? SAVE_ABSENT
                          : !starts_save(save)          ? SAVE_MOBILE
                          : bars >= LAST_NEEDED_SECTION ? SAVE_PRESENT
                                                        : SAVE_DOUBTFUL;
    free(save);
    return kind;
}
