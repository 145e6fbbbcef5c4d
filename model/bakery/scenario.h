// Everything that the odds depend on, as one plain value: copy it to undo, compare or try things.
#pragma once

#include "model/bakery/plot.h"
#include "model/bakery/rules.h"

enum {
    AURA_SLOTS = 2,
    PANTHEON_SLOTS = 3, // diamond, ruby, jade
    SECOND_AURA_LEVEL = 27,
    SWAPS_MAX = 3,
    REFILL_WAIT_SECONDS = 15 * 60,
    BUFF_TIMERS_MAX = 16,
    VISITS_MAX = 48, // a day
    SEED_SIZE = 64,
    COUNT_MAX = 100000000, // of one building, and of any level
};

// Where a scenario came from. None of this changes a chance.
typedef struct {
    double version;   // of the game that wrote the save; 0 without a save
    int64_t saved_at; // ms since 1970; 0 if unknown
    char bakery[128];
} Origin;

typedef struct {
    Buff buff;
    Building building; // of a building special or debuff
    double left;       // seconds; 0 marks the end of a list
    double length;     // as it began, on which Stretch Time reckons
} BuffTimer;

typedef struct {
    int16_t count;
    int16_t minutes[VISITS_MAX]; // past local midnight, in order
} VisitTimes;

// settings.c documents each member.
typedef struct {
    RuleSet rules;
    Edition edition;
    char seed[SEED_SIZE];
    Phase phase;
    int32_t pledges;
    int64_t pledge_ends;
    Season season;
    Season holiday;
    int32_t season_switches;
    int64_t season_ends;
    bool born_again;
    BitSet cheats;
    Aura auras[AURA_SLOTS]; // an empty slot comes last; scenario_aura_in gives the game's order
    bool first_aura_empty;
    God pantheon[PANTHEON_SLOTS];
    BitSet upgrades;
    BitSet buffs;
    int32_t other_buffs;
    BuffTimer buff_timers[BUFF_TIMERS_MAX]; // see buffs.h
    int32_t buildings;
    int32_t grandmas;
    int32_t towers;
    int32_t building_counts[BUILDING_COUNT]; // read through scenario_building_count
    int32_t farm_level;
    int32_t temple_level;
    int32_t tower_level;
    int32_t dragon_level;
    int32_t swaps;
    int64_t swap_time;
    int32_t wrinklers;
    int32_t on_screen;
    int64_t spells_cast;
    double magic;
    double baked;
    double bank;
    double production;
    bool lumps;
    int32_t lumps_held;
    double refill_wait;
    int64_t lump_time; // 0 if unknown
    LumpType lump_type;
    int32_t discrepancy;
    int32_t harvests;
    Soil soil;
    int64_t soil_time;
    bool seedless;
    bool frozen;
    int64_t next_tick;
    BitSet seeds;
    Plot plot;
    VisitTimes visits; // read through visit_times
    bool game_runs;
    int32_t visit_minutes;
    Origin origin;
} Scenario;

// Every setting at its default: a late-game bakery with a lump growing at `now` (ms since 1970).
Scenario scenario_defaults(int64_t now);
// The defaults, with each building counted as in a save.
Scenario scenario_demo(int64_t now);

// Whether nothing at all differs. It reads every byte, so no member can be left out of it.
bool scenario_is_same(const Scenario *a, const Scenario *b);

static inline const RuleTraits *scenario_traits(const Scenario *scenario) {
    return &RULE_SETS[scenario->rules];
}

bool scenario_owns(const Scenario *scenario, Upgrade upgrade);
bool scenario_has_buff(const Scenario *scenario, Buff buff);
bool scenario_has_aura(const Scenario *scenario, Aura aura);
bool scenario_has_trained(const Scenario *scenario, Aura aura);
// 1 if equipped, plus 0.1 through Reality Bending.
double scenario_aura_power(const Scenario *scenario, Aura aura);
// Puts `aura` in a slot, takes it out of the other, and moves an empty slot last.
void scenario_equip(Scenario *scenario, int slot, Aura aura);
// The dragon's slots as the game has them, where the first may be the empty one.
Aura scenario_aura_in(const Scenario *scenario, int slot);
void scenario_set_aura_in(Scenario *scenario, int slot, Aura aura);
// 0 to 2, or -1 if the god is not in the pantheon.
int scenario_god_slot(const Scenario *scenario, God god);
// 1 (strongest) to 3, raised by Supreme Intellect; 0 if the god is not in the pantheon.
int scenario_god_rank(const Scenario *scenario, God god);
// The angriest phase that the bakery's research allows.
Phase scenario_highest_phase(const Scenario *scenario);
// The `grandmas` and `towers` settings for those two; else the count from the save, or 0.
int32_t scenario_building_count(const Scenario *scenario, Building building);
// False for a bakery given by settings alone, of which only the total, grandmas and towers are
// known.
bool scenario_counts_are_known(const Scenario *scenario);
// Changes a count and the total together. With BUILDING_COUNT, only the total changes.
void scenario_add_buildings(Scenario *scenario, Building building, int32_t more);
// The one that a change of aura sacrifices; BUILDING_COUNT if there is none, or it is unknown.
Building scenario_highest_building(const Scenario *scenario);
// Whether a pledge holds the grandmas at this time.
bool scenario_is_pledged(const Scenario *scenario, int64_t time);
