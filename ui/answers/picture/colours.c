#include "ui/answers/picture/colours.h"

Role effect_role(Effect effect) {
    static const Role roles[EFFECT_COUNT] = {
        [EFFECT_FRENZY] = ROLE_ORANGE,
        [EFFECT_LUCKY] = ROLE_GOOD,
        [EFFECT_CLOT] = ROLE_BAD,
        [EFFECT_RUIN] = ROLE_BAD,
        [EFFECT_CURSED_FINGER] = ROLE_BROWN,
        [EFFECT_ELDER_FRENZY] = ROLE_PINK,
        [EFFECT_CLICK_FRENZY] = ROLE_TEAL,
        [EFFECT_BUILDING_SPECIAL] = ROLE_SPECIAL,
        [EFFECT_DRAGON_HARVEST] = ROLE_LIME,
        [EFFECT_DRAGONFLIGHT] = ROLE_ACCENT,
        [EFFECT_CHAIN] = ROLE_BLUE,
        [EFFECT_STORM] = ROLE_BLUE,
        [EFFECT_SUGAR_LUMP] = ROLE_GOLD,
        [EFFECT_STORM_DROP] = ROLE_DIM,
        [EFFECT_BLAB] = ROLE_DIM,
    };
    return roles[effect];
}

Role cookie_role(CookieColour colour) {
    return colour == COOKIE_WRATH ? ROLE_BAD : ROLE_GOLD;
}

// There are fewer colours than species, but no two parents of one recipe share one.
Role plant_role(Plant plant) {
    static const Role roles[PLANT_COUNT] = {
        [PLANT_BAKERS_WHEAT] = ROLE_ORANGE,  [PLANT_THUMBCORN] = ROLE_LIME,
        [PLANT_CRONERICE] = ROLE_BLUE,       [PLANT_GILDMILLET] = ROLE_ORANGE,
        [PLANT_ORDINARY_CLOVER] = ROLE_GOOD, [PLANT_GOLDEN_CLOVER] = ROLE_GOLD,
        [PLANT_SHIMMERLILY] = ROLE_TEAL,     [PLANT_ELDERWORT] = ROLE_SPECIAL,
        [PLANT_BAKEBERRY] = ROLE_PINK,       [PLANT_CHOCOROOT] = ROLE_BROWN,
        [PLANT_WHITE_CHOCOROOT] = ROLE_TEXT, [PLANT_WHITE_MILDEW] = ROLE_TEXT,
        [PLANT_BROWN_MOLD] = ROLE_BROWN,     [PLANT_MEDDLEWEED] = ROLE_LIME,
        [PLANT_WHISKERBLOOM] = ROLE_BLUE,    [PLANT_CHIMEROSE] = ROLE_ACCENT,
        [PLANT_NURSETULIP] = ROLE_PINK,      [PLANT_DROWSYFERN] = ROLE_TEAL,
        [PLANT_WARDLICHEN] = ROLE_LIME,      [PLANT_KEENMOSS] = ROLE_GOOD,
        [PLANT_QUEENBEET] = ROLE_PINK,       [PLANT_JUICY_QUEENBEET] = ROLE_GOLD,
        [PLANT_DUKETATER] = ROLE_BROWN,      [PLANT_CRUMBSPORE] = ROLE_ORANGE,
        [PLANT_DOUGHSHROOM] = ROLE_BROWN,    [PLANT_GLOVEMOREL] = ROLE_BLUE,
        [PLANT_CHEAPCAP] = ROLE_TEAL,        [PLANT_FOOLS_BOLETE] = ROLE_ORANGE,
        [PLANT_WRINKLEGILL] = ROLE_BAD,      [PLANT_GREEN_ROT] = ROLE_GOOD,
        [PLANT_SHRIEKBULB] = ROLE_BAD,       [PLANT_TIDYGRASS] = ROLE_GOOD,
        [PLANT_EVERDAISY] = ROLE_TEXT,       [PLANT_ICHORPUFF] = ROLE_SPECIAL,
    };
    return roles[plant];
}

Role lump_role(LumpType type) {
    static const Role roles[LUMP_COUNT] = {[LUMP_NORMAL] = ROLE_DIM,
                                           [LUMP_BIFURCATED] = ROLE_BLUE,
                                           [LUMP_GOLDEN] = ROLE_GOLD,
                                           [LUMP_MEATY] = ROLE_BAD,
                                           [LUMP_CARAMELIZED] = ROLE_SPECIAL};
    return roles[type];
}

Preference effect_preference(Effect effect) {
    switch (effect) {
    case EFFECT_CLOT:
    case EFFECT_RUIN:
        return LESS_IS_BETTER;
    case EFFECT_CURSED_FINGER:
    case EFFECT_STORM_DROP:
    case EFFECT_BLAB:
        return NO_PREFERENCE;
    default:
        return MORE_IS_BETTER;
    }
}
