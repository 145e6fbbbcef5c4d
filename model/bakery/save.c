#include "model/bakery/save.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "model/bakery/buffs.h"
#include "model/bakery/settings.h"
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
    SECTION_COUNT
} Section;

typedef enum {
    STATE_BANK = 0,
    STATE_BAKED = 1,
    STATE_BAKED_EARLIER = 8,
    STATE_PHASE = 9,
    STATE_PLEDGES = 10,
    STATE_PLEDGE_FRAMES = 11,
    STATE_SEASON_FRAMES = 20,
    STATE_SEASON_SWITCHES = 21,
    STATE_SEASON = 22,
    STATE_WRINKLERS = 24,
    STATE_ASCENSION_MODE = 29,
    STATE_DRAGON_LEVEL = 35,
    STATE_FIRST_AURA = 36,
    STATE_SECOND_AURA = 37,
    STATE_LUMPS_HELD = 42,
    STATE_LUMPS_EVER = 43,
    STATE_LUMP_TIME = 44,
    STATE_REFILL_FRAMES = 45,
    STATE_LUMP_TYPE = 46,
    STATE_PRODUCTION = 51,
} StateField;

enum { ACHIEVEMENT_SEEDLESS = 382, MODE_BORN_AGAIN = 1 };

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
}

static void read_state(Slice state, Scenario *scenario) {
    scenario->bank = amount_in(state_field(state, STATE_BANK));
    scenario->baked = amount_in(state_field(state, STATE_BAKED));
    scenario->production = amount_in(state_field(state, STATE_PRODUCTION));
    scenario->phase = (Phase)min_int(count_in(state_field(state, STATE_PHASE)), PHASE_ANGERED);
    scenario->pledges = count_in(state_field(state, STATE_PLEDGES));
    scenario->pledge_ends = end_of(state_field(state, STATE_PLEDGE_FRAMES), scenario);
    scenario->wrinklers = count_in(state_field(state, STATE_WRINKLERS));
    scenario->dragon_level = count_in(state_field(state, STATE_DRAGON_LEVEL));
    scenario_set_aura_in(scenario, 1,
                         (Aura)id_in(state_field(state, STATE_SECOND_AURA), AURA_COUNT));
    scenario_set_aura_in(scenario, 0,
                         (Aura)id_in(state_field(state, STATE_FIRST_AURA), AURA_COUNT));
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
        scenario->buildings += scenario->building_counts[i];
    }
    scenario->grandmas = scenario->building_counts[BUILDING_GRANDMA];
    scenario->towers = scenario->building_counts[BUILDING_WIZARD_TOWER];
    scenario->farm_level = count_in(slice_part(rows[BUILDING_FARM], ',', LEVEL));
    scenario->temple_level = count_in(slice_part(rows[BUILDING_TEMPLE], ',', LEVEL));
    scenario->tower_level = count_in(slice_part(rows[BUILDING_WIZARD_TOWER], ',', LEVEL));
    read_garden(slice_part(rows[BUILDING_FARM], ',', MINIGAME), scenario);
    read_pantheon(slice_part(rows[BUILDING_TEMPLE], ',', MINIGAME), scenario);
    read_grimoire(slice_part(rows[BUILDING_WIZARD_TOWER], ',', MINIGAME), scenario);
}

static BitSet bought_of(Slice flags, const UpgradeInfo upgrades[], int count, bool born_again) {
    BitSet owned = 0;
    for (int i = 0; i < count; i++) {
        const bool bought = flag_at(flags, 2 * upgrades[i].id + 1);
        owned |= bought && !(born_again && upgrades[i].heavenly) ? bit_of(i) : 0;
    }
    return owned;
}

static void read_upgrades(Slice flags, Scenario *scenario) {
    scenario->upgrades = bought_of(flags, UPGRADES, UPGRADE_COUNT, scenario->born_again);
    scenario->cheats = bought_of(flags, CHEATS, CHEAT_COUNT, scenario->born_again);
}

static void read_buffs(Slice section, Scenario *scenario) {
    enum { ID = 0, LENGTH = 1, LEFT = 2, BUILDING = 4 };
    buffs_clear(scenario);
    for (Slice entry; slice_take_part(&section, ';', &entry);) {
        BuffTimer timer = {.left = seconds_in(slice_part(entry, ',', LEFT)),
                           .length = seconds_in(slice_part(entry, ',', LENGTH))};
        while (timer.buff < BUFF_OTHER &&
               BUFFS[timer.buff].id != count_in(slice_part(entry, ',', ID))) {
            timer.buff++;
        }
        if (buff_has_building(timer.buff)) {
            timer.building = (Building)id_in(slice_part(entry, ',', BUILDING), BUILDING_COUNT);
        }
        if (timer.left > 0) {
            buff_add(scenario, timer);
        }
    }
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
    Slice sections[SECTION_COUNT] = {[SECTION_BUFFS] = {"", 0}};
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
    scenario->seedless = flag_at(sections[SECTION_ACHIEVEMENTS], ACHIEVEMENT_SEEDLESS);
    read_buffs(sections[SECTION_BUFFS], scenario);
    save->may_be_unfinished = !rest.start;
    note_warning(save);
    return true;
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
