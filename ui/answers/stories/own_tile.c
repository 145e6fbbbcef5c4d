#include "ui/answers/stories/own_tile.h"

#include "model/garden/tiles.h"

int own_tile(const Scenario *bakery, const Stage *stage, int least, Rule *rule, Label *where) {
    int x = 0;
    int y = 0;
    if (busiest_tile_rule(bakery, least, rule, &x, &y)) {
        *where = label_of("The most recipes meet in your %s.",
                          tile_describe(bakery->farm_level, x, y).text);
    } else {
        two_wheats_rule(bakery, rule);
        *where = label_of("No empty tile of yours fits %s, so take one between two mature wheats.",
                          least > 1 ? "two recipes" : "a recipe");
    }
    const Odds odds = rule_odds(rule, NO_ITEM);
    return nth_possible(&odds, stage->dials.which - 1);
}
