#include "ui/answers/moves/move_words.h"
#include "ui/answers/text/format.h"

// The obstacles that have no figures.
static const char *const PLAIN[OBSTACLE_KIND_COUNT] = {
    [OBSTACLE_NONE] = "",
    [OBSTACLE_IMPORT_CRASHES] = "Dropping a god on a taken slot makes this version's import crash.",
    [OBSTACLE_NEVER_PLEDGED] = "The Elder Covenant is on sale only after an Elder Pledge.",
    [OBSTACLE_NO_SEASON_SWITCHER] = "Changing the season needs the Season switcher.",
    [OBSTACLE_NO_LUMP] = "There is no sugar lump to refill with.",
    [OBSTACLE_NO_GAMBLE] = "No gamble is in the air.",
    [OBSTACLE_TILE_CLOSED] = "That tile is not open at this farm level.",
    [OBSTACLE_TILE_EMPTY] = "Nothing grows on that tile.",
    [OBSTACLE_FROZEN] = "The soil cannot be changed while the garden is frozen.",
};

PRINTF_LIKE(1) static Sentence say(const char *format, ...) {
    Sentence words = {""};
    va_list arguments;
    va_start(arguments, format);
    text_set_from(words.text, sizeof words.text, format, arguments);
    va_end(arguments);
    return words;
}

static Sentence garden_words(Obstacle it, int64_t now) {
    switch (it.kind) {
    case OBSTACLE_TILE_TAKEN:
        return say("%s grows on that tile.", PLANTS[it.plant].name);
    case OBSTACLE_SEED_UNKNOWN:
        return say(PLANTS[it.plant].unplantable ? "%s cannot be sown."
                                                : "The seed of %s is not unlocked.",
                   PLANTS[it.plant].name);
    case OBSTACLE_TOO_FEW_FARMS:
        return say("%s needs %.0f farms, and there are %.0f.", SOILS[it.soil].name, it.need,
                   it.have);
    case OBSTACLE_SOIL_WAIT:
        return say("The soil cannot be changed again before %s.",
                   format_clock((double)(it.time + MS_PER_MINUTE - 1), now).text);
    case OBSTACLE_SEEDS_MISSING:
        return say("The sacrifice needs all %.0f seeds, and %.0f are unlocked.", it.need, it.have);
    default:
        return say("%s", PLAIN[it.kind]);
    }
}

static Sentence spell_words(Obstacle it, int64_t now) {
    switch (it.kind) {
    case OBSTACLE_HOLIDAY:
        return say("Ending a season returns to the calendar's, which is %s.",
                   SEASONS[it.season].name);
    case OBSTACLE_SEASON_STUCK:
        return say("The store does not show %s as bought, so only another season can end it.",
                   SEASONS[it.season].name);
    case OBSTACLE_REFILL_WAIT:
        return say("A lump cannot refill again for another %s of play.",
                   format_duration(it.need).text);
    case OBSTACLE_TOO_LITTLE_MAGIC:
        return say("%s costs %.0f magic, and there is %.0f.", SPELLS[it.spell].name, it.need,
                   floor(it.have));
    case OBSTACLE_NOTHING_TO_ACT_ON:
        return say("%s would have nothing to act on.", SPELLS[it.spell].name);
    case OBSTACLE_OTHER_COOKIE:
        return say("By then that cast would give %s.",
                   it.effect == NO_COOKIE ? "no cookie" : EFFECTS[it.effect].name);
    case OBSTACLE_OTHERS_ON_SCREEN:
        return say("A cast needs %.0f on screen, and %.0f that it did not summon would be there.",
                   it.need, it.have);
    case OBSTACLE_COOKIE_GONE:
        return say("The %s cookie would have faded by then.", EFFECTS[it.effect].name);
    default:
        return garden_words(it, now);
    }
}

static Sentence lump_words(Obstacle it, int64_t now) {
    switch (it.kind) {
    case OBSTACLE_NO_SWAP:
        return it.time > 0 ? say("There is no worship swap until %s.",
                                 format_clock((double)(it.time + MS_PER_MINUTE - 1), now).text)
                           : say("There is no worship swap, and one can take 16 hours to return.");
    case OBSTACLE_NO_RESEARCH:
        return say("It needs research up to %s.",
                   UPGRADES[UPGRADE_ONE_MIND + max_int((int)it.phase, 1) - 1].name);
    case OBSTACLE_NOT_ON_SALE:
        return say("%s is not in the store at that point.", PURCHASES[it.purchase].name);
    case OBSTACLE_PHASE_HELD:
        return say("The grandmas do not become %s by waiting.", PHASES[it.phase].key);
    case OBSTACLE_PHASE_PASSES:
        return say("The grandmas may be past %s before the export, and nothing can hold them.",
                   PHASES[it.phase].key);
    case OBSTACLE_LUMP_FALLS:
        return say("The lump would fall (%s) before the export.",
                   format_clock((double)it.time, now).text);
    case OBSTACLE_WINDOW_CLOSED:
        return say("The time to import it ended at %s.", format_clock((double)it.time, now).text);
    case OBSTACLE_WRONG_WINDOW:
        return say("A load at %s would harvest another number of lumps.",
                   format_clock((double)it.time, now).text);
    default:
        return spell_words(it, now);
    }
}

Sentence obstacle_words(Obstacle obstacle, int64_t now) {
    switch (obstacle.kind) {
    case OBSTACLE_TOO_DEAR:
        return say("A step costs %s cookies, and the bank has %s by then.",
                   format_cookies(obstacle.need).text, format_cookies(obstacle.have).text);
    case OBSTACLE_BORN_AGAIN:
        return say("A Born again run has no %s.", MINIGAMES[obstacle.minigame].key);
    case OBSTACLE_NO_LEVEL:
        return say("There is no %s until a sugar lump raises the %s to level 1.",
                   MINIGAMES[obstacle.minigame].key,
                   building_words(MINIGAMES[obstacle.minigame].building, 1).text);
    case OBSTACLE_NO_BUILDING:
        return say("The %s is closed until you own a %s.", MINIGAMES[obstacle.minigame].key,
                   building_words(MINIGAMES[obstacle.minigame].building, 1).text);
    case OBSTACLE_AURA_UNTRAINED:
        return say("%s is trained at dragon level %.0f, and the dragon is at %.0f.",
                   AURAS[obstacle.aura].name, obstacle.need, obstacle.have);
    case OBSTACLE_AURA_SLOT_HIDDEN:
        return say("The dragon's %s slot%s is hidden below level %.0f, and the dragon is at %.0f.",
                   obstacle.need == SECOND_AURA_LEVEL ? "second" : "first",
                   obstacle.aura == AURA_NONE
                       ? ""
                       : label_of(", with %s in it,", AURAS[obstacle.aura].name).text,
                   obstacle.need, obstacle.have);
    case OBSTACLE_AURA_IN_USE:
        return say("%s is in the dragon's other slot.", AURAS[obstacle.aura].name);
    default:
        return lump_words(obstacle, now);
    }
}
