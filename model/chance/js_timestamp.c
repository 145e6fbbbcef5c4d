#include "model/chance/js_timestamp.h"

#include <stdint.h>
#include <string.h>

static void put_digits(uint64_t value, int count, char *out) {
    for (int at = count - 1; at >= 0; at--) {
        out[at] = (char)('0' + value % 10);
        value /= 10;
    }
}

// Writes the fewest decimals that lie within half a unit of `fraction`, which counts in 2^-bits.
static void put_fraction(uint64_t fraction, int bits, char *out) {
    const uint64_t one = UINT64_C(1) << bits;
    uint64_t scale = 1;
    for (int decimals = 1;; decimals++) {
        scale *= 10;
        const uint64_t exact = fraction * scale;
        const uint64_t nearest =
            (exact + one / 2 - 1 + (exact >> bits & 1)) >> bits; // ties to even
        const uint64_t error =
            nearest * one > exact ? nearest * one - exact : exact - nearest * one;
        if (2 * error < scale) {
            out[0] = '.';
            put_digits(nearest, decimals, out + 1);
            out[decimals + 1] = '\0';
            return;
        }
    }
}

void js_timestamp(double ms, char *out) {
    enum { WHOLE_DIGITS = 13 }; // from the year 2001 to 2286
    if (!(ms >= 1e12 && ms < 1e13)) {
        memcpy(out, js_number(ms).text, sizeof(JsNumber));
        return;
    }
    const uint64_t whole = (uint64_t)(int64_t)ms;
    int bits = 13; // of the double's 53, those that the whole part leaves for the fraction
    while (whole >> (53 - bits)) {
        bits--;
    }
    const uint64_t fraction = (uint64_t)(int64_t)((ms - (double)whole) * (1 << bits));
    put_digits(whole, WHOLE_DIGITS, out);
    out[WHOLE_DIGITS] = '\0';
    if (fraction > 0) {
        put_fraction(fraction, bits, out + WHOLE_DIGITS);
    }
}
