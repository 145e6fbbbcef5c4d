// Numbers as people read them.
#pragma once

#include <math.h>

#include "model/base/vocabulary.h"

// Which way a figure should move. It decides the colour of a change.
typedef enum { MORE_IS_BETTER, LESS_IS_BETTER, NO_PREFERENCE } Preference;

// Declares `text`, holding the formatted arguments of the function that it stands in.
#define FORMATTED(text, format)                                                                    \
    char text[2048] = "";                                                                          \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    text_set_from(text, sizeof(text), format, arguments);                                          \
    va_end(arguments)

// How chances are shown; one key cycles it everywhere.
typedef enum { DIGITS_PERCENT, DIGITS_ONE_IN, DIGITS_ALL, DIGITS_COUNT } Digits;
extern const Vocabulary DIGITS_WORDS;

typedef enum {
    ROUGHLY,  // two digits, for a picture or a simulated figure: "15%", "0.30%", "<0.01%"
    CLOSELY,  // "19.49%", "0.299%"
    AS_GIVEN, // a round figure with no more digits than it has, "37.5%"; any other, closely
} Precision;

// Every chance and share is written by this. It never rounds to 0% or 100%.
Label format_percent(double share, Precision precision);
// For a table: closely; or "1 in 335"; or every digit.
Label format_chance(double chance, Digits digits);
// Of work: "52%", rounded down.
Label format_progress(double fraction);
// "7,430"
Label format_count(double count);
// About three significant digits, never an exponent below a billion: "0.0120", "4.95", "1,234".
Label format_number(double number);
// As the game counts cookies: "3.3 quindecillion".
Label format_cookies(double cookies);
// The two largest units: "4 h 50 min", "38 s"; "never" for an infinite time.
Label format_duration(double seconds);
// To about two digits, for an estimate: "4 h 50 min", "16 h", "12 d".
Label format_rough_duration(double seconds);
// Local time, with as much of the date as it needs to be clear at `now`: "Sat 14:02". In the hour
// that repeats when clocks go back, also its zone: "Sun 02:30 CEST".
Label format_clock(double ms, int64_t now);
// "" for 1, else "s".
const char *plural(double count);

// The key of a setting or option as words: "farm-level" is "Farm level".
Label format_key(const char *key);
