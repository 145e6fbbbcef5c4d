#include "model/seasons/drop_rules.h"

#include <math.h>

#include "model/bakery/upgrade_ids.h"
#include "model/garden/drops.h"
#include "model/production/idling.h"

const Name DROP_SOURCES[SOURCE_COUNT] = {
    {"cookie", "golden cookie"}, {"wrinkler", "wrinkler"}, {"reindeer", "reindeer"}};

static const char *const EGGS[] = {
    "Chicken egg", "Duck egg",      "Turkey egg",       "Quail egg",   "Robin egg",
    "Ostrich egg", "Cassowary egg", "Salmon roe",       "Frogspawn",   "Shark egg",
    "Turtle egg",  "Ant larva",     "Golden goose egg", "Faberge egg", "Wrinklerspawn",
    "Cookie egg",  "Omelette",      "Chocolate egg",    "Century egg", "\"egg\""};
static const char *const SPOOKY[] = {"Skull",   "Ghost",   "Bat",   "Slime",
                                     "Pumpkin", "Eyeball", "Spider"};
static const char *const FESTIVE[] = {"Christmas tree", "Snowflake", "Snowman", "Holly",
                                      "Candy cane",     "Bell",      "Present"};

// clang-format off
const HuntRules HUNTS[HUNT_COUNT] = {
    {"Easter eggs",       "egg",    SEASON_EASTER,    SOURCE_COOKIE,   210, {{12, 8}, 0.1, true}, EGGS},
    {"Halloween cookies", "cookie", SEASON_HALLOWEEN, SOURCE_WRINKLER, 134, {{7, 0}, 0, false}, SPOOKY},
    {"Christmas cookies", "cookie", SEASON_CHRISTMAS, SOURCE_REINDEER, 143, {{7, 0}, 0, false}, FESTIVE},
};
// clang-format on

// On the chance to fail and on the wait for a reindeer alike, by his rank.
static const double SELEBRAK[PANTHEON_SLOTS] = {0.9, 0.95, 0.97};

Hunt hunt_of_season(Season season) {
    Hunt hunt = 0;
    while (hunt < HUNT_COUNT && HUNTS[hunt].season != season) {
        hunt++;
    }
    return hunt;
}

BitSet hunt_lacks(const Scenario *scenario, Hunt hunt) {
    const WideSet found = set_union(upgrades_owned(scenario), scenario->in_store);
    BitSet lacks = 0;
    for (int item = 0; item < items_count(HUNTS[hunt].collection.all); item++) {
        lacks |= set_has(&found, HUNTS[hunt].first_id + item) ? 0 : bit_of(item);
    }
    return lacks;
}

Items hunt_missing(const Scenario *scenario, Hunt hunt) {
    const BitSet lacks = hunt_lacks(scenario, hunt);
    const int rare = count_members(lacks >> HUNTS[hunt].collection.all.common);
    return (Items){count_members(lacks) - rare, rare};
}

static void add_owned(CookieFactors *factors, const Scenario *scenario, UpgradeId id,
                      const char *name, double factor) {
    const WideSet owned = upgrades_owned(scenario);
    factors_add(factors, name, set_has(&owned, (int)id) ? factor : 1);
}

static double base_failure(Hunt hunt, DropSource source) {
    static const double failures[HUNT_COUNT] = {
        [HUNT_EASTER] = 0.9, [HUNT_HALLOWEEN] = 0.95, [HUNT_CHRISTMAS] = 0.8};
    return hunt == HUNT_EASTER && source == SOURCE_WRINKLER ? 0.98 : failures[hunt];
}

// Before 2.058, two of the achievements set the chance outright.
static double achievement_factor(const Scenario *scenario, Hunt hunt) {
    static const double earlier[HUNT_COUNT] = {
        [HUNT_EASTER] = 0.7, [HUNT_HALLOWEEN] = 0.8 / 0.95, [HUNT_CHRISTMAS] = 0.6 / 0.8};
    if (!has_bit(scenario->hunts_won, (int)hunt)) {
        return 1;
    }
    return scenario_traits(scenario)->drop_rate_divides ? earlier[hunt] : 0.8;
}

static CookieFactors failure_factors(const Scenario *scenario, Hunt hunt) {
    CookieFactors factors = {0};
    factors_add(&factors, HUNT_ACHIEVEMENTS[hunt].name, achievement_factor(scenario, hunt));
    if (hunt == HUNT_EASTER) {
        add_owned(&factors, scenario, ID_OMELETTE, "Omelette", 0.9);
        factors_add_upgrade(&factors, scenario, UPGRADE_STARSPAWN, 0.9);
    } else if (hunt == HUNT_HALLOWEEN) {
        factors_add_upgrade(&factors, scenario, UPGRADE_STARTERROR, 0.9);
    } else {
        add_owned(&factors, scenario, ID_STARSNOW, "Starsnow", 0.95);
    }
    factors_add_god(&factors, scenario, GOD_SELEBRAK, SELEBRAK);
    return factors;
}

// The game reckons the chance to fail.
Reckoning hunt_roll_steps(const Scenario *scenario, Hunt hunt, DropSource source) {
    const CookieFactors failure = failure_factors(scenario, hunt);
    const CookieFactors rate = drop_rate_factors(scenario);
    const TermKind by_rate = scenario_traits(scenario)->drop_rate_divides ? TERM_OVER : TERM_POWER;
    Reckoning steps = {.value = 0};
    reckon(&steps, TERM_START, base_failure(hunt, source), "The chance of no drop");
    factors_reckon(&failure, &steps);
    for (int i = 0; i < rate.count; i++) {
        reckon(&steps, by_rate, rate.all[i].factor, rate.all[i].name);
    }
    reckon(&steps, TERM_FROM, 1, "The chance of a drop");
    return steps;
}

SpawnWindow reindeer_window(const Scenario *scenario) {
    enum { EARLIEST_MINUTES = 3, LATEST_MINUTES = 6 };
    SpawnWindow window = {.happens = true,
                          .is_cheated = has_bit(scenario->cheats, CHEAT_REINDEER_SEASON)};
    CookieFactors *wait = &window.modifiers;
    add_owned(wait, scenario, ID_REINDEER_BAKING_GROUNDS, "Reindeer baking grounds", 0.5);
    add_owned(wait, scenario, ID_STARSNOW, "Starsnow", 0.95);
    factors_add_god(wait, scenario, GOD_SELEBRAK, SELEBRAK);
    factors_add(wait, "Garden plants", 1 / plot_effects(scenario).factor[PLOT_REINDEER_FREQUENCY]);
    window.min_frames = spawn_frames(&window, EARLIEST_MINUTES);
    window.max_frames = spawn_frames(&window, LATEST_MINUTES);
    return window;
}

// The game's chances that a wrinkler comes. Each phase past Appeased adds the first once more, and
// the Wrinkler doormat sets the second in its place.
#define WRINKLER_CHANCE_PER_PHASE 0.00001
#define DOORMAT_WRINKLER_CHANCE 0.1

// For each empty place, on each frame.
static double wrinkler_chance(const Scenario *scenario) {
    if (has_bit(scenario->cheats, CHEAT_WRINKLER_DOORMAT) && scenario->phase != PHASE_APPEASED) {
        return DOORMAT_WRINKLER_CHANCE;
    }
    CookieFactors factors = {0};
    factors_add_garden(&factors, scenario, PLOT_WRINKLER_SPAWN);
    add_owned(&factors, scenario, ID_UNHOLY_BAIT, "Unholy bait", 5);
    factors_add_god(&factors, scenario, GOD_SKRUUIA, (const double[]){2.5, 2, 1.5});
    return factors_apply(&factors, WRINKLER_CHANCE_PER_PHASE * (int)scenario->phase);
}

// One drops nothing until it has crawled to the cookie and begun to feed.
static double wrinkler_wait_seconds(const Scenario *scenario) {
    enum { CRAWL_SECONDS = 10 };
    const double chance = wrinkler_chance(scenario);
    return chance > 0 ? (1 / chance / FRAMES_PER_SECOND + CRAWL_SECONDS) / wrinklers_most(scenario)
                      : INFINITY;
}

static double cookie_wait_seconds(const Scenario *scenario) {
    double seconds = 0;
    for (CookieColour last = 0; last < COOKIE_COLOURS; last++) {
        const double chance = cookie_colour_chance(scenario, last);
        if (chance > 0) {
            const SpawnWindow window = spawn_window_after(scenario, last);
            seconds += window.happens ? chance * spawn_mean_seconds(&window) : INFINITY;
        }
    }
    return seconds;
}

double source_wait_seconds(const Scenario *scenario, DropSource source) {
    if (source == SOURCE_REINDEER) {
        const SpawnWindow window = reindeer_window(scenario);
        return spawn_mean_seconds(&window);
    }
    return source == SOURCE_COOKIE ? cookie_wait_seconds(scenario)
                                   : wrinkler_wait_seconds(scenario);
}
