// Everything is drawn in Unicode; this finds stand-ins where a terminal cannot show it.
#pragma once

#include <stdint.h>

typedef enum {
    CHARSET_UNICODE,
    CHARSET_CONSOLE, // the Linux console's font: lines, whole and half blocks, a few arrows
    CHARSET_ASCII,
} Charset;

// A character of the same width that the charset has. Unknown ones become '?' in ASCII.
uint32_t glyph_in(Charset charset, uint32_t character);
// The cells that a character takes: 0, 1 or 2.
int glyph_width(uint32_t character);
int text_width(const char *text);
