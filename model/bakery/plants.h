// The game's plants, mutations and soils.
#pragma once

#include "model/base/vocabulary.h"

typedef enum {
    PLANT_NONE = -1,
    PLANT_BAKERS_WHEAT,
    PLANT_THUMBCORN,
    PLANT_CRONERICE,
    PLANT_GILDMILLET,
    PLANT_ORDINARY_CLOVER,
    PLANT_GOLDEN_CLOVER,
    PLANT_SHIMMERLILY,
    PLANT_ELDERWORT,
    PLANT_BAKEBERRY,
    PLANT_CHOCOROOT,
    PLANT_WHITE_CHOCOROOT,
    PLANT_WHITE_MILDEW,
    PLANT_BROWN_MOLD,
    PLANT_MEDDLEWEED,
    PLANT_WHISKERBLOOM,
    PLANT_CHIMEROSE,
    PLANT_NURSETULIP,
    PLANT_DROWSYFERN,
    PLANT_WARDLICHEN,
    PLANT_KEENMOSS,
    PLANT_QUEENBEET,
    PLANT_JUICY_QUEENBEET,
    PLANT_DUKETATER,
    PLANT_CRUMBSPORE,
    PLANT_DOUGHSHROOM,
    PLANT_GLOVEMOREL,
    PLANT_CHEAPCAP,
    PLANT_FOOLS_BOLETE,
    PLANT_WRINKLEGILL,
    PLANT_GREEN_ROT,
    PLANT_SHRIEKBULB,
    PLANT_TIDYGRASS,
    PLANT_EVERDAISY,
    PLANT_ICHORPUFF,
    PLANT_COUNT
} Plant;

typedef enum {
    SOIL_DIRT,
    SOIL_FERTILIZER,
    SOIL_CLAY,
    SOIL_PEBBLES,
    SOIL_WOOD_CHIPS,
    SOIL_COUNT
} Soil;

typedef struct {
    const char *key;
    const char *name;
    const char *code; // two letters, for drawing a plot
    int mature;
    double age_base; // a tick ages it by age_base + age_spread * draw
    double age_spread;
    double cost_minutes; // of production
    double cost_at_least;
    double takeover;
    bool immortal;
    bool resists_takeover;
    bool weed;
    bool fungus;
    bool unplantable;
} PlantInfo;

typedef struct {
    const char *key;
    const char *name;
    int minutes_per_tick;
    double strength;
    double weeds;
    int passes;
    int farms_needed;
} SoilInfo;

// A condition on the eight tiles around an empty one.
typedef struct {
    Plant plant;
    bool mature; // count only mature plants
    int at_least;
    int at_most;
} Need;

typedef struct {
    int count;
    Need all[2];
} Needs;

typedef struct {
    Plant plant;
    double chance;
    Needs needs;
    Needs or_needs; // a second way to meet it, if its count is not 0
} Mutation;

enum { MUTATION_COUNT = 51, SACRIFICE_LUMPS = 10 };

extern const PlantInfo PLANTS[PLANT_COUNT];
extern const SoilInfo SOILS[SOIL_COUNT];
extern const Mutation MUTATIONS[MUTATION_COUNT];
extern const Vocabulary PLANT_WORDS;
extern const Vocabulary SOIL_WORDS;

// Seedless to nay makes this fractional.
double plant_mature_age(Plant plant, bool seedless);
