#include "tests/support/saves.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "model/bakery/buffs.h"
#include "model/bakery/upgrade_ids.h"

enum { SEEDLESS_TO_NAY = 382 };

static char path[64];

static void remove_file(void) {
    unlink(path);
}

static double frames_until(int64_t end, const Scenario *scenario) {
    return end > 0 ? (double)(end - scenario->origin.saved_at) * FRAMES_PER_SECOND / 1000 : 0;
}

static void write_state(FILE *file, const Scenario *s) {
    enum { FIELDS = 52, SEASON = 22 };
    const double fields[FIELDS] = {
        [0] = s->bank,
        [1] = s->baked,
        [8] = pow(s->prestige + 0.5, 3) * 1e12,
        [9] = s->phase,
        [10] = s->pledges,
        [11] = frames_until(s->pledge_ends, s),
        [18] = s->santa_level,
        [20] = frames_until(s->season_ends, s),
        [21] = s->season_switches,
        [24] = s->wrinklers,
        [29] = s->born_again,
        [35] = s->dragon_level,
        [36] = scenario_aura_in(s, 0),
        [37] = scenario_aura_in(s, 1),
        [42] = s->lumps_held,
        [43] = s->lumps ? s->lumps_held : -1,
        [44] = (double)s->lump_time,
        [45] = s->refill_wait * FRAMES_PER_SECOND,
        [46] = s->lump_type,
        [48] = s->heralds,
    };
    for (int i = 0; i < FIELDS; i++) {
        if (i == SEASON) {
            fprintf(file, "%s;", s->season == SEASON_NONE ? "" : SEASONS[s->season].key);
        } else {
            fprintf(file, "%.17g;", fields[i]);
        }
    }
}

static void write_buildings(FILE *file, const Scenario *s) {
    for (Building building = 0; building < BUILDING_COUNT; building++) {
        fprintf(file, "%d,0,0,", scenario_building_count(s, building));
        if (building == BUILDING_FARM) {
            fprintf(file, "%d,%lld:%d:%lld:%d", s->farm_level, (long long)s->next_tick, s->soil,
                    (long long)s->soil_time, s->frozen);
        } else if (building == BUILDING_TEMPLE) {
            fprintf(file, "%d,%d/%d/%d %d %lld", s->temple_level, (int)s->pantheon[0] - 1,
                    (int)s->pantheon[1] - 1, (int)s->pantheon[2] - 1, s->swaps,
                    (long long)s->swap_time);
        } else if (building == BUILDING_WIZARD_TOWER) {
            fprintf(file, "%d,%.17g 0 %lld", s->tower_level, s->magic, (long long)s->spells_cast);
        } else {
            fprintf(file, "%d", s->building_levels[building]);
        }
        fputc(';', file);
    }
}

static void write_upgrades(FILE *file, const Scenario *s) {
    char flags[2 * 900];
    memset(flags, '0', sizeof flags);
    for (int i = 0; i < UPGRADE_COUNT; i++) {
        flags[2 * UPGRADES[i].id + 1] = has_bit(s->upgrades, i) ? '1' : '0';
    }
    for (int i = 0; i < CHEAT_COUNT; i++) {
        flags[2 * CHEATS[i].id + 1] = has_bit(s->cheats, i) ? '1' : '0';
    }
    for (int id = 0; id < UPGRADE_IDS; id++) {
        const bool is_biscuit =
            s->season_ends > 0 && !s->season_stuck && id == SEASON_BISCUITS[s->season];
        if (set_has(&s->bought, id) || is_biscuit || (id == ID_VEIL_IS_LIT && s->veil)) {
            flags[2 * id + 1] = '1';
        }
        flags[2 * (size_t)id] = set_has(&s->in_store, id) ? '1' : '0';
    }
    fwrite(flags, 1, sizeof flags, file);
}

const char *save_file_of(const Scenario *scenario) {
    if (!path[0]) {
        TEXT_SET(path, "/tmp/cookiescope-save-XXXXXX");
        close(mkstemp(path));
        atexit(remove_file);
    }
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fprintf(file, "%s||0;0;%lld;Made;%s|0|", RULE_SETS[scenario->rules].key,
            (long long)scenario->origin.saved_at, scenario->seed);
    write_state(file, scenario);
    fputc('|', file);
    write_buildings(file, scenario);
    fputc('|', file);
    write_upgrades(file, scenario);
    fputc('|', file);
    for (int id = 0; id < scenario->achievements; id++) {
        fputc(id == SEEDLESS_TO_NAY && !scenario->seedless ? '0' : '1', file);
    }
    fputc('|', file);
    for (const BuffTimer *timer = scenario->buff_timers;
         timer < scenario->buff_timers + BUFF_TIMERS_MAX && timer->left > 0; timer++) {
        fprintf(file, "%d,%.0f,%.0f,1,%d;", BUFFS[timer->buff].id,
                timer->length * FRAMES_PER_SECOND, timer->left * FRAMES_PER_SECOND,
                timer->building);
    }
    fputc('|', file);
    fclose(file);
    return path;
}

Scenario bakery_with(const char *settings) {
    Scenario scenario = scenario_demo(TEST_NOW);
    scenario_change(&scenario, settings);
    scenario.buildings = 0;
    for (Building building = 0; building < BUILDING_COUNT; building++) {
        scenario.building_counts[building] = scenario_building_count(&scenario, building);
        scenario.buildings += scenario.building_counts[building];
    }
    scenario.origin.saved_at = TEST_NOW;
    return scenario;
}
