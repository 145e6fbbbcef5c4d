#include "model/lessons/mechanisms.h"

#include <stdlib.h>

#include "model/bakery/lump_timing.h"
#include "model/chance/roll.h"
#include "model/garden/sprout.h"
#include "model/lumps/lump_type.h"

Scenario plain_bakery(void) {
    Scenario scenario = scenario_defaults(INT64_C(1750000000000));
    scenario.auras[0] = scenario.auras[1] = AURA_NONE;
    for (int slot = 0; slot < PANTHEON_SLOTS; slot++) {
        scenario.pantheon[slot] = GOD_NONE;
    }
    scenario.upgrades = bit_of(UPGRADE_SUGAR_AGING_PROCESS);
    scenario.grandmas = 600;
    scenario.plot = plot_empty();
    return scenario;
}

void recipes_rule(const double *chances, int count, double passes, Rule *rule) {
    static const int plants[] = {PLANT_BAKERS_WHEAT, PLANT_THUMBCORN, PLANT_BAKEBERRY};
    rule_start(rule, &PLANT_WORDS);
    rule->passes = passes;
    for (int i = 0; i < min_int(count, COUNT_OF(plants)); i++) {
        RULE_ADD(rule, chances[i], plants[i]);
    }
}

void two_wheats_rule(const Scenario *scenario, Rule *rule) {
    Surroundings around = {.total = 2};
    around.any[PLANT_BAKERS_WHEAT] = around.mature[PLANT_BAKERS_WHEAT] = 2;
    sprout_rule(scenario, &around, rule);
}

static int live_steps(const Rule *rule) {
    int count = 0;
    for (int i = 0; i < rule->step_count; i++) {
        count += step_chance(&rule->steps[i]) > 0;
    }
    return count;
}

bool busiest_tile_rule(const Scenario *scenario, int least, Rule *rule, int *x, int *y) {
    const PlotBounds open = plot_bounds(scenario->farm_level);
    int most = least - 1;
    for (int tile = 0; tile < PLOT_TILES; tile++) {
        const int column = tile % PLOT_SIDE;
        const int row = tile / PLOT_SIDE;
        if (!plot_is_open(open, column, row) ||
            scenario->plot.at[row][column].plant != PLANT_NONE) {
            continue;
        }
        const Surroundings around = garden_surroundings(scenario, column, row);
        Rule candidate;
        sprout_rule(scenario, &around, &candidate);
        if (around.total > 0 && live_steps(&candidate) > most) {
            most = live_steps(&candidate);
            *rule = candidate;
            *x = column;
            *y = row;
        }
    }
    return most >= least;
}

int nth_possible(const Odds *odds, int nth) {
    int found = NO_ITEM;
    for (int item = 0; item < RULE_MAX_ITEMS && nth >= 0; item++) {
        if (odds->of[item] > 0) {
            found = item;
            nth--;
        }
    }
    return found;
}

Sharing sharing_of(const Explanation *explanation, int item) {
    Sharing sharing = {.joins = 0};
    for (int i = 0; item >= 0 && i < explanation->pool_count; i++) {
        const PoolPart *pool = &explanation->pools[i];
        if (pool->copies[item] > 0) {
            Part *part = &sharing.by_size[min_int(pool->size, SHARING_SIZES) - 1];
            part->chance += pool->part.chance;
            part->share += pool->part.share;
            sharing.joins += pool->part.chance;
            sharing.picked += pool->part.share;
        }
    }
    return sharing;
}

Explanation explain_sharing(const Rule *rule, int item, Sharing *sharing) {
    Explanation explanation = explain(rule, &(Odds){.nothing = 1}, item, NULL);
    *sharing = sharing_of(&explanation, item);
    free(explanation.pools);
    explanation.pools = NULL;
    explanation.pool_count = 0;
    return explanation;
}

void small_cookie_rule(bool has_rare, double removal, Rule *rule) {
    rule_start(rule, &EFFECT_WORDS);
    RULE_ADD(rule, 1, EFFECT_FRENZY, EFFECT_LUCKY);
    if (has_rare) {
        RULE_ADD(rule, 0.3, EFFECT_CLICK_FRENZY); // a third of it is round, so rows add up as shown
    }
    rule_step(rule, STEP_REMOVE_LAST, removal);
}

double chain_repeats(const Chain *chain) {
    double repeats = 0;
    for (int item = 0; item < chain->item_count; item++) {
        repeats += chain->long_run.of[item] * chain_after(chain, item)->of[item];
    }
    return repeats;
}

Odds chain_later(const Chain *chain, int start, int rolls) {
    Odds odds = {.nothing = 0};
    *(start == NO_ITEM ? &odds.nothing : &odds.of[start]) = 1;
    for (int roll = 0; roll < rolls; roll++) {
        odds = chain_advance(chain, &odds);
    }
    return odds;
}

Walk walk_of(const Rule *rule, uint64_t seed, int count) {
    QuickRandom random = quick_random(seed, 0);
    Walk walk = {.last = NO_ITEM};
    for (; walk.count < count; walk.count++) {
        const int picked = rule_roll(rule, walk.last, quick_random_dice(&random));
        walk.repeats += picked == walk.last;
        walk.tally[picked]++;
        walk.last = picked;
        if (walk.count < WALK_TAPE) {
            walk.tape[walk.count] = (uint8_t)picked;
        }
    }
    return walk;
}

Scenario bakery_near_golden(int sold) {
    for (Scenario bakery = plain_bakery();; bakery.lump_time++) {
        Scenario fewer = bakery;
        fewer.grandmas -= sold;
        const double born = lump_next_born(&fewer);
        fewer.grandmas = bakery.grandmas - 1;
        if (lump_type_born_at(&bakery, born) == LUMP_GOLDEN &&
            lump_type_born_at(&bakery, born - 1) != LUMP_GOLDEN &&
            lump_type_born_at(&bakery, born + 1) != LUMP_GOLDEN &&
            lump_type_born_at(&bakery, lump_next_born(&bakery)) == LUMP_NORMAL &&
            lump_type_born_at(&bakery, lump_next_born(&fewer)) != LUMP_NORMAL) {
            return bakery;
        }
    }
}
