#include "ui/answers/text/dates.h"

#include <math.h>

#include "model/base/basics.h"

// WebAssembly's time_t has 32 bits, which end in January 2038. But until 2100 the calendar repeats
// every 28 years, weekdays and all, so a later time is dated by its twin.
enum { CYCLE_YEARS = 28, CYCLE_SECONDS = (CYCLE_YEARS * 365 + CYCLE_YEARS / 4) * SECONDS_PER_DAY };
#define YEAR_2100 4102444800.0
#define FARTHEST_SECONDS 1e14 // three million years, which a `tm_year` holds

typedef struct tm *Dating(const time_t *seconds, struct tm *date);

static bool date_by(Dating *dating, double seconds, struct tm *date) {
    const bool is_narrow = sizeof(time_t) < sizeof(int64_t);
    const double first = is_narrow ? INT32_MIN : -FARTHEST_SECONDS;
    const double last = is_narrow ? YEAR_2100 : FARTHEST_SECONDS;
    if (!(seconds > first && seconds < last)) {
        return false;
    }
    int cycles = 0;
    for (; is_narrow && seconds > INT32_MAX; cycles++) {
        seconds -= CYCLE_SECONDS;
    }
    const time_t twin = (time_t)floor(seconds);
    if (!dating(&twin, date)) {
        return false;
    }
    date->tm_year += cycles * CYCLE_YEARS;
    return true;
}

bool utc_date(double seconds, struct tm *date) {
    return date_by(gmtime_r, seconds, date);
}

bool local_date(double seconds, struct tm *date) {
    *date = (struct tm){0}; // WebAssembly's leaves `tm_zone` as it finds it
    return date_by(localtime_r, seconds, date);
}

int32_t offset_from_utc(int64_t seconds) {
    struct tm local;
    return local_date((double)seconds, &local) ? (int32_t)local.tm_gmtoff : 0;
}
