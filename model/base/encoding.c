// Files as editors save them: with a byte-order mark, or as UTF-16.
#include <string.h>

#include "model/base/text.h"

typedef enum { ENCODING_UTF8, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG } Encoding;

// Every format read here starts with ASCII, so a zero byte gives away UTF-16 without a mark.
static Encoding encoding_of(Slice bytes) {
    if (bytes.length < 2) {
        return ENCODING_UTF8;
    }
    if (memcmp(bytes.start, "\xFF\xFE", 2) == 0 || (bytes.start[0] && !bytes.start[1])) {
        return ENCODING_UTF16_LITTLE;
    }
    if (memcmp(bytes.start, "\xFE\xFF", 2) == 0 || (!bytes.start[0] && bytes.start[1])) {
        return ENCODING_UTF16_BIG;
    }
    return ENCODING_UTF8;
}

static uint32_t unit_at(Slice bytes, size_t at, Encoding encoding) {
    if (at + 1 >= bytes.length) {
        return 0;
    }
    const uint32_t first = (unsigned char)bytes.start[at];
    const uint32_t second = (unsigned char)bytes.start[at + 1];
    return encoding == ENCODING_UTF16_BIG ? first << 8 | second : second << 8 | first;
}

static size_t convert_utf16(Slice bytes, Encoding encoding, char *out) {
    size_t used = 0;
    for (size_t at = 0; at + 1 < bytes.length; at += 2) {
        uint32_t character = unit_at(bytes, at, encoding);
        const uint32_t next = unit_at(bytes, at + 2, encoding);
        if ((character & 0xFC00U) == 0xD800 && (next & 0xFC00U) == 0xDC00) {
            character = 0x10000 + ((character & 0x3FFU) << 10 | (next & 0x3FFU));
            at += 2;
        } else if ((character & 0xF800U) == 0xD800) {
            character = REPLACEMENT_CHARACTER;
        }
        used += utf8_encode(character, out + used);
    }
    return used;
}

char *text_from_file_bytes(Slice bytes) {
    const Encoding encoding = encoding_of(bytes);
    char *text = allocate(bytes.length + (encoding == ENCODING_UTF8 ? 0 : bytes.length / 2) + 4, 1);
    size_t length = bytes.length;
    if (encoding != ENCODING_UTF8) {
        length = convert_utf16(bytes, encoding, text);
    } else if (length > 0) {
        memcpy(text, bytes.start, length);
    }
    // A zero byte would hide the rest of the file from every reader.
    for (size_t i = 0; i < length; i++) {
        text[i] = (char)(text[i] ? text[i] : ' ');
    }
    if (strncmp(text, "\xEF\xBB\xBF", 3) == 0) {
        memmove(text, text + 3, length - 2);
    }
    return text;
}
