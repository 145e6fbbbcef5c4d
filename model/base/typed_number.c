#include "model/base/typed_number.h"

#include <float.h>
#include <math.h>
#include <string.h>
#include <strings.h>

#include "model/base/js_number.h"
#include "model/base/large_numbers.h"

enum { DIGITS_MAX = 420 }; // 1e308 written out, with its commas

// "1,200.5 million cookies" is the digits "1,200.5" and the word "million".
typedef struct {
    Label typed; // all of it, to quote
    char digits[DIGITS_MAX];
    Label word;
} Parts;

static Slice without_ending(Slice text, const char *ending) {
    const size_t length = strlen(ending);
    const bool ends_so =
        text.length > length && strncasecmp(text.start + text.length - length, ending, length) == 0;
    return ends_so ? slice_trim((Slice){text.start, text.length - length}) : text;
}

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

// An "e" belongs to the digits only if an exponent follows it.
static size_t digits_length(Slice text) {
    size_t length = 0;
    while (length < text.length) {
        const char character = text.start[length];
        const char next = (char)(length + 1 < text.length ? text.start[length + 1] : ' ');
        const bool is_exponent = (character == 'e' || character == 'E') &&
                                 (is_digit(next) || next == '+' || next == '-');
        if (!is_digit(character) && !is_exponent && !strchr("+-.,", character)) {
            break;
        }
        length++;
    }
    return length;
}

static Parts parts_of(Slice text) {
    static const char *const units[] = {"per second", "a second", "/s", "cookies", "cookie"};
    text = slice_trim(text);
    Parts parts = {.typed = slice_label(text)};
    for (int i = 0; i < COUNT_OF(units); i++) {
        text = without_ending(text, units[i]);
    }
    const size_t length = digits_length(text);
    const Slice word = slice_trim((Slice){text.start + length, text.length - length});
    TEXT_SET(parts.digits, "%.*s", (int)length, text.start);
    parts.word = slice_label(word);
    return parts;
}

// As in 1,200,000: one to three digits that do not start with 0, and then threes.
static bool commas_part_thousands(const char *digits) {
    const char *at = digits + strspn(digits, "+-");
    const size_t lead = strspn(at, "0123456789");
    if (lead == 0 || lead > 3 || at[0] == '0') {
        return false;
    }
    for (at += lead; at[0] == ',' && strspn(at + 1, "0123456789") == 3;) {
        at += 4;
    }
    return !strchr(at, ',');
}

static bool drop_commas(Parts *parts, Problem *problem) {
    if (!strchr(parts->digits, ',')) {
        return true;
    }
    // Nothing prints "1,200 million", and half the world would mean 1.2 million by it.
    if (!commas_part_thousands(parts->digits) || parts->word.text[0]) {
        return problem_set(problem,
                           "'%s' has a comma that may stand for a decimal point; write decimals "
                           "with a point, as in 1.5, and thousands as 1500 or 1,500",
                           parts->typed.text);
    }
    char *out = parts->digits;
    for (const char *at = parts->digits; *at; at++) {
        if (*at != ',') {
            *out = *at;
            out++;
        }
    }
    *out = '\0';
    return true;
}

// The power of a thousand that the word stands for, or 0. Of two that share a suffix it is the
// lower, since no bakery reaches the other.
static int power_named(const char *word) {
    for (int power = 1; power <= NAMED_POWERS; power++) {
        if (strcasecmp(word, power_name(power).text) == 0 ||
            strcasecmp(word, power_suffix(power).text) == 0) {
            return power;
        }
    }
    return 0;
}

// Through text, so that 1.2 quadrillion is the very number that 1.2e15 is. NAN for no number.
static double scaled(const char *digits, int exponent) {
    char text[DIGITS_MAX + 8];
    TEXT_SET(text, "%se%d", digits, exponent);
    double number = NAN;
    return slice_to_number(slice_of(exponent ? text : digits), &number) ? number : NAN;
}

// The word of "1 in 335" is "in 335".
static double one_in(const Parts *parts) {
    Problem ignored;
    double tries = 0;
    const bool is_read = number_parse(slice_of(parts->word.text + strlen("in ")), DBL_MIN, DBL_MAX,
                                      false, &tries, &ignored);
    return is_read ? scaled(parts->digits, 0) / tries : NAN;
}

// Sets NAN for what is no number at all.
static bool read_value(Parts *parts, NumberMeasure measure, double *value, Problem *problem) {
    const char *word = parts->word.text;
    const int power = word[0] ? power_named(word) : 0;
    if (!drop_commas(parts, problem)) {
        return false;
    }
    if (!word[0] || power > 0) {
        *value = scaled(parts->digits, 3 * power);
    } else if (strcmp(word, "%") == 0 && measure != MEASURE_AMOUNT) {
        *value = scaled(parts->digits, measure == MEASURE_SHARE ? -2 : 0);
    } else if (strncasecmp(word, "in ", strlen("in ")) == 0 && measure == MEASURE_SHARE) {
        *value = one_in(parts);
    } else {
        *value = NAN;
    }
    return true;
}

static Label example_for(NumberKind kind) {
    if (kind.measure == MEASURE_SHARE) {
        return label_of(", as in 0.1 or 10%%");
    }
    return label_of("%s", kind.high == DBL_MAX ? ", as in 1,200,000 or 1.2 million" : "");
}

bool typed_number_parse(Slice text, NumberKind kind, double *out, Problem *problem) {
    Parts parts = parts_of(text);
    double number = NAN;
    if (!read_value(&parts, kind.measure, &number, problem)) {
        return false;
    }
    if (number >= kind.low && number <= kind.high && (!kind.is_whole || number == floor(number))) {
        *out = number == 0 ? 0 : number; // never -0
        return true;
    }
    const JsNumber low = js_number(kind.low);
    const Label range = kind.high == DBL_MAX
                            ? label_of("of %s or more", low.text)
                            : label_of("from %s to %s", low.text, js_number(kind.high).text);
    return problem_set(problem, "'%s' is not allowed; give a %snumber %s%s", parts.typed.text,
                       kind.is_whole ? "whole " : "", range.text, example_for(kind).text);
}

bool number_parse(Slice text, double low, double high, bool whole, double *out, Problem *problem) {
    return typed_number_parse(text, (NumberKind){low, high, whole, MEASURE_AMOUNT}, out, problem);
}
