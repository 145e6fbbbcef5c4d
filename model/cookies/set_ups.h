// The auras, phases, gods and gardens that a player could change to for better cookies.
#pragma once

#include "model/moves/script.h"

typedef enum { PART_AURAS, PART_PHASE, PART_GODS, PART_GARDEN, SET_UP_PARTS } SetUpPart;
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
} CookieSetUp;

CookieSetUp set_up_now(const Scenario *scenario);
Scenario set_up_applied(const Scenario *scenario, const CookieSetUp *set_up);
// The strongest that the farms allow.
Soil set_up_soil(const Scenario *scenario);
// The parts in which two differ, and the number of auras, gods, phases and gardens that do.
BitSet set_up_changes(const CookieSetUp *from, const CookieSetUp *to);
int set_up_distance(const CookieSetUp *from, const CookieSetUp *to);

// Takes these parts from `other`.
CookieSetUp set_up_merged(CookieSetUp set_up, const CookieSetUp *other, BitSet parts);
// He makes cookies later, or all wrath.
bool god_hinders_cookies(God god);

enum { SET_UP_CHOICES_MAX = 64 };

// For each part, set-ups that differ in it alone. The first is the present one.
typedef struct {
    int counts[SET_UP_PARTS];
    CookieSetUp of[SET_UP_PARTS][SET_UP_CHOICES_MAX];
} SetUpChoices;

// Only what the bakery has trained, unlocked and can hold, and only in `parts`.
void set_up_choices(const Scenario *scenario, BitSet parts, SetUpChoices *choices);
int set_up_count(const SetUpChoices *choices);
// One of every combination; 0 is the present set-up.
CookieSetUp set_up_at(const SetUpChoices *choices, int index);

// The moves to its auras, gods and phase. Planting the garden is left to the player. Free it.
Script set_up_script(const Scenario *scenario, const CookieSetUp *set_up, int64_t now);
