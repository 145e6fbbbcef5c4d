#include "model/base/local_time.h"

int32_t zone_at(LocalTime place, int64_t ms) {
    if (place.change.at == 0) {
        return place.zone;
    }
    return ms < place.change.at ? place.change.zone_before : place.change.zone_after;
}

int64_t moment_on_wall(LocalTime place, int64_t wall_ms) {
    const int64_t change = place.change.at;
    const int64_t before = wall_ms - (int64_t)zone_at(place, change - 1) * MS_PER_SECOND;
    const int64_t after = wall_ms - (int64_t)zone_at(place, change) * MS_PER_SECOND;
    if (change == 0 || before < change) {
        return before;
    }
    return after > change ? after : change;
}
