// A visit's moves, gathered into the few steps that a player thinks of. Its words are made from
// these.
#pragma once

#include "model/gardeners/at_visits/visit_advice.h"

typedef enum {
    VISIT_HARVEST_SEED,
    VISIT_HARVEST_CROP,
    VISIT_UPROOT,
    VISIT_SOW,
    VISIT_OTHER
} VisitStepKind;

typedef struct {
    VisitStepKind kind;
    Plant plant; // of a seed or a crop that is harvested, or of what is sown
    TileSet tiles;
    const MadeMove *first_move;
} VisitStep;

// Each tile can be harvested for its own seed and then sown with a kind of its own.
enum { VISIT_OTHER_MOVES_MAX = 8, VISIT_STEPS_MAX = 2 * BOARD_TILES + VISIT_OTHER_MOVES_MAX };

typedef struct {
    int count;
    VisitStep all[VISIT_STEPS_MAX]; // in the order of their first moves
} VisitSteps;

VisitSteps visit_steps(const VisitAdvice *advice);
// The tiles of all the steps of this kind.
TileSet visit_tiles(const VisitSteps *steps, VisitStepKind kind);
