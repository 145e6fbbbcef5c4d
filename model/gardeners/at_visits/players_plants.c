#include "model/gardeners/at_visits/players_plants.h"

#include "model/garden/plot_news.h"
#include "model/garden/recipes.h"

// Up to this many of a kind may have sprouted by themselves, beside the hunt's parents.
enum { STRAYS_MAX = 2 };
// A hunt leaves room for a sprout. Its fullest layout is eight plants around one empty tile.
#define FULLEST_HUNT (8.0 / 9)
#define PLAYERS_SHARE (1.0 / 3) // of the plot

// These fill a plot by themselves, and cost next to nothing.
static bool runs_wild(Plant plant) {
    return plant == PLANT_BAKERS_WHEAT || plant == PLANT_MEDDLEWEED || plant == PLANT_BROWN_MOLD ||
           plant == PLANT_CRUMBSPORE;
}

static bool serves_the_hunt(const Scenario *scenario, Plant plant) {
    const bool hurries_a_juicy =
        plant == PLANT_ELDERWORT && tiles_holding(&scenario->plot, PLANT_JUICY_QUEENBEET);
    return (plant_opens(plant) & ~seeds_known(scenario)) || hurries_a_juicy;
}

TileSet players_plants(const Scenario *scenario) {
    const TileSet open = tiles_open(scenario->farm_level);
    const TileSet awaited = tiles_to_spare(scenario);
    const TileSet others = open & ~awaited & ~tiles_holding(&scenario->plot, PLANT_NONE);
    // A hunt freezes the garden only to keep a plant that it is waiting for.
    if (seeds_known(scenario) == ALL_PLANTS || (scenario->frozen && !awaited)) {
        return others;
    }
    TileSet players = 0;
    for (Plant plant = 0; plant < PLANT_COUNT; plant++) {
        const TileSet tiles = others & tiles_holding(&scenario->plot, plant);
        const double most_for_a_hunt =
            serves_the_hunt(scenario, plant) ? FULLEST_HUNT * count_members(open) : STRAYS_MAX;
        if (!runs_wild(plant) && count_members(tiles) > most_for_a_hunt) {
            players |= tiles;
        }
    }
    return players;
}

bool plot_is_the_players(const Scenario *scenario) {
    const int planted = count_members(players_plants(scenario));
    const bool is_kept_frozen = scenario->frozen && planted > 0 && !tiles_to_spare(scenario);
    return is_kept_frozen ||
           planted >= PLAYERS_SHARE * count_members(tiles_open(scenario->farm_level));
}
