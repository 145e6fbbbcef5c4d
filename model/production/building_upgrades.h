// The upgrades that belong to a building, by the game's ids.
#pragma once

#include "model/bakery/game.h"

enum { TIER_COUNT = 15, SYNERGY_COUNT = 36 };

typedef struct {
    double base; // cookies a second from one, with no upgrade
    int16_t fortune;
    int16_t unshackled;
    int16_t grandma;           // its kind of grandma; cursors and grandmas have none
    int16_t tiers[TIER_COUNT]; // cursors have none
} BuildingUpgrades;

// Each of the two gains from the number of the other.
typedef struct {
    int16_t id;
    Building lesser;
    Building greater;
} Synergy;

extern const BuildingUpgrades BUILDING_UPGRADES[BUILDING_COUNT];
extern const int16_t UNSHACKLED_TIERS[TIER_COUNT];
extern const Synergy SYNERGIES[SYNERGY_COUNT];
