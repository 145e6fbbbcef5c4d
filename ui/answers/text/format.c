#include "ui/answers/text/format.h"

#include <float.h>
#include <math.h>
#include <string.h>

#include "model/base/js_number.h"
#include "model/base/large_numbers.h"
#include "ui/answers/text/dates.h"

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

// The sum of many chances can be this far from 1.
#define ROUNDING_ERROR 1e-12

static Label rough_percent(double percent) {
    if (percent < 0.01) {
        return label_of("<0.01%%");
    }
    if (percent >= 99.5 && percent < 100) {
        return label_of(">99%%");
    }
    const int decimals = percent >= 9.95 ? 0 : percent >= 0.995 ? 1 : percent >= 0.0995 ? 2 : 3;
    return label_of("%.*f%%", decimals, percent);
}

static Label close_percent(double percent) {
    if (percent >= 99.995 && percent < 100) {
        return label_of(">99.99%%");
    }
    if (percent < 1e-5) {
        return label_of("%.1e%%", percent);
    }
    const int decimals = percent >= 1 ? 2 : decimals_for(percent, percent < 0.01 ? 2 : 3);
    return label_of("%.*f%%", decimals, percent);
}

// Whether it ends within four significant digits, and within four decimals.
static bool is_round(double percent) {
    const double scaled = percent * pow(10, fmin(4, 3 - floor(log10(percent))));
    return fabs(scaled - round(scaled)) < 1e-9 * scaled && fabs(percent - 100) > 1e-5;
}

Label format_percent(double share, Precision precision) {
    if (!(share > 0)) {
        return label_of("0%%");
    }
    if (fabs(share - 1) < ROUNDING_ERROR) {
        return label_of("100%%");
    }
    const double percent = share * 100;
    if (precision == AS_GIVEN && is_round(percent)) {
        return label_of("%.7g%%", percent);
    }
    return precision == ROUGHLY ? rough_percent(percent) : close_percent(percent);
}

Label format_progress(double fraction) {
    return label_of("%.0f%%", floor(fmin(1, fmax(0, fraction)) * 100));
}

Label format_chance(double chance, Digits digits) {
    if (digits == DIGITS_ALL && isfinite(chance)) {
        return label_of("%s", js_number(chance).text);
    }
    if (digits == DIGITS_ONE_IN && chance > 1e-300) {
        return label_of("1 in %s", format_number(1 / chance).text);
    }
    return format_percent(chance, CLOSELY);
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

Label format_rough_duration(double seconds) {
    static const struct {
        double from;
        double step;
    } steps[] = {{10.0 * SECONDS_PER_DAY, SECONDS_PER_DAY},
                 {10.0 * SECONDS_PER_HOUR, SECONDS_PER_HOUR},
                 {10.0 * SECONDS_PER_MINUTE, SECONDS_PER_MINUTE}};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        if (seconds >= steps[i].from) {
            return format_duration(round(seconds / steps[i].step) * steps[i].step);
        }
    }
    return format_duration(seconds);
}

// Whether clocks go back around this moment, so that another one reads the same.
static bool is_repeated(int64_t seconds) {
    const int64_t day = MS_PER_DAY / MS_PER_SECOND;
    const int32_t setback = offset_from_utc(seconds - day) - offset_from_utc(seconds + day);
    return setback > 0 && offset_from_utc(seconds - setback) != offset_from_utc(seconds + setback);
}

// A browser gives the zone no name.
static Label zone_label(const struct tm *local) {
    return local->tm_zone
               ? label_of("%s", local->tm_zone)
               : label_of("UTC%+g", (double)local->tm_gmtoff * MS_PER_SECOND / MS_PER_HOUR);
}

Label format_clock(double ms, int64_t now) {
    const double seconds = floor(ms / MS_PER_SECOND);
    const double days = (ms - (double)now) / MS_PER_DAY;
    struct tm local;
    if (!local_date(seconds, &local)) {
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
    return is_repeated((int64_t)seconds) ? label_of("%s %s", label.text, zone_label(&local).text)
                                         : label;
}

const char *plural(double count) {
    return count == 1 ? "" : "s";
}

Label format_key(const char *key) {
    Label words = label_of("%s", key);
    for (char *dash = strchr(words.text, '-'); dash; dash = strchr(dash, '-')) {
        *dash = ' ';
    }
    text_capitalise(words.text);
    return words;
}
