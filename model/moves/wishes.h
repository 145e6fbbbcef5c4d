// What a player allows advice to do.
#pragma once

#include "model/moves/script.h"

typedef enum {
    GARDEN_UNSAID, // seeds, but whatever the player seems to have planted stays
    GARDEN_FOR_SEEDS,
    GARDEN_FOR_LUMPS,
    GARDEN_LEFT_ALONE,
    GARDEN_PURPOSE_COUNT
} GardenPurpose;
extern const Vocabulary GARDEN_PURPOSE_WORDS;

typedef enum {
    POSSESSION_AURAS,
    POSSESSION_GODS,
    POSSESSION_BUILDINGS, // touched by a sale or a sacrifice, and not by a purchase
    POSSESSION_WRINKLERS,
    POSSESSION_LUMPS,
    POSSESSION_SEASON,
    POSSESSION_COUNT
} Possession;
extern const Vocabulary POSSESSION_WORDS;

// What holds until the player says otherwise.
#define USUAL_CLOSED_HOURS 24
// A bakery that cannot hurry its lumps has one chance a day, so its plans are as long as this.
#define CLOSED_HOURS_MAX 1440

typedef struct {
    GardenPurpose garden;
    double closed_hours;  // over a whole plan for a lump
    BitSet untouched;     // of Possession
    bool lasting_changes; // those that cannot be put back, or only at great cost; popping too
} Wishes;

static inline bool wishes_spare_wrinklers(const Wishes *wishes) {
    return has_bit(wishes->untouched, POSSESSION_WRINKLERS) || !wishes->lasting_changes;
}

// The possessions that its moves touch.
BitSet script_touches(const Script *script);
