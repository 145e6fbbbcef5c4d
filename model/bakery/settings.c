#include "model/bakery/settings.h"

#include <float.h>

#include "model/bakery/setting_forms.h"
#include "model/bakery/upgrade_ids.h"
#include "model/bakery/visits.h"

#define SETTING(key, type, member) FIELD(key, type, Scenario, member)
#define COUNT(key, member) SETTING(key, FIELD_WHOLE, member), .high = COUNT_MAX
#define TIME(key, member) SETTING(key, FIELD_WHOLE, member), .high = TIME_MAX, .fallback = "0"
#define AMOUNT(key, member) SETTING(key, FIELD_NUMBER, member), .high = DBL_MAX

static const Field ROWS[] = {
    {SETTING("rules", FIELD_CHOICE, rules), .words = &RULES_WORDS, .fallback = "2.058",
     .help = "Which version of the game's rules to follow"},
    {SETTING("edition", FIELD_CHOICE, edition), .words = &EDITION_WORDS, .fallback = "web",
     .help = "Where the game is played; Steam restarts on an import, so Rigidel does not count"},
    {SETTING("seed", FIELD_TEXT, seed), .fallback = "crumb",
     .help = "The run's seed, which fixes spells and lump types"},
    {SETTING("phase", FIELD_CHOICE, phase), .words = &PHASE_WORDS, .fallback = "awoken",
     .help = "The phase of the grandmapocalypse"},
    {SETTING("season", FIELD_CHOICE, season), .words = &SEASON_WORDS, .fallback = "none",
     .help = "The season"},
    {SETTING("auras", FIELD_CUSTOM, auras), .form = &AURAS_FORM, .words = &AURA_WORDS,
     .fallback = "dragons-curve,radiant-appetite", .help = "Up to two dragon auras"},
    {SETTING("pantheon", FIELD_CUSTOM, pantheon), .form = &PANTHEON_FORM, .words = &GOD_WORDS,
     .fallback = "godzamok,rigidel,muridal",
     .help = "The gods in the diamond, ruby and jade slots"},
    {SETTING("upgrades", FIELD_SET, upgrades), .words = &UPGRADE_WORDS,
     .fallback = "lucky-day,serendipity,one-mind,communal-brainsweep,elder-pact,get-lucky,"
                 "heavenly-luck,stevia-caelestis,diabetica-daemonicus,sucralosia-inutilis,"
                 "sugar-aging-process,season-switcher",
     .help = "The upgrades owned, of those that touch chance or what it is worth"},
    {SETTING("buffs", FIELD_SET, buffs), .words = &BUFF_WORDS, .fallback = "none",
     .help = "The active buffs, of those that touch chance"},
    {COUNT("other-buffs", other_buffs), .fallback = "0",
     .help = "How many other buffs are active (Stretch Time needs one)"},
    {SETTING("buildings", FIELD_WHOLE, buildings), .high = (double)BUILDING_COUNT * COUNT_MAX,
     .fallback = "7480", .help = "The total of buildings"},
    {COUNT("grandmas", grandmas), .fallback = "542", .help = "Grandmas owned"},
    {COUNT("towers", towers), .fallback = "430", .help = "Wizard towers owned"},
    {SETTING("building-counts", FIELD_CUSTOM, building_counts), .form = &BUILDING_COUNTS_FORM,
     .fallback = "none", .help = "How many of each building, from cursors up"},
    {COUNT("farm-level", farm_level), .fallback = "9",
     .help = "The farm's level, which sets the plot's size (0: no garden)"},
    {COUNT("temple-level", temple_level), .fallback = "1",
     .help = "The temple's level (0: no pantheon)"},
    {COUNT("tower-level", tower_level), .fallback = "1",
     .help = "The wizard tower's level (0: no grimoire)"},
    {COUNT("dragon-level", dragon_level), .fallback = "27",
     .help = "The dragon's level, which says which auras are trained"},
    {SETTING("swaps", FIELD_WHOLE, swaps), .high = SWAPS_MAX, .fallback = "3",
     .help = "Worship swaps left in the pantheon"},
    {COUNT("wrinklers", wrinklers), .fallback = "0", .help = "Wrinklers on the big cookie"},
    {SETTING("on-screen", FIELD_WHOLE, on_screen), .high = 1000, .fallback = "0",
     .help = "Golden cookies on screen, which make spells backfire"},
    {SETTING("spells-cast", FIELD_WHOLE, spells_cast), .high = 1e15, .fallback = "1337",
     .help = "Spells cast in all runs"},
    {AMOUNT("magic", magic), .fallback = "92", .help = "Magic in the grimoire"},
    {AMOUNT("baked", baked), .fallback = "1e54", .help = "Cookies baked in this run"},
    {AMOUNT("bank", bank), .fallback = "2.5e52", .help = "Cookies in the bank"},
    {AMOUNT("production", given_production), .takes_auto = true, .fallback = "4e44",
     .help = "Cookies a second: auto works them out from the bakery, and a number overrides that"},
    {SETTING("lumps", FIELD_SWITCH, lumps), .fallback = "on",
     .help = "Whether sugar lumps are unlocked"},
    {COUNT("lumps-held", lumps_held), .fallback = "12", .help = "Sugar lumps in hand"},
    {SETTING("lump-time", FIELD_WHOLE, lump_time), .high = TIME_MAX,
     .help = "When the growing lump was born, in ms since 1970"},
    {SETTING("lump-type", FIELD_CHOICE, lump_type), .words = &LUMP_WORDS, .fallback = "normal",
     .help = "The type of the growing lump"},
    {SETTING("discrepancy", FIELD_WHOLE, discrepancy), .high = 1000, .fallback = "1",
     .help = "The ms that the game is expected to lose when it loads a fallen lump"},
    {SETTING("harvests", FIELD_WHOLE, harvests), .low = 1, .high = 100000, .fallback = "1",
     .help = "How many lumps will have fallen when the save is loaded"},
    {SETTING("soil", FIELD_CHOICE, soil), .words = &SOIL_WORDS, .fallback = "wood-chips",
     .help = "The garden's soil"},
    {SETTING("seedless", FIELD_SWITCH, seedless), .fallback = "off",
     .help = "The achievement Seedless to nay: plants mature 5% sooner"},
    {SETTING("frozen", FIELD_SWITCH, frozen), .fallback = "off",
     .help = "Whether the garden is frozen, which stops the effects of its plants"},
    {SETTING("next-tick", FIELD_WHOLE, next_tick), .high = TIME_MAX, .fallback = "0",
     .help = "When the garden ticks next, in ms since 1970 (0: unknown)"},
    {SETTING("seeds", FIELD_SET, seeds), .words = &PLANT_WORDS,
     .fallback = "bakers-wheat,thumbcorn,cronerice,gildmillet,ordinary-clover,shimmerlily,"
                 "bakeberry,chocoroot,white-chocoroot,white-mildew,brown-mold,meddleweed,"
                 "queenbeet,crumbspore",
     .help = "The seeds known"},
    {SETTING("plot", FIELD_CUSTOM, plot), .form = &PLOT_FORM,
     .fallback = "queenbeet,queenbeet,queenbeet,queenbeet,queenbeet,./"
                 "queenbeet,.,queenbeet,.,queenbeet,./"
                 "queenbeet,queenbeet,queenbeet,queenbeet,queenbeet,./"
                 "queenbeet,.,queenbeet,.,queenbeet,./"
                 "queenbeet,queenbeet,queenbeet,queenbeet,queenbeet,./"
                 ".,.,.,.,.,.",
     .help = "empty, or six rows joined by / of six tiles joined by commas: ., plant or plant:age"},
    {SETTING("born-again", FIELD_SWITCH, born_again), .fallback = "off",
     .help = "Whether this is a Born again run, which has no minigames"},
    {SETTING("cheats", FIELD_SET, cheats), .words = &CHEAT_WORDS, .fallback = "none",
     .help = "The debug upgrades that are on"},
    {SETTING("first-aura-empty", FIELD_SWITCH, first_aura_empty), .fallback = "off",
     .help = "Whether a lone aura is in the dragon's second slot"},
    {COUNT("pledges", pledges), .fallback = "1",
     .help = "Elder Pledges made in this run; the first puts the Elder Covenant on sale"},
    {TIME("pledge-ends", pledge_ends),
     .help = "When the Elder Pledge runs out, in ms since 1970 (0: there is none)"},
    {SETTING("holiday", FIELD_CHOICE, holiday), .words = &SEASON_WORDS, .fallback = "none",
     .help = "The calendar's season, to which a bought one gives way"},
    {COUNT("season-switches", season_switches), .fallback = "0",
     .help = "Seasons bought in this run, which raise the price of the next"},
    {TIME("season-ends", season_ends),
     .help = "When the bought season runs out, in ms since 1970 (0: none was bought)"},
    {SETTING("buff-times", FIELD_CUSTOM, buff_timers), .form = &BUFF_TIMERS_FORM,
     .fallback = "none", .help = "The seconds left on buffs; one that is not listed lasts"},
    {TIME("swap-time", swap_time),
     .help = "When a worship swap was last used or regained, in ms since 1970 (0: unknown)"},
    {SETTING("refill-wait", FIELD_NUMBER, refill_wait), .high = REFILL_WAIT_SECONDS,
     .fallback = "0", .help = "Seconds of play until a lump can refill a minigame again"},
    {TIME("soil-time", soil_time),
     .help = "From when the soil can be changed again, in ms since 1970"},
    {SETTING("visits", FIELD_CUSTOM, visits), .form = &VISITS_FORM, .fallback = "none",
     .help = "The times of day at which you look in on the game, as 08:00,18:30"},
    {SETTING("game-runs", FIELD_SWITCH, game_runs), .fallback = "on",
     .help = "Whether the game stays open between visits; a closed game's garden stands still"},
    {SETTING("visit-minutes", FIELD_WHOLE, visit_minutes), .low = 1, .high = MINUTES_PER_DAY,
     .step = 5, .fallback = "60",
     .help = "How long a game that is closed between visits runs at each"},
    {SETTING("season-stuck", FIELD_SWITCH, season_stuck), .fallback = "off",
     .help = "Whether the season's biscuit is not marked bought, so that only another can end it"},
    {SETTING("veil", FIELD_SWITCH, veil), .fallback = "off",
     .help = "Whether the Shimmering veil is lit; a click on any cookie may break it"},
    {SETTING("prestige", FIELD_NUMBER, prestige), .high = PRESTIGE_MAX, .fallback = "0",
     .help = "The prestige level"},
    {COUNT("heralds", heralds), .measure = MEASURE_PERCENT, .fallback = "0",
     .help = "Heralds, as the save has them"},
    {SETTING("achievements", FIELD_WHOLE, achievements), .high = 10000, .fallback = "0",
     .help = "Achievements won, of those that give milk"},
    {SETTING("season-achievements", FIELD_SET, hunts_won), .words = &HUNT_ACHIEVEMENT_WORDS,
     .fallback = "none", .help = "The achievements that make a season's drops likelier"},
    {COUNT("santa-level", santa_level), .fallback = "0", .help = "How often Santa has evolved"},
    {SETTING("building-levels", FIELD_CUSTOM, building_levels), .form = &BUILDING_LEVELS_FORM,
     .fallback = "none",
     .help = "Each building's level, from cursors up; the three with minigames have their own"},
    {SETTING("bought", FIELD_CUSTOM, bought), .form = &BOUGHT_FORM, .fallback = "none",
     .help = "The game's ids of the upgrades owned, but for those that upgrades can name"},
    {SETTING("in-store", FIELD_CUSTOM, in_store), .form = &IN_STORE_FORM, .fallback = "none",
     .help = "The game's ids of the upgrades that are unlocked and not yet bought"},
    {TIME("run-began", run_began), .help = "When this run began, in ms since 1970"},
    {COUNT("shiny-wrinklers", shiny_wrinklers), .fallback = "0",
     .help = "How many of the wrinklers are shiny"},
    {AMOUNT("swallowed", swallowed), .fallback = "0",
     .help = "Cookies inside the wrinklers, with those in a shiny one counted three times"},
};
const FieldTable SETTINGS = FIELD_TABLE(ROWS);
_Static_assert(COUNT_OF(ROWS) <= SETTINGS_MAX, "raise SETTINGS_MAX");

static const Field ORIGIN_ROWS[] = {
    {SETTING("version", FIELD_NUMBER, origin.version), .high = DBL_MAX,
     .help = "The version of the game that wrote the save"},
    {SETTING("bakery", FIELD_TEXT, origin.bakery), .help = "The bakery's name"},
    {SETTING("saved-at", FIELD_WHOLE, origin.saved_at), .high = TIME_MAX,
     .help = "When the save was written, in ms since 1970"},
    {SETTING("founded", FIELD_WHOLE, origin.founded), .high = TIME_MAX,
     .help = "When the bakery was first started, in ms since 1970"},
    {SETTING("whole", FIELD_SWITCH, origin.is_whole),
     .help = "Whether all that production depends on is known"},
    {SETTING("modded", FIELD_SWITCH, origin.is_modded), .help = "Whether the save holds mod data"},
};
const FieldTable ORIGIN_FIELDS = FIELD_TABLE(ORIGIN_ROWS);

SettingSet settings_all(void) {
    SettingSet all = NO_SETTINGS;
    for (int i = 0; i < SETTINGS.count; i++) {
        set_add(&all, i);
    }
    return all;
}

SettingSet setting_named(const char *key) {
    SettingSet named = NO_SETTINGS;
    const Field *field = fields_find(SETTINGS, key);
    if (field) {
        set_add(&named, (int)(field - ROWS));
    }
    return named;
}

bool settings_include(SettingSet settings, const char *key) {
    return !set_is_empty(set_intersection(settings, setting_named(key)));
}

SettingSet settings_differing(const Scenario *a, const Scenario *b) {
    SettingSet differing = NO_SETTINGS;
    for (int i = 0; i < SETTINGS.count; i++) {
        if (!field_equal(&ROWS[i], a, b)) {
            set_add(&differing, i);
        }
    }
    return differing;
}

bool settings_differ(const Scenario *a, const Scenario *b) {
    return !set_is_empty(settings_differing(a, b));
}

void settings_copy(Scenario *to, const Scenario *from, SettingSet which) {
    for (int i = 0; i < SETTINGS.count; i++) {
        if (set_has(&which, i)) {
            field_copy(&ROWS[i], to, from);
        }
    }
}
