// Times spelled as js_number spells them, but without printf, for loops that spell millions.
#pragma once

#include "model/base/js_number.h"

// Writes js_number(ms).text, terminator included, to `out`, which has room for a JsNumber.
void js_timestamp(double ms, char *out);
