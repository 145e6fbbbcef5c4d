#include "model/garden/layout_anneal.h"

#include <math.h>

#include "model/chance/dice.h"
#include "model/garden/layout_board.h"
#include "model/garden/quick_sprout.h"

enum { COOLINGS = 4, MOVES_PER_COOLING = 12000, MOVES_PER_REPORT = 200 };

// In units of the best tile seen.
#define HOTTEST 0.35
#define TOLL 1e-9

typedef struct {
    Scenario scenario;
    double gains[BOARD_TILES];
    double sprouts;
    double weight; // of the plants sown, for ties
} Candidate;

typedef struct {
    const LayoutGoal *goal;
    double weights[PLANT_COUNT];
    TileSet open;
    double unit;
    QuickRandom random;
} Annealing;

static void rescore(Annealing *annealing, Candidate *candidate, TileSet changed) {
    const Scenario *scenario = &candidate->scenario;
    candidate->sprouts = 0;
    candidate->weight = 0;
    for (TileSet rest = annealing->open; rest;) {
        const int tile = take_member(&rest);
        const Plant plant = plot_get(&scenario->plot, tile).plant;
        if (plant != PLANT_NONE) {
            candidate->gains[tile] = 0;
            candidate->weight +=
                has_bit(annealing->goal->pins, tile) ? 0 : annealing->weights[plant];
        } else if (has_bit(changed, tile)) {
            const Surroundings around = garden_surroundings(scenario, tile_x(tile), tile_y(tile));
            candidate->gains[tile] = quick_sprout(&around, scenario->soil, garden_passes(scenario))
                                         .of[annealing->goal->target];
            annealing->unit = fmax(annealing->unit, candidate->gains[tile]);
        }
        candidate->sprouts += candidate->gains[tile];
    }
}

static double advantage(const Annealing *annealing, const Candidate *a, const Candidate *b) {
    return (a->sprouts - b->sprouts) / annealing->unit - TOLL * (a->weight - b->weight);
}

static int random_member(QuickRandom *random, BitSet set) {
    for (int skip = quick_random_below(random, count_members(set)); skip > 0; skip--) {
        take_member(&set);
    }
    return take_member(&set);
}

static Candidate neighbour_of(Annealing *annealing, const Candidate *candidate) {
    const LayoutGoal *goal = annealing->goal;
    const int tile = random_member(&annealing->random, annealing->open & ~goal->pins);
    const Plant plant = random_member(&annealing->random, goal->parents);
    const bool clears = plot_get(&candidate->scenario.plot, tile).plant != PLANT_NONE &&
                        quick_random_draw(&annealing->random) < 0.5;
    Candidate next = *candidate;
    plot_put(&next.scenario.plot, tile,
             clears ? (Tile){PLANT_NONE, 0} : tile_mature(plant, next.scenario.seedless));
    const int reach = has_bit(goal->parents, PLANT_TIDYGRASS) ? 2 : 1;
    rescore(annealing, &next, tiles_within(bit_of(tile), reach));
    return next;
}

bool layout_anneal(const Scenario *scenario, const LayoutGoal *goal, const Progress *progress,
                   Plot *plot) {
    Annealing annealing = {goal, .open = tiles_open(scenario->farm_level), .unit = 1e-12};
    layout_tie_weights(scenario, goal, annealing.weights);
    Candidate best = {.scenario = *scenario};
    best.scenario.plot = *plot;
    rescore(&annealing, &best, annealing.open);
    Candidate current = best;
    const int moves = annealing.open & ~goal->pins ? COOLINGS * MOVES_PER_COOLING : 0;
    for (int move = 0; move < moves; move++) {
        if (move % MOVES_PER_REPORT == 0 && !progress_report(progress, (double)move / moves)) {
            return false;
        }
        const double left = 1 - (double)(move % MOVES_PER_COOLING) / MOVES_PER_COOLING;
        const Candidate next = neighbour_of(&annealing, &current);
        const double allowed = HOTTEST * left * left * log1p(-quick_random_draw(&annealing.random));
        if (advantage(&annealing, &next, &current) >= allowed) {
            current = next;
        }
        if (advantage(&annealing, &current, &best) > TOLL / 1000) {
            best = current;
        }
    }
    *plot = best.scenario.plot;
    return true;
}
