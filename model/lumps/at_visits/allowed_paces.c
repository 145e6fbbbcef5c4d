#include "model/lumps/at_visits/allowed_paces.h"

#include <math.h>
#include <stdlib.h>

#include "model/base/sort.h"
#include "model/lumps/at_visits/lump_import.h"
#include "model/lumps/reachable_paces.h"
#include "model/production/prices.h"

// One to change the aura, and one to change it back.
enum { SACRIFICES_FOR_AN_AURA = 2 };

static bool aura_can_be_put_back(const Scenario *scenario, double most) {
    const Building highest = scenario_highest_building(scenario);
    if (highest == BUILDING_COUNT) {
        return true;
    }
    const int32_t owned = scenario_building_count(scenario, highest);
    return building_price(scenario, highest, max_int(0, owned - SACRIFICES_FOR_AN_AURA), owned) <=
           most;
}

static BitSet conditions_for(const Scenario *scenario, const Wishes *wishes, double most) {
    const bool keeps_auras = has_bit(wishes->untouched, POSSESSION_AURAS) ||
                             has_bit(wishes->untouched, POSSESSION_BUILDINGS) ||
                             !aura_can_be_put_back(scenario, most);
    const bool keeps_gods = has_bit(wishes->untouched, POSSESSION_GODS);
    return (keeps_auras ? bit_of(CONDITION_KEEP_AURAS) : 0) |
           (keeps_gods ? bit_of(CONDITION_KEEP_PANTHEON) : 0);
}

// A sale brings in a quarter of what it then costs to buy back.
static bool grandmas_are_allowed(const Scenario *scenario, const Wishes *wishes, int32_t grandmas,
                                 double most) {
    const int32_t owned = scenario->grandmas;
    if (grandmas >= owned) {
        return building_list_price(scenario, BUILDING_GRANDMA, owned, grandmas) <= most;
    }
    const double buying_back = building_list_price(scenario, BUILDING_GRANDMA, grandmas, owned);
    return !has_bit(wishes->untouched, POSSESSION_BUILDINGS) &&
           buying_back * (1 - REFUND_SHARE) <= most;
}

static int by_fall(const void *left, const void *right) {
    const AllowedPace *a = left;
    const AllowedPace *b = right;
    return a->fall != b->fall ? (a->fall > b->fall) - (a->fall < b->fall)
                              : (int)a->pace.power - (int)b->pace.power;
}

AllowedPaces allowed_paces(const Scenario *scenario, const Wishes *wishes, BitSet required) {
    const double most =
        wishes->lasting_changes ? INFINITY : fmin(scenario->bank, import_spending_limit(scenario));
    AllowedPaces allowed = {.means = lump_means(scenario),
                            .required = required | conditions_for(scenario, wishes, most)};
    const ReachablePaces reachable = reachable_paces(scenario, &allowed.means, allowed.required, 0);
    allowed.list = allocate((size_t)reachable.count + 1, sizeof *allowed.list);
    for (int i = 0; i < reachable.count; i++) {
        const LumpPace pace = reachable.list[i].pace;
        const LumpWays ways = lump_ways(&allowed.means, pace, EVERY_PHASE, allowed.required);
        for (int way = 0; way < ways.count && ways.efforts[way] < EFFORT_DOUBTFUL; way++) {
            if (grandmas_are_allowed(scenario, wishes, ways.setups[way].grandmas, most)) {
                allowed.list[allowed.count] =
                    (AllowedPace){pace, reachable.list[i].fall, ways.efforts[way]};
                allowed.count++;
                break;
            }
        }
    }
    free(reachable.list);
    sort_stably(allowed.list, (size_t)allowed.count, sizeof *allowed.list, by_fall);
    return allowed;
}
