#include "tests/support/casters.h"

#include <stdlib.h>

#include "model/bakery/buffs.h"
#include "ui/answers/moves/move_json.h"

static bool one_in(QuickRandom *random, int count) {
    return quick_random_below(random, count) == 0;
}

Scenario random_caster(QuickRandom *random) {
    static const Buff buffs[] = {BUFF_MAGIC_ADEPT, BUFF_MAGIC_INEPT, BUFF_DRAGONFLIGHT};
    Scenario scenario = scenario_demo(TEST_NOW);
    scenario.rules = one_in(random, 2) ? RULES_2_052 : RULES_2_058;
    scenario.spells_cast = quick_random_below(random, 100000);
    scenario_add_buildings(&scenario, BUILDING_WIZARD_TOWER,
                           50 + quick_random_below(random, 1000) - scenario.towers);
    scenario.tower_level = 1 + quick_random_below(random, 10);
    scenario.magic = magic_maximum(&scenario, scenario.towers) * (one_in(random, 3) ? 0.7 : 1);
    scenario.bank = one_in(random, 6) ? 1e12 : 1e120;
    scenario.lumps_held = !one_in(random, 3);
    scenario.refill_wait = one_in(random, 4) ? 700 : 0;
    scenario.season = (Season)quick_random_below(random, SEASON_COUNT);
    scenario.season_ends = scenario.season == SEASON_NONE
                               ? 0
                               : TEST_NOW + (1 + quick_random_below(random, 90)) * MS_PER_MINUTE;
    scenario.auras[0] = one_in(random, 2) ? AURA_SUPREME_INTELLECT : scenario.auras[0];
    scenario.upgrades &= one_in(random, 5) ? ~bit_of(UPGRADE_SEASON_SWITCHER) : ~(BitSet)0;
    scenario.upgrades &= one_in(random, 5) ? ~bit_of(UPGRADE_SERENDIPITY) : ~(BitSet)0;
    if (one_in(random, 2)) {
        scenario.upgrades |= bit_of(UPGRADE_ELDER_COVENANT);
        scenario.phase = PHASE_APPEASED;
        scenario.wrinklers = 0;
    }
    if (one_in(random, 4)) {
        buff_renew(&scenario, buffs[quick_random_below(random, COUNT_OF(buffs))], 200);
    }
    return scenario;
}

Followed follow_script(const Scenario *scenario, const Script *script, double pace) {
    cJSON *advice = cJSON_CreateObject();
    json_add_moves(advice, script);
    char *text = cJSON_PrintUnformatted(advice);
    cJSON *parsed = cJSON_Parse(text);
    const Followed followed = follow_moves(scenario, json_member(parsed, "moves"),
                                           (Habits){.now = TEST_NOW, .pace = pace});
    cJSON_Delete(parsed);
    free(text);
    cJSON_Delete(advice);
    return followed;
}
