// A set-up: the auras, phase, gods, garden and golden switch with which a player waits for cookies.
#pragma once

#include "model/moves/script.h"

typedef enum {
    PART_AURAS,
    PART_PHASE,
    PART_GODS,
    PART_GARDEN,
    PART_SWITCH,
    SET_UP_PARTS
} SetUpPart;
extern const Vocabulary SET_UP_PART_WORDS;

// A plot full of one mature plant.
typedef struct {
    Plant plant; // PLANT_NONE leaves the garden as it is
    bool nursed; // with nursetulips in every other row
} FullPlot;

typedef struct {
    Aura auras[AURA_SLOTS]; // in the game's slots
    Phase phase;
    God gods[PANTHEON_SLOTS];
    FullPlot garden;
    bool golden_switch;
} CookieSetUp;

CookieSetUp set_up_now(const Scenario *scenario);
// With the buildings that its changes of aura sacrifice.
Scenario set_up_applied(const Scenario *scenario, const CookieSetUp *set_up);
// Whether the plot is just that already.
bool garden_is_grown(const Scenario *scenario, FullPlot garden);
// The strongest that the farms allow.
Soil set_up_soil(const Scenario *scenario);
// The parts in which two differ, and the number of single changes between them.
BitSet set_up_changes(const CookieSetUp *from, const CookieSetUp *to);
int set_up_distance(const CookieSetUp *from, const CookieSetUp *to);

// Takes these parts from `other`.
CookieSetUp set_up_merged(CookieSetUp set_up, const CookieSetUp *other, BitSet parts);

// The moves to all of it but the garden, which is left to the player. Free it.
Script set_up_script(const Scenario *scenario, const CookieSetUp *set_up, int64_t now);
