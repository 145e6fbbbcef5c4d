#include "tests/support/checksum.h"

#include <stdlib.h>
#include <string.h>

#include "model/base/text.h"

uint16_t checksum_add(uint16_t checksum, uint32_t value) {
    enum { MIXER = 257, CHECKSUMS = 65521 }; // both prime
    return (uint16_t)(((uint32_t)checksum * MIXER + value) % CHECKSUMS);
}

static uint16_t add_bytes(uint16_t checksum, const char *bytes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        checksum = checksum_add(checksum, (unsigned char)bytes[i]);
    }
    return checksum;
}

uint16_t checksum_of_text(const char *text) {
    enum { LONG_FRACTION = 7 };
    uint16_t checksum = 0;
    while (*text) {
        const size_t whole = strspn(text, "0123456789");
        if (whole > 0 && text[whole] == '.' &&
            strspn(text + whole + 1, "0123456789") >= LONG_FRACTION) {
            char *end = NULL;
            const Label rounded = label_of("%.6g", strtod(text, &end));
            checksum = add_bytes(checksum, rounded.text, strlen(rounded.text));
            text = end;
        } else {
            const size_t count = whole > 0 ? whole : 1;
            checksum = add_bytes(checksum, text, count);
            text += count;
        }
    }
    return checksum;
}
