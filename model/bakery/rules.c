#include "model/bakery/rules.h"

#define IN(season) ((BitSet)1 << SEASON_##season)

// The members go by position, so that the compiler names any that a new row leaves out.
// clang-format off
const RuleTraits RULE_SETS[] = {
    //                     last   modern every  shares harm   swap   leap   egg    drop   upgrades
    {"classic", "classic", 0,     false, false, true,  true,  true,  true,  true,  true,  875,
     IN(VALENTINES) | IN(EASTER)},
    {"2.052",   "2.052",   2.053, true,  false, false, true,  true,  true,  true,  true,  875,
     IN(VALENTINES) | IN(EASTER)},
    {"2.058",   "2.058",   2.058, true,  true,  false, false, false, false, false, false, UPGRADE_IDS,
     IN(VALENTINES) | IN(EASTER) | IN(HALLOWEEN) | IN(FOOLS)},
};
// clang-format on
_Static_assert(COUNT_OF(RULE_SETS) == RULES_COUNT, "every rule set needs its row of traits");

const Vocabulary RULES_WORDS = VOCABULARY(RULE_SETS);

static const Name EDITIONS[EDITION_COUNT] = {{"web", "Web"}, {"steam", "Steam"}};
const Vocabulary EDITION_WORDS = VOCABULARY(EDITIONS);

RuleSet rules_for_version(double version) {
    RuleSet rules = 0;
    while (rules < RULES_COUNT - 1 && version > RULE_SETS[rules].last_version) {
        rules++;
    }
    return rules;
}

bool rules_know_version(double version) {
    return version <= RULE_SETS[RULES_COUNT - 1].last_version;
}

bool version_is_steam_only(double version) {
    return version == 2.053; // the web game went from 2.052 to later numbers
}
