// The C library's dates, for seconds since 1970. Each is false for a time that it cannot date.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <time.h>

bool utc_date(double seconds, struct tm *date);
bool local_date(double seconds, struct tm *date);
// Of the local zone at that time, in seconds east.
int32_t offset_from_utc(int64_t seconds);
