#include "model/bakery/save.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "model/bakery/buffs.h"
#include "model/bakery/settings.h"
#include "model/bakery/upgrade_ids.h"
#include "model/base/js_number.h"

#define OLDEST_VERSION 2.0046
#define REFILL_FRAMES_VERSION 2.022 // older saves hold a time there, and the game waits a minute

typedef enum {
    SECTION_VERSION = 0,
    SECTION_RUN = 2,
    SECTION_STATE = 4,
    SECTION_BUILDINGS = 5,
    SECTION_UPGRADES = 6,
    SECTION_ACHIEVEMENTS = 7,
    SECTION_BUFFS = 8,
    SECTION_MODS = 9,
    SECTION_COUNT
} Section;

typedef enum {
    STATE_BANK = 0,
    STATE_BAKED = 1,
    STATE_BAKED_EARLIER = 8,
    STATE_PHASE = 9,
    STATE_PLEDGES = 10,
    STATE_PLEDGE_FRAMES = 11,
    STATE_SANTA_LEVEL = 18,
    STATE_SEASON_FRAMES = 20,
    STATE_SEASON_SWITCHES = 21,
    STATE_SEASON = 22,
    STATE_SWALLOWED = 23,
    STATE_WRINKLERS = 24,
    STATE_ASCENSION_MODE = 29,
    STATE_DRAGON_LEVEL = 35,
    STATE_FIRST_AURA = 36,
    STATE_SECOND_AURA = 37,
    STATE_SHINY_WRINKLERS = 40,
    STATE_SHINY_SWALLOWED = 41,
    STATE_LUMPS_HELD = 42,
    STATE_LUMPS_EVER = 43,
    STATE_LUMP_TIME = 44,
    STATE_REFILL_FRAMES = 45,
    STATE_LUMP_TYPE = 46,
    STATE_HERALDS = 48,
} StateField;

enum { ACHIEVEMENT_SEEDLESS = 382, ACHIEVEMENT_IDS = 643, MODE_BORN_AGAIN = 1 };
enum { LAST_LOAN_ID = 25 }; // the three loans and their interest have six ids in a row

static const int HUNT_ACHIEVEMENT_IDS[HUNT_COUNT] = {169, 108, 111};

// Shadow achievements, and those of the dungeon, give no milk.
static const int MILKLESS_ACHIEVEMENTS[] = {70,  78,  93,  94,  95,  96,  97,  98,  99,  104, 159,
                                            160, 207, 262, 271, 324, 367, 397, 463, 491, 597};

// Edited saves hold NaN and Infinity; the first counts as missing, the second as the limit.
static double number_or(Slice text, double missing, double low, double high) {
    double number = 0;
    if (!slice_to_number(text, &number) || isnan(number)) {
        return missing;
    }
    return fmin(high, fmax(low, number)) + 0.0;
}

static double amount_in(Slice text) {
    return number_or(text, 0, 0, DBL_MAX);
}

static int32_t count_in(Slice text) {
    return (int32_t)number_or(text, 0, 0, COUNT_MAX);
}

static int64_t time_in(Slice text) {
    const double time = amount_in(text);
    return time <= TIME_MAX ? (int64_t)time : 0;
}

// An id that this program does not know (a mod's, say) counts as 0, which always means "none".
static int id_in(Slice text, int count) {
    return count_in(text) < count ? count_in(text) : 0;
}

static bool flag_at(Slice flags, int index) {
    return (size_t)index < flags.length && flags.start[index] == '1';
}

static Slice state_field(Slice state, StateField field) {
    return slice_part(state, ';', (int)field);
}

static double seconds_in(Slice frames) {
    return fmin(amount_in(frames) / FRAMES_PER_SECOND, BUFF_SECONDS_MAX);
}

// When a countdown that goes on in a closed game ends; 0 if it is not running.
static int64_t end_of(Slice frames, const Scenario *scenario) {
    const double left = ceil(seconds_in(frames) * MS_PER_SECOND);
    return left > 0 ? (int64_t)fmin((double)scenario->origin.saved_at + left, TIME_MAX) : 0;
}

static void read_run(Slice run, Scenario *scenario) {
    scenario->run_began = time_in(slice_part(run, ';', 0));
    scenario->origin.founded = time_in(slice_part(run, ';', 1));
    scenario->origin.saved_at = time_in(slice_part(run, ';', 2));
    text_copy_printable(scenario->origin.bakery, sizeof scenario->origin.bakery,
                        slice_part(run, ';', 3));
    text_copy_printable(scenario->seed, sizeof scenario->seed, slice_part(run, ';', 4));
}

static void read_lumps(Slice state, Scenario *scenario) {
    const double ever_baked = scenario->baked + amount_in(state_field(state, STATE_BAKED_EARLIER));
    const bool has_had_lumps = number_or(state_field(state, STATE_LUMPS_EVER), -1, -1, 0) > -1;
    scenario->lumps = has_had_lumps || (!scenario->born_again && ever_baked >= 1e9);
    scenario->lumps_held = count_in(state_field(state, STATE_LUMPS_HELD));
    scenario->lump_time = time_in(state_field(state, STATE_LUMP_TIME));
    scenario->lump_type = (LumpType)id_in(state_field(state, STATE_LUMP_TYPE), LUMP_COUNT);
    scenario->refill_wait =
        scenario->origin.version < REFILL_FRAMES_VERSION
            ? 60
            : fmin(seconds_in(state_field(state, STATE_REFILL_FRAMES)), REFILL_WAIT_SECONDS);
}

// A season that nobody bought is the calendar's.
static void read_season(Slice state, Scenario *scenario) {
    scenario->season = (Season)max_int(
        SEASON_NONE, vocabulary_find(&SEASON_WORDS, state_field(state, STATE_SEASON)));
    scenario->season_switches = count_in(state_field(state, STATE_SEASON_SWITCHES));
    scenario->season_ends = scenario->season == SEASON_NONE
                                ? 0
                                : end_of(state_field(state, STATE_SEASON_FRAMES), scenario);
    const bool bought =
        scenario->season_ends > 0 || scenario_owns(scenario, UPGRADE_ETERNAL_SEASONS);
    scenario->holiday = bought ? SEASON_NONE : scenario->season;
    scenario->season_stuck = scenario->season != scenario->holiday &&
                             !set_has(&scenario->bought, SEASON_BISCUITS[scenario->season]);
}

// A save holds the level too, but the game works it out anew on loading.
static double prestige_for(double baked_earlier) {
    return floor(pow(baked_earlier / 1e12, 1.0 / 3));
}

static void read_wrinklers(Slice state, Scenario *scenario) {
    const double in_shiny_ones = amount_in(state_field(state, STATE_SHINY_SWALLOWED));
    const double in_others = amount_in(state_field(state, STATE_SWALLOWED));
    scenario->wrinklers = count_in(state_field(state, STATE_WRINKLERS));
    scenario->shiny_wrinklers = count_in(state_field(state, STATE_SHINY_WRINKLERS));
    scenario->swallowed = fmin(in_others + SHINY_PAYBACK * in_shiny_ones, DBL_MAX);
}

static void read_state(Slice state, Scenario *scenario) {
    scenario->bank = amount_in(state_field(state, STATE_BANK));
    scenario->baked = amount_in(state_field(state, STATE_BAKED));
    scenario->prestige = prestige_for(amount_in(state_field(state, STATE_BAKED_EARLIER)));
    scenario->heralds = count_in(state_field(state, STATE_HERALDS));
    scenario->santa_level = count_in(state_field(state, STATE_SANTA_LEVEL));
    scenario->phase = (Phase)min_int(count_in(state_field(state, STATE_PHASE)), PHASE_ANGERED);
    scenario->pledges = count_in(state_field(state, STATE_PLEDGES));
    scenario->pledge_ends = end_of(state_field(state, STATE_PLEDGE_FRAMES), scenario);
    scenario->dragon_level = count_in(state_field(state, STATE_DRAGON_LEVEL));
    scenario_set_aura_in(scenario, 1,
                         (Aura)id_in(state_field(state, STATE_SECOND_AURA), AURA_COUNT));
    scenario_set_aura_in(scenario, 0,
                         (Aura)id_in(state_field(state, STATE_FIRST_AURA), AURA_COUNT));
    read_wrinklers(state, scenario);
    read_season(state, scenario);
    read_lumps(state, scenario);
}

static void read_garden(Slice minigame, Scenario *scenario) {
    const Slice header = slice_part(minigame, ' ', 0);
    scenario->next_tick = time_in(slice_part(header, ':', 0));
    scenario->soil = (Soil)id_in(slice_part(header, ':', 1), SOIL_COUNT);
    scenario->soil_time = time_in(slice_part(header, ':', 2));
    scenario->frozen = count_in(slice_part(header, ':', 3)) != 0;
    const Slice known = slice_part(minigame, ' ', 1);
    scenario->seeds = bit_of(PLANT_BAKERS_WHEAT);
    for (int plant = 0; plant < PLANT_COUNT; plant++) {
        scenario->seeds |= flag_at(known, plant) ? bit_of(plant) : 0;
    }
    const Slice tiles = slice_part(minigame, ' ', 2);
    for (int i = 0; i < PLOT_TILES; i++) {
        const Plant plant = (Plant)(id_in(slice_part(tiles, ':', 2 * i), PLANT_COUNT + 1) - 1);
        const int age = min_int(count_in(slice_part(tiles, ':', 2 * i + 1)), PLANT_MAX_AGE);
        scenario->plot.at[i / PLOT_SIDE][i % PLOT_SIDE] =
            (Tile){plant, plant == PLANT_NONE ? 0 : age};
    }
}

static void read_pantheon(Slice minigame, Scenario *scenario) {
    const bool started = minigame.length > 0 && !slice_equals(minigame, "0");
    const Slice slots = slice_part(minigame, ' ', 0);
    for (int slot = 0; slot < PANTHEON_SLOTS; slot++) {
        const int god = (int)number_or(slice_part(slots, '/', slot), -1, -1, GOD_COUNT) + 1;
        scenario->pantheon[slot] = started && god < GOD_COUNT ? (God)god : GOD_NONE;
    }
    scenario->swaps = (int32_t)number_or(slice_part(minigame, ' ', 1), SWAPS_MAX, 0, SWAPS_MAX);
    scenario->swap_time = time_in(slice_part(minigame, ' ', 2));
}

static void read_grimoire(Slice minigame, Scenario *scenario) {
    scenario->magic = amount_in(slice_part(minigame, ' ', 0));
    scenario->spells_cast = (int64_t)number_or(slice_part(minigame, ' ', 2), 0, 0, 1e15);
}

static void read_buildings(Slice section, Scenario *scenario) {
    enum { AMOUNT = 0, LEVEL = 3, MINIGAME = 4 };
    Slice rows[BUILDING_COUNT];
    scenario->buildings = 0;
    for (int i = 0; i < BUILDING_COUNT; i++) {
        rows[i] = slice_part(section, ';', i);
        scenario->building_counts[i] = count_in(slice_part(rows[i], ',', AMOUNT));
        scenario->building_levels[i] = count_in(slice_part(rows[i], ',', LEVEL));
        scenario->buildings += scenario->building_counts[i];
    }
    scenario->grandmas = scenario->building_counts[BUILDING_GRANDMA];
    scenario->towers = scenario->building_counts[BUILDING_WIZARD_TOWER];
    scenario->farm_level = scenario->building_levels[BUILDING_FARM];
    scenario->temple_level = scenario->building_levels[BUILDING_TEMPLE];
    scenario->tower_level = scenario->building_levels[BUILDING_WIZARD_TOWER];
    read_garden(slice_part(rows[BUILDING_FARM], ',', MINIGAME), scenario);
    read_pantheon(slice_part(rows[BUILDING_TEMPLE], ',', MINIGAME), scenario);
    read_grimoire(slice_part(rows[BUILDING_WIZARD_TOWER], ',', MINIGAME), scenario);
}

// Each upgrade has two flags: unlocked, then bought.
static bool is_in_effect(Slice flags, int id, const Scenario *scenario) {
    const bool sleeps = scenario->born_again && upgrade_sleeps_when_born_again(id);
    return flag_at(flags, 2 * id + 1) && !sleeps;
}

static BitSet named_in_effect(Slice flags, const UpgradeInfo *named, int count,
                              const Scenario *scenario) {
    BitSet owned = 0;
    for (int i = 0; i < count; i++) {
        owned |= is_in_effect(flags, named[i].id, scenario) ? bit_of(i) : 0;
    }
    return owned;
}

static void read_upgrades(Slice flags, Scenario *scenario) {
    scenario->upgrades = named_in_effect(flags, UPGRADES, UPGRADE_COUNT, scenario);
    scenario->cheats = named_in_effect(flags, CHEATS, CHEAT_COUNT, scenario);
    scenario->veil = is_in_effect(flags, ID_VEIL_IS_LIT, scenario);
    scenario->bought = (WideSet){0};
    scenario->in_store = (WideSet){0};
    for (int id = 0; id < UPGRADE_IDS; id++) {
        if (is_in_effect(flags, id, scenario) && !upgrade_has_own_setting(id)) {
            set_add(&scenario->bought, id);
        }
        if (flag_at(flags, 2 * id) && !flag_at(flags, 2 * id + 1)) {
            set_add(&scenario->in_store, id);
        }
    }
}

static void read_achievements(Slice flags, Scenario *scenario) {
    scenario->seedless = flag_at(flags, ACHIEVEMENT_SEEDLESS);
    scenario->hunts_won = 0;
    for (int hunt = 0; hunt < HUNT_COUNT; hunt++) {
        scenario->hunts_won |= flag_at(flags, HUNT_ACHIEVEMENT_IDS[hunt]) ? bit_of(hunt) : 0;
    }
    scenario->achievements = 0;
    for (int id = 0; id < ACHIEVEMENT_IDS; id++) {
        scenario->achievements += flag_at(flags, id);
    }
    for (int i = 0; i < COUNT_OF(MILKLESS_ACHIEVEMENTS); i++) {
        scenario->achievements -= flag_at(flags, MILKLESS_ACHIEVEMENTS[i]);
    }
}

static Buff buff_with_id(int id) {
    if (id >= BUFFS[BUFF_LOAN].id && id <= LAST_LOAN_ID) {
        return BUFF_LOAN;
    }
    Buff buff = 0;
    while (buff < BUFF_OTHER && BUFFS[buff].id != id) {
        buff++;
    }
    return buff;
}

static void read_buffs(Slice section, Scenario *scenario) {
    enum { ID = 0, LENGTH = 1, LEFT = 2, POWER = 3, BUILDING = 4 };
    buffs_clear(scenario);
    for (Slice entry; slice_take_part(&section, ';', &entry);) {
        BuffTimer timer = {.buff = buff_with_id(count_in(slice_part(entry, ',', ID))),
                           .left = seconds_in(slice_part(entry, ',', LEFT)),
                           .length = seconds_in(slice_part(entry, ',', LENGTH)),
                           .power = amount_in(slice_part(entry, ',', POWER))};
        if (buff_has_building(timer.buff)) {
            timer.building = (Building)id_in(slice_part(entry, ',', BUILDING), BUILDING_COUNT);
        }
        if (timer.left > 0) {
            buff_add(scenario, timer);
        }
    }
}

// Each mod writes "name:data;". Steam lists its mods under META, with a star on those that are off.
static bool has_mod_data(Slice section) {
    for (Slice entry; slice_take_part(&section, ';', &entry);) {
        Slice name;
        slice_take_part(&entry, ':', &name);
        if (entry.start && !slice_equals(name, "META")) {
            return true;
        }
        for (Slice mod; slice_take_part(&entry, ',', &mod);) {
            if (mod.length > 0 && !slice_starts_with(mod, "*")) {
                return true;
            }
        }
    }
    return false;
}

static void note_warning(Save *save) {
    const Scenario *scenario = &save->scenario;
    save->warning[0] = '\0';
    if (!rules_know_version(scenario->origin.version)) {
        TEXT_SET(save->warning,
                 "The save is from version %s, newer than any known; using the %s rules.",
                 js_number(scenario->origin.version).text, RULE_SETS[scenario->rules].name);
    } else if (scenario->lumps && scenario->lump_time == 0) {
        TEXT_SET(save->warning, "The save's lump time is unusable, so lumps cannot be predicted.");
    }
}

static bool has_fields(Slice section) {
    return memchr(section.start, ';', section.length) != NULL;
}

static bool read_sections(const char *text, Save *save, Problem *problem) {
    Slice sections[SECTION_COUNT] = {[SECTION_BUFFS] = {"", 0}, [SECTION_MODS] = {"", 0}};
    Slice rest = slice_of(text);
    int count = 0;
    while (count < SECTION_COUNT && slice_take_part(&rest, '|', &sections[count])) {
        count++;
    }
    const double version = amount_in(sections[SECTION_VERSION]);
    if (version < OLDEST_VERSION) {
        return problem_set(problem,
                           "the save is from version %s, and those before 2.0046 are packed "
                           "another way; load it in the game and export it again",
                           js_number(version).text);
    }
    if (count <= SECTION_ACHIEVEMENTS) {
        return problem_set(
            problem, "the save is cut short (%d of at least 8 sections); copy all of it again",
            count);
    }
    if (!has_fields(sections[SECTION_STATE]) && !has_fields(sections[SECTION_BUILDINGS])) {
        return problem_set(problem, "it is not a Cookie Clicker save: it holds no bakery");
    }
    Scenario *scenario = &save->scenario;
    scenario->origin.version = version;
    scenario->rules = rules_for_version(version);
    if (version_is_steam_only(version)) {
        scenario->edition = EDITION_STEAM;
    }
    read_run(sections[SECTION_RUN], scenario);
    scenario->born_again =
        count_in(state_field(sections[SECTION_STATE], STATE_ASCENSION_MODE)) == MODE_BORN_AGAIN;
    read_upgrades(sections[SECTION_UPGRADES], scenario);
    read_state(sections[SECTION_STATE], scenario);
    read_buildings(sections[SECTION_BUILDINGS], scenario);
    read_achievements(sections[SECTION_ACHIEVEMENTS], scenario);
    read_buffs(sections[SECTION_BUFFS], scenario);
    scenario->given_production = FIELD_AUTO;
    scenario->origin.is_whole = true;
    scenario->origin.is_modded = has_mod_data(sections[SECTION_MODS]);
    save->may_be_unfinished = count <= SECTION_MODS;
    note_warning(save);
    return true;
}

void save_note_file_name(Save *save, const char *name) {
    const char *ending = strrchr(name, '.');
    if (ending && strcasecmp(ending, ".cki") == 0) {
        save->scenario.edition = EDITION_STEAM;
    }
}

static bool is_blank(Slice bytes) {
    char *text = text_from_file_bytes(bytes);
    const bool blank = slice_trim(slice_of(text)).length == 0;
    free(text);
    return blank;
}

static bool has_end_mark(Slice bytes) {
    char *text = text_from_file_bytes(bytes);
    const bool found = strstr(text, "END%21") || strstr(text, "!END!");
    free(text);
    return found;
}

bool save_read(Slice bytes, Save *save, Problem *problem) {
    if (bytes.length > SAVE_MAX_BYTES) {
        return problem_set(problem, "it is larger than 8 MB, the limit for a save");
    }
    char *text = save_unwrap(bytes);
    if (!text && save_kind(bytes) == SAVE_MOBILE) {
        return problem_set(problem, "it is the mobile game's export, which has another format; "
                                    "only saves from the browser or Steam are read");
    }
    if (!text) {
        return problem_set(problem, "%s; in the game, use Options, Export save",
                           is_blank(bytes) ? "it is empty" : "it is not a Cookie Clicker save");
    }
    const bool read = read_sections(text, save, problem);
    if (read && has_end_mark(bytes)) {
        save->may_be_unfinished = false;
    }
    free(text);
    return read;
}
