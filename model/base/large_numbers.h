// The game's names for the powers of a thousand, long and short.
#pragma once

#include "model/base/text.h"

enum { NAMED_POWERS = 100 }; // from a thousand (1) to a novemnonagintillion (100)

// "million" for 2.
Label power_name(int power);
// "M" for 2. Five of them stand for two powers each: "T" is 4 and 31.
Label power_suffix(int power);
