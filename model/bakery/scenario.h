// Everything that the odds depend on, as one plain value: copy it to undo, compare or try things.
#pragma once

#include "model/bakery/plot.h"
#include "model/bakery/rules.h"
#include "model/base/field.h"
#include "model/base/wide_set.h"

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
    SHINY_PAYBACK = 3,     // what a shiny wrinkler gives back, beside an ordinary one
};

#define PRESTIGE_MAX 1e100 // more than the cookies that a double can count would give

// Where a scenario came from. None of this changes a chance.
typedef struct {
    double version;   // of the game that wrote the save; 0 without a save
    int64_t saved_at; // ms since 1970; 0 if unknown
    int64_t founded;  // when the bakery first started, which no ascension changes; 0 if unknown
    char bakery[128];
    bool is_whole; // all that production depends on is known, as it is from a save
    bool is_modded;
} Origin;

typedef struct {
    Buff buff;
    Building building; // of a building special or debuff
    double left;       // seconds; 0 marks the end of a list
    double length;     // as it began, on which Stretch Time reckons
    double power;      // as the game saves it; 0 stands for the usual one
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
    bool season_stuck;
    bool born_again;
    BitSet cheats;
    Aura auras[AURA_SLOTS]; // an empty slot comes last; scenario_aura_in gives the game's order
    bool first_aura_empty;
    God pantheon[PANTHEON_SLOTS];
    BitSet upgrades;
    WideSet bought; // read through upgrades_owned
    WideSet in_store;
    bool veil;
    double prestige;
    int32_t heralds;
    int32_t achievements;
    BitSet hunts_won; // their achievements
    int32_t santa_level;
    int64_t run_began;
    BitSet buffs;
    int32_t other_buffs;
    BuffTimer buff_timers[BUFF_TIMERS_MAX]; // see buffs.h
    int32_t buildings;
    int32_t grandmas;
    int32_t towers;
    int32_t building_counts[BUILDING_COUNT]; // read through scenario_building_count
    int32_t building_levels[BUILDING_COUNT]; // read through scenario_building_level
    int32_t farm_level;
    int32_t temple_level;
    int32_t tower_level;
    int32_t dragon_level;
    int32_t swaps;
    int64_t swap_time;
    int32_t wrinklers;
    int32_t shiny_wrinklers;
    double swallowed;
    int32_t on_screen;
    int64_t spells_cast;
    double magic;
    double baked;
    double bank;
    double given_production; // read through model/production/production.h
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
    int64_t brought_to; // the time that bring_to_present last took as the present; 0 if none
} Scenario;

// Every setting at its default: a late-game bakery with a lump growing at `now` (ms since 1970).
Scenario scenario_defaults(int64_t now);
// The defaults as a whole bakery, with every building and upgrade that a save would give.
Scenario scenario_demo(int64_t now);

// Whether nothing at all differs. It reads every byte, so no member can be left out of it.
bool scenario_is_same(const Scenario *a, const Scenario *b);

static inline const RuleTraits *scenario_traits(const Scenario *scenario) {
    return &RULE_SETS[scenario->rules];
}

static inline bool scenario_gives_production(const Scenario *scenario) {
    return scenario->given_production != FIELD_AUTO;
}

// The time at which Cyclius and the Century egg are read, in ms since 1970.
int64_t scenario_time(const Scenario *scenario);
bool scenario_owns(const Scenario *scenario, Upgrade upgrade);
void scenario_set_upgrade(Scenario *scenario, Upgrade upgrade, bool owned);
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
// As in the game, a god from another slot changes places with the one that is here.
void pantheon_put(God pantheon[PANTHEON_SLOTS], God god, int slot);
// 0 to 2, or -1 if the god is not in the pantheon.
int scenario_god_slot(const Scenario *scenario, God god);
// 1 (strongest) to 3, raised by Supreme Intellect; 0 if the god is not in the pantheon.
int scenario_god_rank(const Scenario *scenario, God god);
// The angriest phase that the bakery's research allows.
Phase scenario_highest_phase(const Scenario *scenario);
// The `grandmas` and `towers` settings for those two; else the count from the save, or 0.
int32_t scenario_building_count(const Scenario *scenario, Building building);
// The same for levels, of which the farm, the temple and the tower have settings of their own.
int32_t scenario_building_level(const Scenario *scenario, Building building);
// False for a bakery given by settings alone, of which only the total, grandmas and towers are
// known.
bool scenario_counts_are_known(const Scenario *scenario);
// Changes a count and the total together. With BUILDING_COUNT, only the total changes.
void scenario_add_buildings(Scenario *scenario, Building building, int32_t more);
// The one that a change of aura sacrifices; BUILDING_COUNT if there is none, or it is unknown.
Building scenario_highest_building(const Scenario *scenario);
// Whether a pledge holds the grandmas at this time.
bool scenario_is_pledged(const Scenario *scenario, int64_t time);
