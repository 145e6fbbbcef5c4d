// The ways in which the plot could be worked for a missing seed from this visit on, each timed to
// the gaps: which parents stand already, which are sown now, and which at a later visit.
#pragma once

#include "model/garden/almanac.h"
#include "model/garden/tiles.h"

enum { PROSPECTS_MAX = 20, SOURCES_MAX = 2 };

typedef enum { SOURCE_STANDING, SOURCE_NOW, SOURCE_LATER } SourceKind;

// Where a prospect gets one of its parents.
typedef struct {
    Plant plant;
    int needed; // around a spot
    SourceKind kind;
    TileSet standing; // plants on the plot that will be mature at the right time
    int gaps_to_wait; // before it is sown
} Source;

typedef struct {
    Plant target;
    RecipeKind kind;
    int source_count;
    Source sources[SOURCES_MAX];

    int gaps;          // until it has had its chance
    double per_spot;   // the expected sprouts that end as a seed, on each tile where it can sprout
    double late_share; // of those, after mold or weeds would have overgrown the plot
    double promise;    // its rough worth for each gap, for ranking
} Prospect;

typedef struct {
    int count;
    Prospect all[PROSPECTS_MAX]; // the most promising first
} Prospects;

// The garden at one visit, with a soil chosen for the gap that follows.
typedef struct {
    const Almanac *almanac;
    const Plot *plot;
    TileSet of[PLANT_COUNT]; // the open tiles that hold each plant
    BitSet seeds;
    BitSet sowable; // and within the bank's reach
    Gap gap;
    Soil soil;
    double worth[PLANT_COUNT]; // of each missing seed
} Outlook;

// What each gap earns of a plan that takes so many. It is less than an even share, since a later
// visit may need another soil, or find better work.
double share_of_one_gap(int gaps);
// `unsecured` is, for each seed, the chance that no plant now growing will give it.
void prospects_find(const Outlook *outlook, const double unsecured[PLANT_COUNT],
                    Prospects *prospects);
