#include "model/lumps/lump_routes.h"

LumpRoutes lump_routes(const Scenario *scenario, const LumpMeans *means, BitSet required,
                       int64_t now) {
    const int stride = means->grandmas_matter ? 1 : GRANDMAS_PER_RANK;
    const bool growing = lump_harvests_at(scenario, lump_ages(scenario).fall, now) == 0;
    LumpRoutes routes = {.list = allocate(POWER_COUNT * (SHORTENING_MAX + 1), sizeof(LumpRoute))};
    for (unsigned power = 0; power < POWER_COUNT; power++) {
        for (int shortening = 0; shortening <= SHORTENING_MAX; shortening += stride) {
            const LumpPace pace = {shortening, power};
            if (!lump_pace_is_open(means, pace, required)) {
                continue;
            }
            const double fall = lump_pace_fall(scenario, pace);
            const int fallen = lump_harvests_at(scenario, fall, now);
            if (growing && fallen > 0) {
                routes.too_late++;
            } else {
                routes.list[routes.count++] =
                    (LumpRoute){pace, fall, max_int(scenario->harvests, fallen)};
            }
        }
    }
    return routes;
}
