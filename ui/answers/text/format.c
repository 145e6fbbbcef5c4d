#include "ui/answers/text/format.h"

#include <float.h>
#include <math.h>
#include <string.h>
#include <time.h>

#include "model/base/js_number.h"
#include "model/base/large_numbers.h"

static const Name DIGITS_NAMES[DIGITS_COUNT] = {
    {"percent", "percent"}, {"one-in", "1 in N"}, {"all", "every digit"}};
const Vocabulary DIGITS_WORDS = VOCABULARY(DIGITS_NAMES);

static int decimals_for(double number, int significant) {
    return max_int(0, significant - 1 - (int)floor(log10(fabs(number))));
}

Label format_count(double count) {
    if (!(fabs(count) < 1e15)) {
        // A sum can outgrow the largest number that a double holds. No number at all is a dash.
        return count == INFINITY ? label_of("over %.2g", DBL_MAX)
               : isfinite(count) ? label_of("%.3g", count)
                                 : label_of("–");
    }
    const Label digits = label_of("%.0f", fabs(count));
    Label label = label_of("%s", count <= -0.5 ? "-" : "");
    const size_t length = strlen(digits.text);
    for (size_t i = 0; i < length; i++) {
        TEXT_APPEND(label.text, "%s%c", i > 0 && (length - i) % 3 == 0 ? "," : "", digits.text[i]);
    }
    return label;
}

Label format_number(double number) {
    if (!(fabs(number) < 99.95) || number == 0) {
        return format_count(number);
    }
    if (fabs(number) < 1e-6) {
        return label_of("%.2e", number);
    }
    return label_of("%.*f", decimals_for(number, 3), number);
}

Label format_cookies(double cookies) {
    enum { LAST_SHORT_NAME = 22 };      // an unvigintillion; later names would not fit a column
    if (cookies > 0 && cookies < 100) { // a first cursor makes a tenth of a cookie a second
        return label_of("%g", round(cookies * 100) / 100);
    }
    if (!(cookies >= 1e6) || !isfinite(cookies)) {
        return format_count(cookies);
    }
    const int thousands = (int)floor(log10(cookies) / 3);
    if (thousands > LAST_SHORT_NAME) {
        return label_of("%.3g", cookies);
    }
    return label_of("%.4g %s", cookies / pow(1000, thousands), power_name(thousands).text);
}

Label format_percent(double chance) {
    const double percent = chance * 100;
    if (!(percent > 0)) {
        return label_of("0%%");
    }
    if (percent >= 99.995) {
        return label_of("%s", chance > 1 - 1e-13 ? "100%" : ">99.99%");
    }
    if (percent < 1e-5) {
        return label_of("%.1e%%", percent);
    }
    const int decimals = percent >= 1 ? 2 : decimals_for(percent, percent < 0.01 ? 2 : 3);
    return label_of("%.*f%%", decimals, percent);
}

Label format_percent_in(double chance, int width) {
    Label label = format_percent(chance);
    const double percent = chance * 100;
    for (int decimals = width - 2; (int)strlen(label.text) > width && decimals >= 0; decimals--) {
        const Label digits = label_of("%.*f%%", decimals, percent);
        // The leading zero goes before the last digit that is not zero does.
        const bool tight = percent < 0.095 && (int)strlen(digits.text) > width;
        const bool keeps_two = percent >= 9.5 * pow(10, -(decimals - 1));
        label = tight && !keeps_two ? label_of("%s", digits.text + 1) : digits;
    }
    if (percent > 0 && !strpbrk(label.text, "123456789")) {
        // In four cells "<.1%" would stand beside ".02%", and look the larger.
        return width < 5 ? label_of("≈0%%")
                         : label_of("<%s.%0*d%%", width > 5 ? "0" : "", max_int(2, width - 4), 1);
    }
    return chance < 1 - 1e-13 && strncmp(label.text, "100", 3) == 0 ? label_of(">99%%") : label;
}

Label format_chance(double chance, Digits digits) {
    if (digits == DIGITS_ALL && isfinite(chance)) {
        return label_of("%s", js_number(chance).text);
    }
    if (digits == DIGITS_ONE_IN && chance > 1e-300) {
        return label_of("1 in %s", format_number(1 / chance).text);
    }
    return format_percent(chance);
}

Label format_duration(double seconds) {
    static const struct {
        double seconds;
        const char *name;
    } units[] = {{365.25 * 86400, "y"}, {86400, "d"}, {3600, "h"}, {60, "min"}, {1, "s"}};
    if (!(seconds < 1e15)) {
        return label_of("never");
    }
    for (int i = 0; i + 1 < COUNT_OF(units); i++) {
        const double rounded = round(seconds / units[i + 1].seconds) * units[i + 1].seconds;
        const double whole = floor(rounded / units[i].seconds);
        if (whole >= 1 && seconds >= units[i].seconds - 0.5) {
            const double rest = floor(fmod(rounded, units[i].seconds) / units[i + 1].seconds);
            const Label first = label_of("%s %s", format_count(whole).text, units[i].name);
            return rest == 0 || whole >= 100
                       ? first
                       : label_of("%s %.0f %s", first.text, rest, units[i + 1].name);
        }
    }
    return label_of("%.0f s", fmax(0, seconds));
}

long offset_from_utc(time_t seconds) {
    struct tm local;
    return localtime_r(&seconds, &local) ? local.tm_gmtoff : 0;
}

// Whether clocks go back around this moment, so that another one reads the same.
static bool is_repeated(time_t seconds) {
    const time_t day = MS_PER_DAY / MS_PER_SECOND;
    const long setback = offset_from_utc(seconds - day) - offset_from_utc(seconds + day);
    return setback > 0 && offset_from_utc(seconds - setback) != offset_from_utc(seconds + setback);
}

Label format_clock(double ms, int64_t now) {
    const time_t seconds = fabs(ms) < 1e17 ? (time_t)floor(ms / MS_PER_SECOND) : 0;
    const double days = (ms - (double)now) / MS_PER_DAY;
    struct tm local;
    if (!(fabs(ms) < 1e17) || !localtime_r(&seconds, &local)) {
        return label_of("–");
    }
    Label label = {""};
    if (days > -1.5 && days < 5) {
        strftime(label.text, sizeof label.text, "%a %H:%M", &local);
    } else if (fabs(days) < 150) {
        strftime(label.text, sizeof label.text, "%a %d %b %H:%M", &local);
    } else {
        strftime(label.text, sizeof label.text, "%Y-%m-%d %H:%M", &local);
    }
    return is_repeated(seconds) ? label_of("%s %s", label.text, local.tm_zone) : label;
}

const char *plural(double count) {
    return count == 1 ? "" : "s";
}
