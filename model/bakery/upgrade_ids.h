// Upgrades by the game's ids. The few that the explorer toggles have names as well, in game.h.
#pragma once

#include "model/bakery/scenario.h"
#include "model/base/field.h"

typedef struct {
    int16_t first;
    int16_t last;
} IdRange;

// Those that a rule names. The rest are rows in model/production/upgrade_kinds.c.
typedef enum {
    ID_THOUSAND_FINGERS = 3,
    ID_REINDEER_BAKING_GROUNDS = 157,
    ID_SANTAS_LEGACY = 165,
    ID_OMELETTE = 226,
    ID_CENTURY_EGG = 228,
    ID_QUOTED_EGG = 229,
    ID_STARSNOW = 270,
    ID_TWIN_GATES = 281,
    ID_UNHOLY_BAIT = 292,
    ID_CHIMERA = 325,
    ID_GOLDEN_SWITCH_UNLOCKED = 327,
    ID_ELDER_SPICE = 364,
    ID_RESIDUAL_LUCK = 365,
    ID_FIVE_FINGER_DISCOUNT = 368,
    ID_SUGAR_BAKING = 449,
    ID_HERALDS = 520,
    ID_SUGAR_CRYSTAL_COOKIES = 539,
    ID_VEIL_IS_LIT = 563,
    ID_CAT_LADIES = 717,
    ID_MILKHELP = 718,
    ID_AURA_GLOVES = 719,
    ID_LUMINOUS_GLOVES = 720,
} UpgradeId;

// What is bought to start each season, and clicked again to end it.
extern const int16_t SEASON_BISCUITS[SEASON_COUNT];

// Every upgrade that is in effect: `bought`, and the named `upgrades`, in this version of the game.
WideSet upgrades_owned(const Scenario *scenario);
bool golden_switch_is_unlocked(const Scenario *scenario);
// Whether a Born again run ignores it, as it does heavenly upgrades and fortunes.
bool upgrade_sleeps_when_born_again(int id);
// Whether a setting other than `bought` says if it is owned.
bool upgrade_has_own_setting(int id);

// Lists of ids, such as "0-9,12".
extern const FieldForm BOUGHT_FORM;
extern const FieldForm IN_STORE_FORM;
