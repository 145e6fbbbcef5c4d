#include "model/lumps/reachable_paces.h"

ReachablePaces reachable_paces(const Scenario *scenario, const LumpMeans *means, BitSet required,
                               int64_t now) {
    const int stride = means->grandmas_matter ? 1 : GRANDMAS_PER_RANK;
    const bool growing = lump_harvests_at(scenario, lump_ages(scenario).fall, now) == 0;
    ReachablePaces paces = {
        .list = allocate(POWER_COUNT * (SHORTENING_MAX + 1), sizeof(ReachablePace))};
    for (unsigned power = 0; power < POWER_COUNT; power++) {
        for (int shortening = 0; shortening <= SHORTENING_MAX; shortening += stride) {
            const LumpPace pace = {shortening, power};
            if (!lump_pace_is_open(means, pace, required)) {
                continue;
            }
            const double fall = lump_pace_fall(scenario, pace);
            const int fallen = lump_harvests_at(scenario, fall, now);
            if (growing && fallen > 0) {
                paces.too_late++;
            } else {
                paces.list[paces.count] =
                    (ReachablePace){pace, fall, max_int(scenario->harvests, fallen)};
                paces.count++;
            }
        }
    }
    return paces;
}
