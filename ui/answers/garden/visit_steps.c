#include "ui/answers/garden/visit_steps.h"

static VisitStep step_of(const VisitAdvice *advice, const MadeMove *made) {
    VisitStep step = {.kind = VISIT_OTHER, .plant = PLANT_NONE, .first_move = made};
    if (made->move.kind != MOVE_HARVEST && made->move.kind != MOVE_SOW) {
        return step;
    }
    step.tiles = bit_of(tile_index(made->move.tile.x, made->move.tile.y));
    if (made->move.kind == MOVE_SOW) {
        step.kind = VISIT_SOW;
        step.plant = made->move.tile.plant;
    } else if (step.tiles & advice->choice.ripe) {
        step.kind = VISIT_HARVEST_SEED;
        step.plant = made->uprooted.plant;
    } else if (step.tiles & advice->crops) {
        step.kind = VISIT_HARVEST_CROP;
        step.plant = made->uprooted.plant;
    } else {
        step.kind = VISIT_UPROOT;
    }
    return step;
}

// NULL if the move starts a step. The order of harvests decides what they pay, so a move only ever
// joins the step before it.
static VisitStep *step_to_join(VisitSteps *steps, const VisitStep *step) {
    if (step->kind == VISIT_OTHER || step->kind == VISIT_HARVEST_SEED || steps->count == 0) {
        return NULL;
    }
    VisitStep *last = &steps->all[steps->count - 1];
    return last->kind == step->kind && last->plant == step->plant ? last : NULL;
}

VisitSteps visit_steps(const VisitAdvice *advice) {
    VisitSteps steps = {.count = 0};
    for (int i = 0; i < advice->script.count; i++) {
        const VisitStep step = step_of(advice, &advice->script.moves[i]);
        VisitStep *joined = step_to_join(&steps, &step);
        if (joined) {
            joined->tiles |= step.tiles;
        } else if (steps.count < VISIT_STEPS_MAX) {
            steps.all[steps.count] = step;
            steps.count++;
        }
    }
    return steps;
}

TileSet visit_tiles(const VisitSteps *steps, VisitStepKind kind) {
    TileSet tiles = 0;
    for (int i = 0; i < steps->count; i++) {
        if (steps->all[i].kind == kind) {
            tiles |= steps->all[i].tiles;
        }
    }
    return tiles;
}
