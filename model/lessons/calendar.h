// ISO 8601 times. The C library can neither read an offset portably nor work without its zone.
#pragma once

#include "model/base/text.h"

// Gives the seconds since 1970 and the zone's offset; changes nothing on failure.
bool moment_parse(const char *text, int64_t *seconds, int32_t *zone);
Label moment_label(int64_t seconds, int32_t zone);
// The UTC date: "2028-02-29".
Label date_label(int64_t seconds);
