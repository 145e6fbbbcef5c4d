#include "model/lessons/lump_strips.h"

#include "model/bakery/lump_timing.h"
#include "model/lessons/mechanisms.h"
#include "model/lumps/lump_type.h"

LumpStrip lump_strip(const Scenario *scenario, StripKind kind, int64_t now) {
    LumpStrip strip = {.tally = {0}};
    Scenario changed = *scenario;
    for (int i = 0; i < STRIP_LENGTH; i++) {
        // The total goes with the grandmas, and switches Rigidel on and off.
        changed.grandmas = kind == STRIP_GRANDMAS ? i + 1 : scenario->grandmas;
        changed.buildings = scenario->buildings + changed.grandmas - scenario->grandmas;
        const int fallen = lump_harvests_at(&changed, lump_ages(&changed).fall, now);
        changed.harvests = max_int(scenario->harvests, fallen) + (kind == STRIP_DAYS ? i : 0);
        const int later = kind == STRIP_MILLISECONDS ? i - STRIP_LENGTH / 2 : 0;
        strip.born[i] = lump_next_born(&changed) + later;
        strip.types[i] = lump_type_born_at(scenario, strip.born[i]);
        strip.tally[strip.types[i]]++;
    }
    return strip;
}

Scenario bakery_near_golden(int sold) {
    for (Scenario bakery = plain_bakery();; bakery.lump_time++) {
        Scenario fewer = bakery;
        fewer.grandmas -= sold;
        const double born = lump_next_born(&fewer);
        fewer.grandmas = bakery.grandmas - 1;
        if (lump_type_born_at(&bakery, born) == LUMP_GOLDEN &&
            lump_type_born_at(&bakery, born - 1) != LUMP_GOLDEN &&
            lump_type_born_at(&bakery, born + 1) != LUMP_GOLDEN &&
            lump_type_born_at(&bakery, lump_next_born(&bakery)) == LUMP_NORMAL &&
            lump_type_born_at(&bakery, lump_next_born(&fewer)) != LUMP_NORMAL) {
            return bakery;
        }
    }
}
