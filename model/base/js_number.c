#include "model/base/js_number.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "model/base/text.h"

typedef struct {
    char digits[18];
    int count;
    int point; // how many digits stand before the decimal point; may be negative
} Decimal;

static Decimal shortest_decimal(double value) {
    char text[32] = "";
    // Fifteen digits always survive a round trip, so trying fewer only matters for subnormals.
    for (int digits = isnormal(value) ? 15 : 1; digits <= 17; digits++) {
        TEXT_SET(text, "%.*e", digits - 1, value);
        if (strtod(text, NULL) == value) {
            break;
        }
    }
    Decimal decimal = {"", 0, 0};
    const char *at = text;
    for (; *at && *at != 'e'; at++) {
        if (*at != '.') {
            decimal.digits[decimal.count] = *at;
            decimal.count++;
        }
    }
    while (decimal.count > 1 && decimal.digits[decimal.count - 1] == '0') {
        decimal.count--;
        decimal.digits[decimal.count] = '\0';
    }
    decimal.point = (int)strtol(at + 1, NULL, 10) + 1;
    return decimal;
}

JsNumber js_number(double value) {
    static const char zeros[] = "000000000000000000000";
    JsNumber out = {""};
    TEXT_SET(out.text, "%s", value < 0 ? "-" : "");
    if (!isfinite(value)) {
        TEXT_APPEND(out.text, "%s", isnan(value) ? "NaN" : "Infinity");
        return out;
    }
    const Decimal d = shortest_decimal(fabs(value));
    if (d.point > 21 || d.point <= -6) {
        TEXT_APPEND(out.text, "%c%s%se%+d", d.digits[0], d.count > 1 ? "." : "", d.digits + 1,
                    d.point - 1);
    } else if (d.point >= d.count) {
        TEXT_APPEND(out.text, "%s%.*s", d.digits, d.point - d.count, zeros);
    } else if (d.point > 0) {
        TEXT_APPEND(out.text, "%.*s.%s", d.point, d.digits, d.digits + d.point);
    } else {
        TEXT_APPEND(out.text, "0.%.*s%s", -d.point, zeros, d.digits);
    }
    return out;
}
