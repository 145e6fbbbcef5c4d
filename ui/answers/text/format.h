// Numbers as people read them.
#pragma once

#include <math.h>
#include <time.h>

#include "model/base/vocabulary.h"

// How chances are shown; one key cycles it everywhere.
typedef enum { DIGITS_PERCENT, DIGITS_ONE_IN, DIGITS_ALL, DIGITS_COUNT } Digits;
extern const Vocabulary DIGITS_WORDS;

// "19.49%", "0.299%"; or "1 in 335"; or every digit. Never rounds to 0% or 100%.
Label format_chance(double chance, Digits digits);
Label format_percent(double chance);
// A percentage in at most `width` (4 or more) cells, for heat maps: "0.30%", "<0.01%", "≈0%".
Label format_percent_in(double chance, int width);
// "7,430"
Label format_count(double count);
// About three significant digits, never an exponent below a billion: "0.0120", "4.95", "1,234".
Label format_number(double number);
// As the game counts cookies: "3.3 quindecillion".
Label format_cookies(double cookies);
// The two largest units: "4 h 50 min", "38 s"; "never" for an infinite time.
Label format_duration(double seconds);
// Local time, with as much of the date as it needs to be clear at `now`: "Sat 14:02". In the hour
// that repeats when clocks go back, also its zone: "Sun 02:30 CEST".
Label format_clock(double ms, int64_t now);
// Of the local zone at that time, in seconds east.
long offset_from_utc(time_t seconds);
// "" for 1, else "s".
const char *plural(double count);
