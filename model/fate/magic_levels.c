#include "model/fate/magic_levels.h"

#include "model/production/prices.h"
#include "model/spells/fate_rule.h"

// Selling stops where the draws would change, or a building special turn into a frenzy.
static int fewest_towers(const Scenario *scenario) {
    Scenario without = *scenario;
    scenario_add_buildings(&without, BUILDING_WIZARD_TOWER, -scenario->towers);
    const bool is_needed =
        scenario->buildings >= FATE_SPECIAL_BUILDINGS && !fate_special_is_possible(&without);
    return min_int(scenario->towers, is_needed ? FATE_SPECIAL_BUILDINGS : 1);
}

MagicLevels magic_levels_of(const Scenario *scenario, bool keeps_towers) {
    const int fewest = keeps_towers ? scenario->towers : fewest_towers(scenario);
    const bool is_idle = edifice_is_idle(scenario);
    MagicLevels levels = {.least = magic_maximum(scenario, fewest),
                          .most = magic_maximum(scenario, scenario->towers)};
    levels.all = allocate((size_t)levels.most + 1, sizeof *levels.all);
    for (int towers = fewest; towers <= scenario->towers; towers++) {
        levels.all[magic_maximum(scenario, towers)].towers = towers;
    }
    for (int maximum = levels.least; maximum <= levels.most; maximum++) {
        MagicLevel *level = &levels.all[maximum];
        level->price = building_list_price(scenario, BUILDING_WIZARD_TOWER, 0, level->towers);
        level->idles_edifice = is_idle && level->towers >= EDIFICE_LIMIT;
        level->costs = spell_costs(scenario, maximum);
    }
    return levels;
}

int halves_after_cast(const MagicLevels *levels, int level, int halves, Spell spell) {
    return min_int(halves, 2 * level) - 2 * levels->all[level].costs.of[spell];
}

// A maximum below the magic throws some away, and one above it raises the price.
int cheapest_level(const MagicLevels *levels, int halves, Spell spell) {
    int best = levels->most;
    int most_left = halves_after_cast(levels, best, halves, spell);
    for (int level = levels->most - 1; level >= levels->least; level--) {
        const int left = halves_after_cast(levels, level, halves, spell);
        if (levels->all[level].towers && left > most_left) {
            best = level;
            most_left = left;
        }
    }
    return best;
}

int level_that_holds(const MagicLevels *levels, int halves) {
    int level = clamp_int((halves + 1) / 2, levels->least, levels->most);
    while (level < levels->most && !levels->all[level].towers) {
        level++;
    }
    return level;
}
